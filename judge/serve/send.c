#include "judge/serve/send.h"

#include "db/queue.h"
#include "judge/mail/outbound.h"
#include "judge/post/bounces.h"
#include "judge/post/pictures.h"
#include "judge/transport/transport.h"

enum {
    LEASE = 10 * MINUTE,
    BATCH_SECONDS = 5, /* then the rest is given back, long before its lease can end */
    BATCH_MAILS = 64,
    FIRST_WAIT = MINUTE,
    LONGEST_WAIT = HOUR,
    LEAST_ATTEMPTS = 10, /* so that the judge's own downtime does not use up a mail's days */
};

typedef struct {
    OutboxRow *row;
    bool tried;
    Delivery delivery;
    char *problem;
} Attempt;

typedef struct {
    Judge *judge;
    SendOptions options;
    Transport *transport;
    char *blockage; /* why nothing can be sent; the rest is then deferred without a try */
    guint blocked;
} Sender;

static void attempt_clear(gpointer data)
{
    Attempt *attempt = data;
    outbox_row_free(attempt->row);
    g_free(attempt->problem);
}

static void attachment_clear(gpointer attachment)
{
    g_bytes_unref(((Attachment *)attachment)->content);
}

static GArray *attachments_of(const GPtrArray *rows)
{
    GArray *files = g_array_new(FALSE, FALSE, sizeof(Attachment));
    g_array_set_clear_func(files, attachment_clear);
    for (guint i = 0; i < rows->len; i++) {
        const AttachmentRow *row = rows->pdata[i];
        Attachment file = {row->name, row->type, g_bytes_new_static(row->text, strlen(row->text))};
        g_array_append_val(files, file);
    }
    return files;
}

/* NULL if the database has failed. */
static GBytes *compose(Judge *judge, const OutboxRow *row)
{
    g_autoptr(GBytes) picture = row->picture_id ? pictures_png(judge, row->picture_id) : NULL;
    g_autoptr(GPtrArray) rows = db_attachments(judge->db, row->id);
    if (db_failed(judge->db))
        return NULL;
    g_autoptr(GArray) files = attachments_of(rows);
    return outbound_compose(&(Outbound){
        .from = judge->config->address,
        .from_name = judge->config->code,
        .to = row->recipient,
        .reply_to = row->reply_to,
        .subject = row->subject,
        .date = row->created_at,
        .message_id = row->message_id,
        .in_reply_to = row->in_reply_to,
        .references = row->thread,
        .list_id = row->list_id,
        .list_unsubscribe = row->list_unsubscribe,
        .is_answer = row->is_answer,
        .text = row->text,
        .html = row->html,
        .picture = picture,
        .calendar = row->calendar,
        .attachments = (const Attachment *)files->data,
        .attachment_count = files->len,
    });
}

static void record_failure(Sender *sender, Attempt *attempt, Delivery delivery, const char *why)
{
    attempt->delivery = delivery;
    attempt->problem = g_utf8_make_valid(why, -1);
    if (delivery == DELIVERY_BLOCKED && !sender->blockage)
        sender->blockage = g_strdup(attempt->problem);
}

static void try_to_send(Sender *sender, Attempt *attempt)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) mail = compose(sender->judge, attempt->row);
    Delivery delivery = DELIVERY_LATER;
    if (db_check(sender->judge->db, &error)) {
        Parcel parcel = {sender->judge->config->address, attempt->row->recipient,
                         g_bytes_get_data(mail, NULL), g_bytes_get_size(mail)};
        delivery = transport_send(sender->transport, &parcel, &error);
    }
    attempt->tried = delivery == DELIVERY_SENT || !g_cancellable_is_cancelled(sender->options.stop);
    if (attempt->tried && delivery != DELIVERY_SENT)
        record_failure(sender, attempt, delivery, error->message);
}

static void flush(Sender *sender, Attempt *attempts, guint count)
{
    g_autoptr(GError) error = NULL;
    if (transport_flush(sender->transport, &error))
        return;
    for (guint i = 0; i < count; i++)
        if (attempts[i].tried && attempts[i].delivery == DELIVERY_SENT)
            record_failure(sender, &attempts[i], DELIVERY_BLOCKED, error->message);
}

static void defer(Sender *sender, const Attempt *attempt, Time now)
{
    const OutboxRow *row = attempt->row;
    Db *db = sender->judge->db;
    const char *why = attempt->tried ? attempt->problem : sender->blockage;
    if (row->attempts >= LEAST_ATTEMPTS &&
        now - row->created_at > (Time)sender->judge->config->retry_days * DAY) {
        g_warning("gave up on mail %s to %s: %s", row->message_id, row->recipient, why);
        db_queue_remove(db, row->id);
        return;
    }
    if (attempt->tried && attempt->delivery == DELIVERY_LATER)
        g_message("mail %s to %s must wait: %s", row->message_id, row->recipient, why);
    else
        sender->blocked++;
    /* The mail that met the trouble goes last next time, in case it was the cause. */
    Time wait = MIN((Time)FIRST_WAIT << MIN(row->attempts, 10), LONGEST_WAIT) - !attempt->tried;
    db_queue_defer(db, row->id, now + wait, why);
}

static void settle(Sender *sender, const Attempt *attempt, Time now)
{
    const OutboxRow *row = attempt->row;
    if (!attempt->tried && !sender->blockage) {
        db_queue_release(sender->judge->db, row->id, row->next_try_at);
    } else if (attempt->tried && attempt->delivery == DELIVERY_SENT) {
        db_queue_remove(sender->judge->db, row->id);
    } else if (attempt->delivery == DELIVERY_REFUSED) {
        g_warning("mail %s to %s was refused for good: %s", row->message_id, row->recipient,
                  attempt->problem);
        db_queue_remove(sender->judge->db, row->id);
    } else {
        defer(sender, attempt, now);
    }
}

static void mark_recipient(Judge *judge, void *row)
{
    bounce_mark(judge, ((const OutboxRow *)row)->recipient, "5xx");
}

static void tell_outcome(const Sender *sender, const Attempt *attempt)
{
    g_autoptr(GError) error = NULL;
    if (attempt->tried && attempt->delivery == DELIVERY_SENT && sender->options.on_sent)
        sender->options.on_sent(attempt->row, sender->options.data);
    if (attempt->delivery == DELIVERY_REFUSED &&
        !judge_transact(sender->judge, mark_recipient, attempt->row, &error))
        g_warning("cannot tell the masters of %s: %s", attempt->row->recipient, error->message);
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

/* Leases what it can of ids[*next…], and moves *next on. */
static GArray *lease_batch(Sender *sender, const GArray *ids, guint *next, GError **error)
{
    Db *db = sender->judge->db;
    g_autoptr(GArray) batch = g_array_new(FALSE, FALSE, sizeof(Attempt));
    g_array_set_clear_func(batch, attempt_clear);
    /* Where each mail is gone once sent, it is settled at once, so a crash repeats one at most. */
    guint most = sender->transport->flush || sender->blockage ? BATCH_MAILS : 1;
    db_queue_begin(db);
    for (Time now = clock_now(); *next < ids->len && batch->len < most; ++*next) {
        g_autoptr(OutboxRow) row = db_outbox_row(db, g_array_index(ids, int64_t, *next));
        if (row && db_queue_lease(db, row->id, now, now + LEASE))
            g_array_append_vals(batch, &(Attempt){.row = g_steal_pointer(&row)}, 1);
    }
    return db_queue_commit(db, error) ? g_steal_pointer(&batch) : NULL;
}

static bool may_go_on(const Sender *sender)
{
    return !g_cancellable_is_cancelled(sender->options.stop);
}

static bool send_batch(Sender *sender, const GArray *ids, guint *next, GError **error)
{
    g_autoptr(GArray) batch = lease_batch(sender, ids, next, error);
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
        while (g_array_index(ids, int64_t, --*next) != attempts[tried].row->id)
            continue;
    return settle_all(sender, attempts, batch->len, error);
}

static bool send_rows(Judge *judge, const GArray *ids, const SendOptions *options, GError **error)
{
    Sender sender = {.judge = judge, .options = options ? *options : (SendOptions){0}};
    g_autoptr(Transport) transport = transport_new(judge->config, sender.options.stop);
    sender.transport = transport;
    bool sound = true;
    for (guint next = 0; sound && next < ids->len && may_go_on(&sender);)
        sound = send_batch(&sender, ids, &next, error);
    if (sender.blocked)
        g_warning("%u mail%s must wait: %s", sender.blocked, sender.blocked == 1 ? "" : "s",
                  sender.blockage);
    g_free(sender.blockage);
    return sound;
}

bool send_queued(Judge *judge, const SendOptions *options, GError **error)
{
    g_autoptr(GArray) ids = g_array_copy(judge->queued);
    g_array_set_size(judge->queued, 0);
    return send_rows(judge, ids, options, error);
}

bool send_due(Judge *judge, const SendOptions *options, GError **error)
{
    g_array_set_size(judge->queued, 0);
    g_autoptr(GArray) ids = db_queue_due(judge->db, clock_now());
    return db_check(judge->db, error) && send_rows(judge, ids, options, error);
}
