/* What a master does with other people's seats. */
#include "db/token.h"
#include "judge/commands/settings.h"
#include "judge/commands/values.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/game/succession.h"

/* Trying addresses must not tell a master who plays in a gunboat game who the others are. */
static Seat *seat_with_address(Request *request, const char *text, unsigned roles)
{
    Game *game = request->game;
    g_autofree char *address = value_address(request, text);
    if (!address)
        return NULL;
    bool players = roles & ROLE_PLAYER;
    bool hidden = players && !may_know_players(game, request->seat);
    Seat *seat = players && !hidden ? seat_of_person(game, address) : NULL;
    if (!seat && roles & ROLE_OBSERVER)
        seat = game_seat_at(game, address, ROLE_OBSERVER);
    if (!seat)
        request_refuse(request, hidden ? "master/players-hidden" : "master/nobody-there", "players",
                       FLAG(players), "observers", FLAG(roles & ROLE_OBSERVER), NULL);
    return seat;
}

static Seat *seat_with_power(Request *request, const char *text)
{
    int side = value_side(request, text);
    if (side == NO_SIDE)
        return NULL;
    Seat *seat = game_player(request->game, side);
    if (seat && (seat->address || (seat->computer && seat->standing == STANDING_PRESENT)))
        return seat;
    request_refuse(request, "master/empty-seat", "forming", FLAG(!game_has_started(request->game)),
                   NULL);
    return NULL;
}

static void eject(Request *request, const Args *args)
{
    Seat *seat = strchr(args->text, '@')
                     ? seat_with_address(request, args->text, ROLE_PLAYER | ROLE_OBSERVER)
                     : seat_with_power(request, args->text);
    if (!seat)
        return;
    request_say(request, "reply/changed", "line", request->quote, NULL);
    seat_leave(request->game, seat, true);
}

static void promote(Request *request, const Args *args)
{
    Game *game = request->game;
    Seat *seat = seat_with_address(request, args->text, ROLE_OBSERVER);
    if (!seat)
        return;
    if (!seat->password || game_seat_at(game, seat->address, ROLE_MASTER)) {
        request_refuse(request, seat->password ? "master/already-master" : "master/no-password",
                       NULL);
        return;
    }
    seat->role = ROLE_MASTER;
    /* He may have forwarded the mail that he got as an observer. */
    db_tokens_revoke(request->judge->db, seat->id);
    request_say(request, "reply/changed", "line", request->quote, NULL);
    notice_send(
        game,
        &(Notice){.name = "master/promoted", .about = seat, .also_to_him = true, .to = ROLE_ANY},
        "address", seat->address, NULL);
}

static void release_power(Game *game, int side)
{
    Seat *holder = game_player(game, side);
    if (holder)
        holder->side = NO_SIDE;
}

static void set_seat(Request *request, const Args *args)
{
    int side = value_side(request, args->words[0]);
    Seat *seat = side == NO_SIDE ? NULL : seat_with_address(request, args->words[1], ROLE_PLAYER);
    if (!seat)
        return;
    release_power(request->game, side);
    seat->side = side;
    if (request->game->settings.gunboat)
        setting_note_discreetly(request, args);
    else
        request_note_change(request);
}

static void clear_seat(Request *request, const Args *args)
{
    int side = value_side(request, args->text);
    if (side == NO_SIDE)
        return;
    release_power(request->game, side);
    request_note_change(request);
}

const Command seating_commands[] = {
    {.syntax = "EJECT power/address...",
     .help = "master/help-eject",
     .who = ROLE_MASTER,
     .when = UNFINISHED,
     .traits = COSTLY,
     .run = eject},
    {.syntax = "PROMOTE address...",
     .help = "master/help-promote",
     .who = ROLE_MASTER,
     .traits = COSTLY,
     .run = promote},
    {EARLY_SETTING("SEAT power address", "seat"), .run = set_seat},
    {EARLY_SETTING("NO SEAT power", "no-seat"), .run = clear_seat},
    {0},
};
