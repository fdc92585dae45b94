/* judge queue */
#include <stdio.h>

#include "db/queue.h"
#include "judge/cli/subcommand.h"
#include "judge/mail/mime.h"
#include "judge/play/transaction.h"
#include "judge/serve/send.h"

static char *local_time(const Judge *judge, Time time)
{
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(time);
    g_autoptr(GDateTime) local = g_date_time_to_timezone(utc, judge->zone);
    return g_date_time_format(local, "%F %R %Z");
}

/* Subjects come from strangers, and must not reach the terminal as control codes. */
static void print_line(const char *text)
{
    g_autofree char *line = mime_one_line(text, G_MAXLONG);
    printf("    %s\n", line);
}

static void print_row(const Judge *judge, const OutboxRow *row)
{
    g_autofree char *queued = local_time(judge, row->created_at);
    g_autofree char *next = local_time(judge, MAX(row->next_try_at, judge->now));
    printf("%" G_GINT64_FORMAT "  %s  to %s\n", row->id, queued, row->recipient);
    print_line(row->subject);
    if (row->next_try_at <= judge->now)
        puts("    due now");
    else if (!row->last_error)
        printf("    being sent; if that was cut short, the next try is at %s\n", next);
    else if (!row->attempts)
        printf("    kept back until %s\n", next);
    else
        printf("    attempt %d failed; the next is at %s\n", row->attempts, next);
    if (row->last_error)
        print_line(row->last_error);
}

static void print_queue(Judge *judge, void *data G_GNUC_UNUSED)
{
    g_autoptr(GArray) ids = db_queue_all(judge->db);
    for (guint i = 0; i < ids->len; i++) {
        g_autoptr(OutboxRow) row = db_outbox_row(judge->db, g_array_index(ids, int64_t, i));
        if (row)
            print_row(judge, row);
    }
    if (ids->len)
        printf("%u waiting. `judge queue --retry` tries again now.\n", ids->len);
    else if (!db_failed(judge->db))
        puts("No mail is waiting.");
}

static void count_sent(const OutboxRow *row G_GNUC_UNUSED, void *count)
{
    ++*(int *)count;
}

static bool retry_all(Judge *judge, GError **error)
{
    int sent = 0;
    db_queue_hasten(judge->db, judge->now);
    if (!send_due(judge, &(SendOptions){.on_sent = count_sent, .data = &sent}, error))
        return false;
    printf("Sent %d.\n", sent);
    return true;
}

static bool drop_one(Judge *judge, const char *text, GError **error)
{
    gint64 id = 0;
    bool dropped = g_ascii_string_to_signed(text, 10, 1, G_MAXINT64, &id, NULL) &&
                   db_queue_remove(judge->db, id, judge->now);
    return db_check(judge->db, error) &&
           (dropped || fail(error, JUDGE_ERROR_MISSING,
                            "no mail '%s' is waiting; `judge queue` shows the numbers", text));
}

static bool run_queue(Invocation *call, GError **error)
{
    gboolean retry = FALSE;
    g_autofree char *drop = NULL;
    const GOptionEntry options[] = {
        {"retry", 0, 0, G_OPTION_ARG_NONE, &retry, "Try to send all of it now", NULL},
        {"drop", 0, 0, G_OPTION_ARG_STRING, &drop, "Delete one mail unsent", "NUMBER"},
        {0},
    };
    if (!cli_parse(call, options, 0, 0, error))
        return false;
    g_autoptr(Judge) judge = judge_open(call->home, error);
    return judge && (!drop || drop_one(judge, drop, error)) &&
           (!retry || retry_all(judge, error)) && judge_look(judge, print_queue, NULL, error);
}

const Subcommand queue_subcommand = {
    .name = "queue",
    .arguments = "",
    .summary = "Show the mail that is waiting to be sent, or try it again",
    .run = run_queue,
};
