/* SET DRAW and SET CONCEDE: the secret votes that end a game. */
#include "judge/commands/values.h"
#include "judge/game/seats.h"
#include "judge/game/votes.h"
#include "judge/rulesets/side_list.h"

static bool may_vote(Request *request)
{
    if (!seat_side(request->game, request->seat)->alive)
        request_refuse(request, "draws/eliminated", NULL);
    return seat_side(request->game, request->seat)->alive;
}

/* The survivors that the text names; or none, and the line is refused. */
static SideSet read_survivors(Request *request, const char *text)
{
    const Turn *turn = request->game->turn;
    SideSet sides = value_sides(request, text);
    SideSet gone = sides & ~turn_survivors(turn);
    g_autofree char *names = names_of(turn, gone, request->judge->templates);
    if (gone)
        request_refuse(request, "draws/not-a-survivor", "powers", names, NULL);
    return gone ? 0 : sides;
}

static void say_vote(Request *request, const char *name, SideSet sides)
{
    g_autofree char *names = names_of(request->game->turn, sides, request->judge->templates);
    request_say(request, name, "powers", names, NULL);
}

static void set_draw(Request *request, const Args *args)
{
    const Game *game = request->game;
    SideSet survivors = turn_survivors(game->turn);
    if (!args->on) {
        request->seat->draw = 0;
        request_say(request, "draws/withdrawn", NULL);
        return;
    }
    SideSet sides = !may_vote(request) ? 0
                    : args->count      ? read_survivors(request, args->text)
                                       : survivors;
    if (sides && game->settings.dias && sides != survivors) {
        request_refuse(request, "draws/dias", NULL);
    } else if (sides) {
        request->seat->draw = sides;
        say_vote(request, "draws/draw", sides);
    }
}

static void set_concede(Request *request, const Args *args)
{
    const Game *game = request->game;
    if (!args->on) {
        request->seat->concede = 0;
        request_say(request, "draws/withdrawn", NULL);
        return;
    }
    if (!game->settings.concessions || !args->count) {
        request_refuse(request, args->count ? "draws/no-concessions" : "draws/to-whom", NULL);
        return;
    }
    SideSet winner = may_vote(request) ? read_survivors(request, args->text) : 0;
    int leader = turn_leader(game->turn);
    if (winner & (winner - 1)) {
        request_refuse(request, "draws/to-whom", NULL);
    } else if (winner && game->settings.dias && (leader == NO_SIDE || winner != SIDE_BIT(leader))) {
        request_refuse(request, "draws/not-the-leader", NULL);
    } else if (winner) {
        request->seat->concede = winner;
        say_vote(request, "draws/concede", winner);
    }
}

const Command draw_commands[] = {
    {.syntax = "SET [NO] DRAW [letters...]",
     .help = "draws/help-draw",
     .who = ROLE_PLAYER,
     .when = IN_PLAY,
     .traits = DIPLOMACY_ONLY,
     .run = set_draw},
    {.syntax = "SET [NO] CONCEDE [letter]",
     .aliases = "SET [NO] CONC",
     .help = "draws/help-concede",
     .who = ROLE_PLAYER,
     .when = IN_PLAY,
     .traits = DIPLOMACY_ONLY,
     .run = set_concede},
    {0},
};
