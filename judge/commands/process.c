/* PROCESS: the master runs the turn now. */
#include "adjudicator/diplomacy/phase.h"
#include "judge/commands/command.h"
#include "judge/game/computer.h"
#include "judge/game/turns.h"

static void process(Request *request, const Args *args)
{
    Game *game = request->game;
    DipPhase phase;
    bool is_phase = dip_phase_parse(args->text, &phase);
    const char *named = is_phase ? DIP_PHASE_NAME(phase) : args->text;
    if (args->count && !is_phase && game->board) {
        request_refuse(request, "process/bad-phase", "phase", game->turn->phase, NULL);
    } else if (args->count && g_ascii_strcasecmp(named, game->turn->phase) != 0) {
        request_say(request, "process/other-phase", "phase", game->turn->phase, NULL);
    } else if (computer_next(game) && !game->rules->small) {
        /* The computers think outside the lock, one by one; the turn follows them. */
        game->row->process_asked = true;
        request_say(request, "process/after-computers", "phase", game->turn->phase, NULL);
    } else {
        request_say(request, "process/done", "phase", game->turn->phase, NULL);
        turn_run(game);
    }
}

const Command process_commands[] = {
    {.syntax = "PROCESS [phase...]",
     .help = "process/help",
     .who = ROLE_MASTER,
     .when = IN_PLAY,
     .traits = COSTLY,
     .run = process},
    {0},
};
