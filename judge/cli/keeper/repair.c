#include "judge/upkeep/repair.h"

#include <stdio.h>

#include "db/game.h"
#include "judge/cli/keeper/games.h"
#include "judge/play/transaction.h"
#include "judge/serve/send.h"

typedef struct {
    const char *name;
    GString *log;
} Job;

static void repair(Judge *judge, void *data)
{
    const Job *job = data;
    GError *error = NULL;
    int64_t id = db_game_id(judge->db, job->name);
    if (id)
        repair_game(judge, id, job->log, &error);
    else
        cli_no_such_game(job->name, &error);
    if (error)
        db_fail(judge->db, error);
}

static bool run_repair(Invocation *call, GError **error)
{
    g_autoptr(Judge) judge =
        cli_parse(call, NULL, 1, 1, error) ? judge_open(call->home, error) : NULL;
    g_autoptr(GString) log = g_string_new(NULL);
    if (!judge || !judge_transact(judge, repair, &(Job){call->args[0], log}, error))
        return false;
    fputs(log->len ? log->str : "Nothing was wrong.\n", stdout);
    return send_queued(judge, NULL, error);
}

const Subcommand repair_subcommand = {
    .name = "repair",
    .arguments = "GAME",
    .summary = "Mend a damaged game from its orders, and tell its players",
    .details = "Positions are computed again from the orders. Unreadable settings return to their\n"
               "defaults. If anything changed, the game gets a new deadline. Make a backup first.",
    .run = run_repair,
};
