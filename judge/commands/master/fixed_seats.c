/* SET SEAT: the master says who gets which power, before the deal or when a seat is open. */
#include "judge/actions/remedies.h"
#include "judge/commands/master/settings.h"
#include "judge/commands/values.h"
#include "judge/game/kept_seats.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"

static void release_power(Game *game, int side)
{
    Seat *holder = game_player(game, side);
    if (holder)
        holder->side = NO_SIDE;
    kept_set(game, side, NULL);
}

static bool has_room_to_keep(const Game *game, int side, const char *address)
{
    return kept_seats_to_spare(game) > 0 || kept_sides(game) & SIDE_BIT(side) ||
           kept_side_of(game, address) != NO_SIDE;
}

static void set_seat(Request *request, const Args *args)
{
    Game *game = request->game;
    int side = value_side(request, args->words[0]);
    g_autofree char *address = side == NO_SIDE ? NULL : value_address(request, args->words[1]);
    if (!address)
        return;
    if (game_has_started(game)) {
        if (request_try(request, act_offer_seat(ACTOR(request), side, address)))
            request_say(request, "remedies/offered", "power", game->turn->sides[side].name,
                        "address", address, NULL);
        return;
    }
    Seat *seat = seat_of_person(game, address);
    bool hidden = !may_know_players(game, request->seat);
    if (hidden || (!seat && !has_room_to_keep(game, side, address))) {
        request_refuse(request, hidden ? "master/players-hidden" : "settings/no-seat-to-keep",
                       NULL);
        return;
    }
    if (game->settings.gunboat)
        setting_note_discreetly(request, args);
    else
        request_note_change(request);
    release_power(game, side);
    kept_set(game, kept_side_of(game, address), NULL);
    if (seat) {
        seat->side = side;
    } else {
        kept_set(game, side, address);
        page_add_wrapped(request->reply, "settings/seat-kept", "game", game->row->name, NULL);
    }
}

static void clear_seat(Request *request, const Args *args)
{
    int side = value_side(request, args->text);
    if (side == NO_SIDE)
        return;
    if (game_has_started(request->game)) {
        kept_set(request->game, side, NULL);
        request_say(request, "remedies/released", "power", request->game->turn->sides[side].name,
                    NULL);
        return;
    }
    release_power(request->game, side);
    request_note_change(request);
}

const Command fixed_seat_commands[] = {
    {SETTING("SEAT power address", "seat"), .traits = SINGLE_GAME_ONLY | COSTLY, .run = set_seat},
    {SETTING("NO SEAT power", "no-seat"), .run = clear_seat},
    {0},
};
