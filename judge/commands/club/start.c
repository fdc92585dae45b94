/* START, in a tournament. */
#include "judge/actions/tournaments.h"
#include "judge/commands/command.h"

static void start(Request *request, const Args *args G_GNUC_UNUSED)
{
    request_try(request, act_start_round(ACTOR(request), request->reply));
}

const Command round_commands[] = {
    {.syntax = "START",
     .help = "tournament/help-start",
     .permit = &round_permit,
     .traits = COSTLY | RUNS_A_TURN,
     .run = start},
    {0},
};
