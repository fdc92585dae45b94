/* SET DRAW and SET CONCEDE: the secret votes that end a game. */
#include "judge/actions/votes.h"
#include "judge/commands/values.h"
#include "judge/game/secrecy.h"
#include "judge/rulesets/side_list.h"

static void vote(Request *request, VoteKind kind, SideSet sides)
{
    if (!request_try(request, act_vote(ACTOR(request), kind, sides)))
        return;
    g_autofree char *names = names_of(request->game->turn, sides, request->judge->templates);
    request_say(request,
                !sides              ? "draws/withdrawn"
                : kind == VOTE_DRAW ? "draws/draw"
                                    : "draws/concede",
                "powers", names, NULL);
}

static void vote_for_named(Request *request, VoteKind kind, const char *text)
{
    SideSet sides = value_sides(request, text);
    if (sides)
        vote(request, kind, sides);
}

static void set_draw(Request *request, const Args *args)
{
    if (args->on && args->count)
        vote_for_named(request, VOTE_DRAW, args->text);
    else
        vote(request, VOTE_DRAW, args->on ? seeming_survivors(request->game, request->seat) : 0);
}

static void set_concede(Request *request, const Args *args)
{
    if (!args->on)
        vote(request, VOTE_CONCEDE, 0);
    else if (args->count)
        vote_for_named(request, VOTE_CONCEDE, args->text);
    else
        request_refuse(request, "draws/to-whom", NULL);
}

const Command draw_commands[] = {
    {.syntax = "SET [NO] DRAW [letters...]",
     .help = "draws/help-draw",
     .permit = &permit_vote,
     .run = set_draw},
    {.syntax = "SET [NO] CONCEDE [letter]",
     .aliases = "SET [NO] CONC",
     .help = "draws/help-concede",
     .permit = &permit_vote,
     .run = set_concede},
    {0},
};
