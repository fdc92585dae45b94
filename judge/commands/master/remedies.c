/* FORGIVE, and the players' own remedies: a pause by vote, and muting. */
#include "judge/actions/remedies.h"
#include "db/wishes.h"
#include "judge/commands/values.h"

static void forgive(Request *request, const Args *args)
{
    int side = value_side(request, args->text);
    if (side != NO_SIDE && request_try(request, act_forgive(ACTOR(request), side)))
        request_say(request, "remedies/forgiven", "power", request->game->turn->sides[side].name,
                    NULL);
}

static void set_pause(Request *request, const Args *args)
{
    if (request_try(request, act_vote_to_pause(ACTOR(request), args->on)))
        request_say(request, "remedies/pause-vote", "on", FLAG(args->on), "paused",
                    FLAG(request->game->row->state == GAME_PAUSED), NULL);
}

static void set_mute(Request *request, const Args *args)
{
    SideSet sides = value_sides(request, args->text);
    if (!sides || !request_try(request, act_mute(ACTOR(request), sides, args->on)))
        return;
    g_autofree char *names =
        names_of(request->game->turn, db_muted_sides(request->judge->db, request->seat->id),
                 request->judge->templates);
    request_say(request, "remedies/muted", "powers", names, NULL);
}

const Command remedy_commands[] = {
    {.syntax = "FORGIVE power",
     .help = "remedies/help-forgive",
     .permit = &permit_forgive,
     .traits = COSTLY,
     .run = forgive},
    {.syntax = "SET [NO] PAUSE",
     .help = "remedies/help-pause",
     .permit = &permit_pause_vote,
     .traits = COSTLY,
     .run = set_pause},
    {.syntax = "SET [NO] MUTE powers...",
     .help = "remedies/help-mute",
     .permit = &permit_mute,
     .run = set_mute},
    {0},
};
