/* `judge score`: what a record's last position and result are worth. */
#include <stdio.h>

#include "adjudicator/scoring/scores.h"
#include "judge/base/boards.h"
#include "judge/base/config.h"
#include "judge/cli/subcommand.h"

static bool print_scores(const DipRecord *record, ScoreSystem system, GError **error)
{
    Finish finish = finish_of_record(record);
    if (!finish.winners)
        return fail(error, JUDGE_ERROR_DATA, "no power owns a center; add `centers` lines");
    if (!score_system_suits(system, finish.powers, finish.board_centers))
        return fail(error, JUDGE_ERROR_DATA,
                    "%s makes no sense with %d powers and %d centers; try sum-of-squares",
                    score_system_name(system), finish.powers, finish.board_centers);
    double scores[DIP_MAX_POWERS];
    score_finish(&finish, system, scores);
    for (int power = 0; power < finish.powers; power++)
        printf("%s %s\n", record->variant->powers[power].name, SCORE_TEXT(scores[power]));
    return true;
}

static bool run_score(Invocation *call, GError **error)
{
    g_autofree char *name = NULL;
    const GOptionEntry options[] = {
        {"system", 0, 0, G_OPTION_ARG_STRING, &name, "The scoring system (draw-size)", "NAME"},
        {0},
    };
    if (!cli_parse(call, options, 0, 1, error))
        return false;
    ScoreSystem system = SCORE_DRAW_SIZE;
    if (name && !score_system_find(name, &system))
        return fail(error, JUDGE_ERROR_USAGE,
                    "there is no system '%s'; choose from " SCORE_SYSTEM_NAMES, name);
    g_autofree char *home = config_home(call->home);
    g_autoptr(GPtrArray) records = boards_read_records(home, call->args[0], error);
    for (guint i = 0; records && i < records->len; i++) {
        if (i)
            putchar('\n');
        if (!print_scores(records->pdata[i], system, error))
            return false;
    }
    return records != NULL;
}

const Subcommand score_subcommand = {
    .name = "score",
    .arguments = "[FILE]",
    .summary = "Score the last position and the result of a Diplomacy record",
    .details = "A record with no result is scored as a draw of the survivors. The systems "
               "are\n" SCORE_SYSTEM_NAMES ".",
    .run = run_score,
};
