/* `judge filter`, `judge tick` and `judge mail`: the ways to run a judge without a daemon. */
#include <stdio.h>

#include "db/token.h"
#include "judge/base/limits.h"
#include "judge/base/text.h"
#include "judge/cli/subcommand.h"
#include "judge/club/tick.h"
#include "judge/commands/intake.h"
#include "judge/mail/address.h"
#include "judge/mail/outbound.h"
#include "judge/play/tick.h"
#include "judge/play/transaction.h"
#include "judge/serve/send.h"

/* A mail server counts a pipe that closes early as a failed delivery. */
static void drain(FILE *stream)
{
    char block[65536];
    while (fread(block, 1, sizeof block, stream) > 0)
        continue;
}

static bool run_filter(Invocation *call, GError **error)
{
    g_autofree char *sender = NULL;
    g_autofree char *recipient = NULL;
    const GOptionEntry options[] = {
        {"sender", 0, 0, G_OPTION_ARG_FILENAME, &sender,
         "The envelope's sender; empty for a bounce", "ADDRESS"},
        {"recipient", 0, 0, G_OPTION_ARG_FILENAME, &recipient, "The envelope's recipient",
         "ADDRESS"},
        {0},
    };
    if (!cli_parse(call, options, 0, 0, error))
        return false;
    g_autoptr(GString) bytes = text_read_stream(stdin, "the mail", LIMIT_MAIL_BYTES, error);
    drain(stdin);
    g_autoptr(Judge) judge = bytes ? judge_open(call->home, error) : NULL;
    if (!judge)
        return false;
    g_autoptr(Inbound) mail =
        inbound_read(bytes->str, bytes->len, judge->config, sender, recipient);
    if (!intake_mail(judge, mail, error))
        return false;

    /* The mail is carried out now, so nothing may make the server deliver it again. */
    g_autoptr(GError) unsent = NULL;
    if (!send_queued(judge, NULL, &unsent))
        g_message("the replies will be sent later: %s", unsent->message);
    return true;
}

const Subcommand filter_subcommand = {
    .name = "filter",
    .arguments = "< MAIL",
    .summary = "Carry out one mail from standard input, and send the replies",
    .details = "Exits 0 once the mail's effects and replies are on disk. On any failure it exits\n"
               "75 with nothing changed, so that the mail server tries again.",
    .failure_status = EX_TEMPFAIL,
    .run = run_filter,
};

/* One game's trouble must not keep the other games' mail from going out. Mail that has gone may
 * wake the game that was waiting for it, and sending may queue word of an address that failed. */
static bool tick_and_send(Judge *judge, const SendOptions *options, GError **error)
{
    enum { MOST_ROUNDS = 4 };
    for (int round = 0; round < MOST_ROUNDS; round++) {
        bool ticked = tick_all(judge, NULL, error);
        ticked &= club_tick(judge, ticked ? error : NULL);
        Time due = tick_next_due(judge);
        if (!send_due(judge, options, ticked ? error : NULL) || !ticked)
            return false;
        if (tick_next_due(judge) == due && judge->queued->len == 0)
            break;
    }
    return true;
}

static bool run_tick(Invocation *call, GError **error)
{
    g_autoptr(Judge) judge =
        cli_parse(call, NULL, 0, 0, error) ? judge_open(call->home, error) : NULL;
    return judge && tick_and_send(judge, NULL, error);
}

const Subcommand tick_subcommand = {
    .name = "tick",
    .arguments = "",
    .summary = "Do all that is due: reminders, deadlines, turns, and waiting mail",
    .details = "Run it from cron every minute, unless `judge serve` is running.",
    .run = run_tick,
};

static void print_if_for(const OutboxRow *row, void *address)
{
    if (g_str_equal(row->recipient, address))
        printf("To: %s\nSubject: %s\n\n%s\n", row->recipient, row->subject,
               row->text + strspn(row->text, "\n"));
}

static bool run_mail(Invocation *call, GError **error)
{
    g_autofree char *typed = NULL;
    gboolean reply = FALSE;
    const GOptionEntry options[] = {
        {"from", 0, 0, G_OPTION_ARG_STRING, &typed, "Who the mail is from", "ADDRESS"},
        {"reply", 0, 0, G_OPTION_ARG_NONE, &reply,
         "Reply to the last mail about a game, other than press", NULL},
        {0},
    };
    if (!cli_parse(call, options, 0, 1, error))
        return false;
    g_autofree char *from = address_normalize(typed);
    if (!from)
        return fail(error, JUDGE_ERROR_USAGE, "say who is writing, as in --from you@example.org");
    g_autofree char *text = text_read_file(call->args[0], error);
    g_autoptr(Judge) judge = text ? judge_open(call->home, error) : NULL;
    if (!judge)
        return false;
    g_autoptr(GBytes) bytes = outbound_wrap_text(from, judge->config->address, judge->now, text);
    g_autoptr(Inbound) mail = inbound_read(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                           judge->config, NULL, NULL);
    if (mail->from_machine)
        return fail(error, JUDGE_ERROR_USAGE, "%s is a machine's address, which gets no answer",
                    from);
    if (reply && !(mail->token = db_token_latest(judge->db, from)))
        return fail(error, JUDGE_ERROR_MISSING, "%s has had no mail about a game to reply to",
                    from);
    return intake_mail(judge, mail, error) &&
           tick_and_send(judge, &(SendOptions){.on_sent = print_if_for, .data = from}, error);
}

const Subcommand mail_subcommand = {
    .name = "mail",
    .arguments = "--from ADDRESS [--reply] [FILE]",
    .summary = "Send plain text to the judge as a mail, and print its answers",
    .details = "For trying the judge without a mail server:\n"
               "  echo HELP | judge mail --from you@example.org",
    .run = run_mail,
};
