#include "judge/cli/keeper/games.h"

#include "judge/play/transaction.h"
#include "judge/serve/send.h"

typedef struct {
    const char *name;
    GameTask task;
    void *data;
} Job;

bool cli_no_such_game(const char *name, GError **error)
{
    return fail(error, JUDGE_ERROR_MISSING, "there is no game '%s'; `judge status` lists them",
                name);
}

static void run_job(Judge *judge, void *data)
{
    const Job *job = data;
    GError *error = NULL;
    Game *game = game_named(judge, job->name);
    if (!game)
        cli_no_such_game(job->name, &error);
    else
        job->task(game, job->data, &error);
    if (error)
        db_fail(judge->db, error);
}

bool cli_with_game(const Invocation *call, const char *name, bool writes, GameTask task, void *data,
                   GError **error)
{
    Job job = {name, task, data};
    g_autoptr(Judge) judge = judge_open(call->home, error);
    if (!judge || !writes)
        return judge && judge_look(judge, run_job, &job, error);
    return judge_transact(judge, run_job, &job, error) && send_queued(judge, NULL, error);
}
