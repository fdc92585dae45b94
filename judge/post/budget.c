#include "judge/post/budget.h"

#include "db/queue.h"
#include "db/sent.h"
#include "db/tally.h"
#include "judge/post/bundle.h"

enum {
    LARGEST_TURN = 35, /* the results of a game of Chaos */
    NEWS_PACE = DAY,   /* between mails to one reader from one game */
    THRIFTY_PACE = 2 * HOUR,
};

/* Enough for the turns that are due within a day, and for some that run early. */
static int64_t reserve_for_turns(Judge *judge, Time now)
{
    int64_t quota = judge->config->daily_quota;
    int64_t due = db_readers_due(judge->db, now + DAY, quota);
    int64_t others = db_readers(judge->db, quota) - due;
    return MIN(due + MIN(others, MAX(quota / 10, LARGEST_TURN)), quota / 2);
}

/* The part of the quota that mail of this kind must leave: the reserve, and a tenth of the rest
 * for each other kind above it. */
static int64_t out_of_reach(Budget *budget, MailKind kind, Time now)
{
    if (kind >= MAIL_TURN)
        return 0;
    if (!budget->reckoned)
        budget->reserve = reserve_for_turns(budget->judge, now);
    budget->reckoned = true;
    int64_t rest = budget->judge->config->daily_quota - budget->reserve;
    int64_t ranks_above = MAIL_PROMPT - kind;
    return budget->reserve + rest * ranks_above / 10;
}

/* Lets a reader have one mail from a game in each `pace`, with all that has gathered meanwhile. */
static bool keep_pace(Judge *judge, OutboxRow *row, Time pace, Time now)
{
    bool news = row->kind == MAIL_NEWS;
    g_autofree char *key =
        g_strjoin(" ", news ? "news" : "bundle", row->list_id, row->recipient, NULL);
    Time until = db_tally_lapse(judge->db, key, now);
    if (until && until <= now + pace) {
        db_queue_keep_back(judge->db, row->id, until, "it waits for the reader's next bundle");
        return false;
    }
    db_tally_add(judge->db, key, now, pace);
    bundle_up(judge, row, now);
    return true;
}

/* The reserve shrinks as turns run, so room may come before the oldest mail stops counting. */
static void wait_for_room(Budget *budget, const OutboxRow *row, Time now)
{
    Db *db = budget->judge->db;
    Time lapse = db_sent_next_lapse(db, now);
    db_queue_keep_back(db, row->id, lapse ? MIN(lapse, now + HOUR) : now + HOUR,
                       "it waits for room in daily_quota");
    budget->kept_back++;
}

bool budget_admit(Budget *budget, OutboxRow *row, guint backlog, Time now)
{
    Judge *judge = budget->judge;
    int64_t quota = judge->config->daily_quota;
    int64_t room =
        quota ? quota - db_sent_in_a_day(judge->db, now) - out_of_reach(budget, row->kind, now) : 1;
    if (room <= 0) {
        wait_for_room(budget, row, now);
        return false;
    }
    bool scarce = quota && (room - backlog < quota / 4 || row->last_error);
    Time pace = row->kind == MAIL_NEWS ? NEWS_PACE : scarce ? THRIFTY_PACE : 0;
    if (pace && row->may_bundle && !keep_pace(judge, row, pace, now))
        return false;
    if (quota)
        db_sent_add(judge->db, now, 1);
    return true;
}

void budget_refund(Judge *judge, Time admitted_at)
{
    if (judge->config->daily_quota)
        db_sent_add(judge->db, admitted_at, -1);
}
