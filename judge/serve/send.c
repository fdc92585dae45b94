#include "judge/serve/send.h"

#include "db/queue.h"
#include "db/sent.h"
#include "judge/base/decode.h"
#include "judge/post/budget.h"
#include "judge/serve/compose.h"
#include "judge/serve/setback.h"

enum {
    LEASE = 10 * MINUTE,
    BATCH_SECONDS = 5, /* then the rest is given back, long before its lease can end */
    BATCH_MAILS = 64,
};

typedef struct {
    OutboxRow *row;
    guint place; /* in Sender.ids */
    Time leased_at;
    bool tried;
    Delivery delivery;
    char *problem;
} Attempt;

typedef struct {
    Judge *judge;
    SendOptions options;
    Transport *transport;
    Budget budget;
    GArray *ids;
    guint next;
    bool in_doubt;  /* the last mail was refused, and the next will show whether all are */
    char *blockage; /* why nothing can be sent; the rest is then deferred without a try */
    guint blocked;
} Sender;

static void attempt_clear(gpointer data)
{
    Attempt *attempt = data;
    outbox_row_free(attempt->row);
    g_free(attempt->problem);
}

static bool has_gone(const Attempt *attempt)
{
    return attempt->tried && attempt->delivery == DELIVERY_SENT;
}

static void record_failure(Sender *sender, Attempt *attempt, Delivery delivery, const char *why)
{
    attempt->delivery = delivery;
    attempt->problem = decode_text(why, strlen(why), NULL);
    bool blocks =
        delivery == DELIVERY_BLOCKED || (delivery == DELIVERY_DOUBTFUL && sender->in_doubt);
    if (blocks && !sender->blockage)
        sender->blockage = g_strdup(attempt->problem);
}

static void try_to_send(Sender *sender, Attempt *attempt)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) mail = compose_row(sender->judge, attempt->row);
    Delivery delivery = DELIVERY_DOUBTFUL;
    if (db_check(sender->judge->db, &error)) {
        Parcel parcel = {sender->judge->config->address, attempt->row->recipient,
                         g_bytes_get_data(mail, NULL), g_bytes_get_size(mail)};
        delivery = transport_send(sender->transport, &parcel, &error);
    }
    attempt->tried = delivery == DELIVERY_SENT || !g_cancellable_is_cancelled(sender->options.stop);
    if (attempt->tried && delivery != DELIVERY_SENT)
        record_failure(sender, attempt, delivery, error->message);
    sender->in_doubt = delivery == DELIVERY_DOUBTFUL;
}

static void flush(Sender *sender, Attempt *attempts, guint count)
{
    g_autoptr(GError) error = NULL;
    if (transport_flush(sender->transport, &error))
        return;
    for (guint i = 0; i < count; i++)
        if (has_gone(&attempts[i]))
            record_failure(sender, &attempts[i], DELIVERY_BLOCKED, error->message);
}

static Setback setback_of(const Sender *sender, const Attempt *attempt)
{
    if (attempt->tried)
        return (Setback){attempt->row, attempt->delivery, attempt->problem, .tried = true};
    return (Setback){attempt->row, DELIVERY_BLOCKED, sender->blockage, .tried = false};
}

static void settle(Sender *sender, const Attempt *attempt, Time now)
{
    Judge *judge = sender->judge;
    const OutboxRow *row = attempt->row;
    if (has_gone(attempt)) {
        db_queue_remove(judge->db, row->id, now);
        db_sent_note(judge->db, now);
        return;
    }
    if (attempt->leased_at)
        budget_refund(judge, attempt->leased_at);
    Setback setback = setback_of(sender, attempt);
    if (!attempt->tried && !sender->blockage)
        db_queue_release(judge->db, row->id, row->next_try_at);
    else if (setback_put_off(judge, &setback, now) && sender->blockage)
        sender->blocked++;
}

static void tell_outcome(const Sender *sender, const Attempt *attempt)
{
    Setback setback = setback_of(sender, attempt);
    if (has_gone(attempt) && sender->options.on_sent)
        sender->options.on_sent(attempt->row, sender->options.data);
    else if (attempt->tried && !has_gone(attempt))
        setback_tell_masters(sender->judge, &setback);
}

static bool settle_all(Sender *sender, const Attempt *attempts, guint count, GError **error)
{
    db_queue_begin(sender->judge->db);
    for (guint i = 0; i < count; i++)
        settle(sender, &attempts[i], clock_now());
    bool committed = db_queue_commit(sender->judge->db, error);
    for (guint i = 0; i < count; i++)
        tell_outcome(sender, &attempts[i]);
    return committed;
}

/* A few mails that the server will never take must not pass for a server that takes none. */
static void bring_forward_a_test(Sender *sender)
{
    guint place = db_queue_least_refused(sender->judge->db, sender->ids, sender->next);
    int64_t id = g_array_index(sender->ids, int64_t, place);
    g_array_remove_index(sender->ids, place);
    g_array_insert_val(sender->ids, sender->next, id);
}

static void lease_next(Sender *sender, GArray *batch, Time now)
{
    Db *db = sender->judge->db;
    guint place = sender->next++;
    g_autoptr(OutboxRow) row = db_outbox_row(db, g_array_index(sender->ids, int64_t, place));
    bool spends = !sender->blockage;
    if (!row || row->next_try_at > now ||
        (spends && !budget_admit(&sender->budget, row, sender->ids->len - place, now)))
        return;
    db_queue_lease(db, row->id, now, now + LEASE);
    Attempt attempt = {.row = g_steal_pointer(&row), .place = place, .leased_at = spends ? now : 0};
    g_array_append_val(batch, attempt);
}

static GArray *lease_batch(Sender *sender, GError **error)
{
    Db *db = sender->judge->db;
    g_autoptr(GArray) batch = g_array_new(FALSE, FALSE, sizeof(Attempt));
    g_array_set_clear_func(batch, attempt_clear);
    /* Where each mail is gone once sent, it is settled at once, so a crash repeats one at most. */
    guint most = sender->transport->flush || sender->blockage ? BATCH_MAILS : 1;
    db_queue_begin(db);
    if (sender->in_doubt && !sender->blockage)
        bring_forward_a_test(sender);
    for (Time now = clock_now(); sender->next < sender->ids->len && batch->len < most;)
        lease_next(sender, batch, now);
    return db_queue_commit(db, error) ? g_steal_pointer(&batch) : NULL;
}

static bool may_go_on(const Sender *sender)
{
    return !g_cancellable_is_cancelled(sender->options.stop);
}

static bool send_batch(Sender *sender, GError **error)
{
    g_autoptr(GArray) batch = lease_batch(sender, error);
    if (!batch || batch->len == 0)
        return batch != NULL;
    Attempt *attempts = (Attempt *)batch->data;
    gint64 end = g_get_monotonic_time() + BATCH_SECONDS * G_TIME_SPAN_SECOND;
    guint tried = 0;
    while (tried < batch->len && !sender->blockage && may_go_on(sender) &&
           (tried == 0 || g_get_monotonic_time() < end))
        try_to_send(sender, &attempts[tried++]);
    flush(sender, attempts, tried);
    if (tried < batch->len && !sender->blockage)
        sender->next = attempts[tried].place;
    return settle_all(sender, attempts, batch->len, error);
}

static bool send_rows(Judge *judge, GArray *ids, const SendOptions *options, GError **error)
{
    Sender sender = {.judge = judge,
                     .options = options ? *options : (SendOptions){0},
                     .budget = {.judge = judge},
                     .ids = ids};
    Transport *given = sender.options.transport;
    g_autoptr(Transport) own = given ? NULL : transport_new(judge->config, sender.options.stop);
    sender.transport = given ? given : own;
    bool sound = db_check(judge->db, error);
    while (sound && sender.next < ids->len && may_go_on(&sender))
        sound = send_batch(&sender, error);
    if (sender.blocked)
        g_warning("%u mail%s must wait: %s", sender.blocked, sender.blocked == 1 ? "" : "s",
                  sender.blockage);
    if (sender.budget.kept_back)
        g_warning("%u mail%s must wait for room in daily_quota", sender.budget.kept_back,
                  sender.budget.kept_back == 1 ? "" : "s");
    g_free(sender.blockage);
    return sound;
}

bool send_queued(Judge *judge, const SendOptions *options, GError **error)
{
    g_autoptr(GArray) ids = db_queue_in_order(judge->db, judge->queued);
    g_array_set_size(judge->queued, 0);
    return send_rows(judge, ids, options, error);
}

bool send_due(Judge *judge, const SendOptions *options, GError **error)
{
    Db *db = judge->db;
    Time now = clock_now();
    g_array_set_size(judge->queued, 0);
    if (db_queue_any_due(db, now))
        db_queue_hasten_turns(db, now);
    g_autoptr(GArray) ids = db_queue_due(db, now);
    return send_rows(judge, ids, options, error);
}
