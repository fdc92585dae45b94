#include "judge/serve/setback.h"

#include "db/queue.h"
#include "db/sent.h"
#include "judge/play/transaction.h"
#include "judge/post/bounces.h"

enum {
    FIRST_WAIT = MINUTE,
    LONGEST_WAIT = HOUR,
    LEAST_ATTEMPTS = 10, /* so that the judge's own downtime does not use up a mail's days */
    PATIENCE = 2 * DAY,  /* of a game with one player's mailbox */
};

static bool was_refused(const Setback *setback)
{
    return setback->delivery != DELIVERY_BLOCKED;
}

/* Whether it has been refused for `span`, while in the later half of that other mail has gone. */
static bool fails_alone(Judge *judge, const Setback *setback, Time span, Time now)
{
    Time queued = setback->row->created_at;
    return was_refused(setback) && now - queued >= span &&
           db_sent_last(judge->db) >= queued + span / 2;
}

/* What a game turns on outlasts any trouble of the judge's own. */
static bool is_hopeless(Judge *judge, const Setback *setback, Time now)
{
    const OutboxRow *row = setback->row;
    Time span = (Time)judge->config->retry_days * DAY;
    if (row->holds_game || row->attempts < LEAST_ATTEMPTS || now - row->created_at <= span)
        return false;
    return row->kind < MAIL_PRESS || fails_alone(judge, setback, span, now);
}

bool setback_put_off(Judge *judge, const Setback *setback, Time now)
{
    const OutboxRow *row = setback->row;
    bool final = setback->delivery == DELIVERY_REFUSED;
    if (final || is_hopeless(judge, setback, now)) {
        g_warning(final ? "mail %s to %s was refused for good: %s" : "gave up on mail %s to %s: %s",
                  row->message_id, row->recipient, setback->why);
        db_queue_remove(judge->db, row->id, now);
        return false;
    }
    if (was_refused(setback))
        g_message("mail %s to %s must wait: %s", row->message_id, row->recipient, setback->why);
    if (row->holds_game && fails_alone(judge, setback, PATIENCE, now))
        db_queue_let_go(judge->db, row->id, now);
    /* The mail that met the trouble goes last next time, in case it was the cause. */
    Time wait = MIN((Time)FIRST_WAIT << MIN(row->attempts, 10), LONGEST_WAIT) - !setback->tried;
    db_queue_defer(judge->db, row->id, now + wait, was_refused(setback), setback->why);
    return true;
}

/* The notice of a stall is also the other mail that shows whether the judge can send at all. */
static void tell(Judge *judge, void *data)
{
    const Setback *setback = data;
    const OutboxRow *row = setback->row;
    if (setback->delivery == DELIVERY_REFUSED)
        bounce_mark(judge, row->recipient, "5xx");
    else if (!fails_alone(judge, setback, PATIENCE, judge->now))
        bounce_tell_of_stall(judge, row->holds_game, row->created_at);
    else if (setback->delivery == DELIVERY_LATER)
        bounce_mark(judge, row->recipient, "4xx");
    else
        bounce_tell_of_refusals(judge, row->holds_game, row->recipient);
}

void setback_tell_masters(Judge *judge, const Setback *setback)
{
    const OutboxRow *row = setback->row;
    bool holds_too_long =
        row->holds_game && was_refused(setback) && clock_now() - row->created_at >= PATIENCE;
    g_autoptr(GError) error = NULL;
    if ((setback->delivery == DELIVERY_REFUSED || holds_too_long) &&
        !judge_transact(judge, tell, (void *)setback, &error))
        g_warning("cannot tell the masters of %s: %s", row->recipient, error->message);
}
