/* The master starts a game, takes the start back, or ends it. */
#include "judge/commands/master/settings.h"
#include "judge/commands/values.h"
#include "judge/game/votes.h"
#include "judge/play/ending.h"
#include "judge/play/rewind.h"
#include "judge/play/start.h"

static void force_begin(Request *request, const Args *args G_GNUC_UNUSED)
{
    int empty = game_players_needed(request->game);
    game_start(request->game);
    request_say(request, "master/begun", "empty", empty ? DIGITS(empty) : "", NULL);
}

static void unstart(Request *request, const Args *args G_GNUC_UNUSED)
{
    if (request->game->turn->number > 1) {
        request_refuse(request, "master/turn-has-run", NULL);
        return;
    }
    rewind_to_forming(request->game);
    announce_act(request, (Notice){.name = "master/unstarted"});
}

static void terminate(Request *request, const Args *args G_GNUC_UNUSED)
{
    request_say(request, "master/terminated", "reopens", FLAG(!request->game->rules->abandon),
                NULL);
    game_end(request->game, ENDING_TERMINATED, 0);
}

static void declare(Request *request, Ending ending, SideSet sides)
{
    if (sides & ~turn_survivors(request->game->turn)) {
        request_refuse(request, "master/not-a-survivor", NULL);
        return;
    }
    announce_act(request, (Notice){.name = "master/declared", .sides = sides});
    game_end(request->game, ending, sides);
}

static void declare_draw(Request *request, const Args *args)
{
    SideSet sides =
        args->count ? value_sides(request, args->text) : turn_survivors(request->game->turn);
    if (sides & (sides - 1))
        declare(request, ENDING_DRAW, sides);
    else if (sides)
        request_refuse(request, "master/draw-of-one", NULL);
}

static void declare_winner(Request *request, const Args *args)
{
    int side = value_side(request, args->text);
    if (side != NO_SIDE)
        declare(request, ENDING_AWARD, SIDE_BIT(side));
}

#define MASTERS(words, topic, states)                                                              \
    .syntax = (words), .help = "master/help-" topic, .who = ROLE_MASTER, .when = (states)

const Command start_and_end_commands[] = {
    {MASTERS("FORCE BEGIN", "force-begin", GAME_FORMING), .aliases = "FORCE START",
     .traits = COSTLY | RUNS_A_TURN | SINGLE_GAME_ONLY, .run = force_begin},
    {MASTERS("UNSTART", "unstart", IN_PLAY), .traits = COSTLY | DIPLOMACY_ONLY, .run = unstart},
    {MASTERS("TERMINATE", "terminate", UNFINISHED), .traits = COSTLY, .run = terminate},
    {MASTERS("DECLARE DRAW [letters...]", "declare-draw", IN_PLAY),
     .traits = COSTLY | DIPLOMACY_ONLY, .run = declare_draw},
    {MASTERS("DECLARE WINNER power...", "declare-winner", IN_PLAY), .aliases = "DECLARE WIN",
     .traits = COSTLY | DIPLOMACY_ONLY, .run = declare_winner},
    {0},
};
