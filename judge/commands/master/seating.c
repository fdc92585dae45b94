/* What a master does with other people's seats. */
#include "db/token.h"
#include "judge/commands/values.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/play/succession.h"
#include "judge/post/notice.h"

/* An observer's seat or, if `players`, a player's too. Trying addresses must not tell a master who
 * plays in a gunboat game who the others are. */
static Seat *seat_with_address(Request *request, const char *text, bool players)
{
    Game *game = request->game;
    g_autofree char *address = value_address(request, text);
    if (!address)
        return NULL;
    bool hidden = players && !may_know_players(game, request->seat);
    Seat *seat = players && !hidden ? seat_of_person(game, address) : NULL;
    if (!seat)
        seat = game_seat_at(game, address, ROLE_OBSERVER);
    if (!seat)
        request_refuse(request, hidden ? "master/players-hidden" : "master/nobody-there", "players",
                       FLAG(players), NULL);
    return seat;
}

static Seat *seat_with_power(Request *request, const char *text)
{
    int side = value_side(request, text);
    if (side == NO_SIDE)
        return NULL;
    Seat *seat = game_player(request->game, side);
    if (seat && (seat->address || (seat->computer && seat->presence == PRESENCE_PRESENT)))
        return seat;
    request_refuse(request, "master/empty-seat", "forming", FLAG(!game_has_started(request->game)),
                   NULL);
    return NULL;
}

static void eject(Request *request, const Args *args)
{
    Seat *seat = strchr(args->text, '@') ? seat_with_address(request, args->text, true)
                                         : seat_with_power(request, args->text);
    if (!seat)
        return;
    request_say(request, "reply/changed", "line", request->quote, NULL);
    seat_leave(request->game, seat, true);
}

static void promote(Request *request, const Args *args)
{
    Game *game = request->game;
    Seat *seat = seat_with_address(request, args->text, false);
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
    {0},
};
