/* `judge zine` and `judge letters`: the keeper as editor. */
#include <stdio.h>

#include "judge/base/text.h"
#include "judge/cli/subcommand.h"
#include "judge/club/careers.h"
#include "judge/club/zine/issue.h"
#include "judge/club/zine/letters.h"
#include "judge/club/zine/publish.h"
#include "judge/play/transaction.h"
#include "judge/serve/send.h"

typedef struct {
    const char *column; /* or NULL */
    gboolean hold;
    gboolean preview;
    Published published;
} Order;

static void make_issue(Judge *judge, void *data)
{
    Order *order = data;
    if (order->column && *order->column)
        zine_column_add(judge, order->column);
    if (order->preview) {
        g_auto(Galley) galley = galley_set(judge);
        puts(galley.issue->text);
        db_rollback(judge->db);
        db_begin(judge->db);
    } else if (!order->hold) {
        order->published = zine_publish(judge, false);
    }
}

static char *read_column(const char *path, GError **error)
{
    g_autofree char *column = text_read_file(path, error);
    if (column && g_utf8_strlen(g_strchomp(column), -1) > LONGEST_COLUMN) {
        fail(error, JUDGE_ERROR_DATA, "%s has over %d characters; shorten it", path,
             LONGEST_COLUMN);
        return NULL;
    }
    return g_steal_pointer(&column);
}

static bool run_zine(Invocation *call, GError **error)
{
    Order order = {0};
    const GOptionEntry options[] = {
        {"hold", 0, 0, G_OPTION_ARG_NONE, &order.hold, "Keep FILE for the next issue", NULL},
        {"preview", 0, 0, G_OPTION_ARG_NONE, &order.preview, "Print the issue; change nothing",
         NULL},
        {0},
    };
    if (!cli_parse(call, options, 0, 1, error))
        return false;
    if (order.hold && (!call->count || order.preview))
        return fail(error, JUDGE_ERROR_USAGE, "--hold takes a FILE, and no --preview");
    g_autofree char *column = call->count ? read_column(call->args[0], error) : NULL;
    g_autoptr(Judge) judge = column || !call->count ? judge_open(call->home, error) : NULL;
    order.column = column;
    if (!judge || !judge_transact(judge, make_issue, &order, error))
        return false;
    if (order.hold)
        puts("The column will be in the next issue.");
    if (order.published.number)
        printf("Issue %" G_GINT64_FORMAT " is out. Subscribers: %d.\n", order.published.number,
               order.published.readers);
    return send_queued(judge, NULL, error);
}

const Subcommand zine_subcommand = {
    .name = "zine",
    .arguments = "[FILE]",
    .summary = "Mail an issue of the zine now, with FILE as your column",
    .details = "Issues also come out by themselves, as `days` under [zine] in judge.conf says.",
    .run = run_zine,
};

typedef struct {
    gint64 print;
    gint64 drop;
} Verdict;

static void list_letters(Judge *judge, LetterStage stage, const char *state)
{
    g_autoptr(GPtrArray) letters = db_zine_letters(judge->db, stage);
    for (guint i = 0; i < letters->len; i++) {
        const ZineLetter *letter = letters->pdata[i];
        g_autofree char *day = club_day(judge, letter->at);
        printf("%" G_GINT64_FORMAT ". %s, %s: %s\n\n%s\n\n", letter->id,
               letter->address ? letter->address : "Your column", day, state,
               g_strchomp(letter->text));
    }
    printf("%u %s.\n", letters->len, state);
}

static ZineLetter *signed_letter(Judge *judge, int64_t number)
{
    g_autoptr(ZineLetter) letter = number ? db_zine_letter(judge->db, number) : NULL;
    if (letter && letter->stage != LETTER_UNSIGNED)
        return g_steal_pointer(&letter);
    if (number)
        db_fail(judge->db, g_error_new(JUDGE_ERROR, JUDGE_ERROR_MISSING,
                                       "there is no letter %" G_GINT64_FORMAT
                                       "; `judge letters` shows the numbers",
                                       number));
    return NULL;
}

static void judge_letters(Judge *judge, void *data)
{
    const Verdict *verdict = data;
    g_autoptr(ZineLetter) printed = signed_letter(judge, verdict->print);
    g_autoptr(ZineLetter) dropped = signed_letter(judge, verdict->drop);
    if (printed)
        zine_letter_approve(judge, printed);
    if (dropped)
        db_zine_letter_delete(judge->db, dropped->id);
}

static void list_all_letters(Judge *judge, void *data G_GNUC_UNUSED)
{
    list_letters(judge, LETTER_WAITING, "waiting");
    list_letters(judge, LETTER_APPROVED, "to be printed");
}

static bool run_letters(Invocation *call, GError **error)
{
    Verdict verdict = {0};
    const GOptionEntry options[] = {
        {"print", 0, 0, G_OPTION_ARG_INT64, &verdict.print, "Approve a letter", "NUMBER"},
        {"drop", 0, 0, G_OPTION_ARG_INT64, &verdict.drop, "Delete a letter", "NUMBER"},
        {0},
    };
    g_autoptr(Judge) judge =
        cli_parse(call, options, 0, 0, error) ? judge_open(call->home, error) : NULL;
    return judge && judge_transact(judge, judge_letters, &verdict, error) &&
           judge_look(judge, list_all_letters, NULL, error);
}

const Subcommand letters_subcommand = {
    .name = "letters",
    .arguments = "",
    .summary = "Read, approve or drop readers' letters to the zine",
    .run = run_letters,
};
