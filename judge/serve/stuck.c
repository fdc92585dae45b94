#include "judge/serve/stuck.h"

#include "db/queue.h"
#include "db/upkeep.h"
#include "judge/base/date.h"

enum { LONG_WAIT = HOUR };

static void check_outbox(Judge *judge, GPtrArray *problems)
{
    g_autoptr(GArray) ids = db_queue_stuck(judge->db, judge->now - LONG_WAIT);
    g_autoptr(OutboxRow) oldest =
        ids->len ? db_outbox_row(judge->db, g_array_index(ids, int64_t, 0)) : NULL;
    if (!oldest)
        return;
    g_autofree char *date = date_format(oldest->created_at, judge->zone);
    const char *why =
        oldest->last_error ? oldest->last_error : "is `judge serve` or `judge tick` running?";
    g_ptr_array_add(problems,
                    g_strdup_printf("the outbox is stuck: %u mail%s been waiting for over an hour, "
                                    "the first since %s (%s). `judge queue` lists them.",
                                    ids->len, ids->len == 1 ? " has" : "s have", date, why));
}

static void check_mailbox(Judge *judge, GPtrArray *problems)
{
    Time since = db_unread_since(judge->db);
    if (!since || !judge->config->imap.url)
        return;
    g_autofree char *date = date_format(since, judge->zone);
    g_ptr_array_add(problems, g_strdup_printf("every game is waiting: `judge serve` has not read "
                                              "the whole mailbox since %s. Its log says why.",
                                              date));
}

void stuck_mail_check(Judge *judge, GPtrArray *problems)
{
    check_outbox(judge, problems);
    check_mailbox(judge, problems);
}
