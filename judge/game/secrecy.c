#include "judge/game/secrecy.h"

#include "db/tenure.h"
#include "db/tournament.h"
#include "judge/game/seats.h"
#include "judge/game/votes.h"

bool sees_secrets(const Game *game, const Seat *reader)
{
    return reader && reader->role == ROLE_MASTER && !seat_of_person(game, reader->address);
}

bool is_in_the_dark(const Game *game, const Seat *reader)
{
    return game->turn->has_secrets && game->row->state != GAME_OVER && !sees_secrets(game, reader);
}

bool game_is_quiet(const Game *game)
{
    return game->settings.quiet || is_in_the_dark(game, NULL);
}

SideSet sides_in_sight(const Game *game, const Seat *reader, SideSet sides)
{
    if (!is_in_the_dark(game, reader))
        return sides;
    return reader && seat_side(game, reader) ? sides & SIDE_BIT(reader->side) : 0;
}

SideSet seeming_survivors(const Game *game, const Seat *reader)
{
    SideSet all = ~(SideSet)0 >> (MAX_SIDES - game->turn->side_count);
    return all & ~sides_in_sight(game, reader, ~turn_survivors(game->turn));
}

bool players_are_public(Db *db, const GameRow *row, const Settings *settings)
{
    return !settings->gunboat ||
           (row->state == GAME_OVER && settings->reveal && !db_round_goes_on(db, row->id));
}

bool may_know_players(const Game *game, const Seat *reader)
{
    return players_are_public(game->judge->db, game->row, &game->settings) ||
           sees_secrets(game, reader);
}

bool may_know_holder(const Game *game, const Seat *reader, const Seat *seat)
{
    return seat == reader || seat->role != ROLE_PLAYER || may_know_players(game, reader);
}

bool may_know_lapses(const Game *game, const Seat *reader, const Seat *seat)
{
    return !game_is_quiet(game) || (reader && seat == reader) || sees_secrets(game, reader);
}

bool may_know_changes(const Game *game, const Seat *reader, const Seat *seat)
{
    return !(game->row->state & (GAME_RUNNING | GAME_PAUSED)) ||
           (seat && seat->role != ROLE_PLAYER) || may_know_lapses(game, reader, seat);
}

bool may_know_author(const Game *game, const Seat *reader, const Seat *seat)
{
    return may_know_holder(game, reader, seat) && may_know_changes(game, reader, seat);
}

bool seems_a_computer(const Game *game, const Seat *reader, const Seat *seat)
{
    return seat->computer &&
           (seat->presence == PRESENCE_PRESENT || may_know_lapses(game, reader, seat));
}

char *seeming_holder(const Game *game, const Seat *reader, const Seat *seat)
{
    if (!may_know_holder(game, reader, seat))
        return NULL;
    if (may_know_changes(game, reader, seat))
        return g_strdup(seat->address);
    g_autoptr(Tenure) known = db_tenure_last(game->judge->db, game->row->id, seat->side, false);
    return known ? g_steal_pointer(&known->address) : NULL;
}

char *shown_address(const Game *game, const Seat *reader, const Seat *seat)
{
    Templates *templates = game->judge->templates;
    if (seems_a_computer(game, reader, seat))
        return phrase(templates, "seat/computer", NULL);
    if (!may_know_holder(game, reader, seat))
        return g_strdup(HIDDEN_ADDRESS);
    char *holder = seeming_holder(game, reader, seat);
    return holder ? holder : phrase(templates, "seat/nobody", NULL);
}

SeatStatus seeming_status(const Game *game, const Seat *reader, const Seat *seat)
{
    SeatStatus status = seat_status(game, seat);
    bool lapsed = status == SEAT_LATE || status == SEAT_ABANDONED || status == SEAT_DISORDER;
    return lapsed && may_know_lapses(game, reader, seat) ? status : SEAT_WAITING;
}

Viewpoint viewpoint_of(const Game *game, const Seat *reader)
{
    Viewpoint view = {.side = reader && game_has_started(game) ? reader->side : NO_SIDE,
                      .sees_board = game->row->state == GAME_OVER || sees_secrets(game, reader)};
    for_each_seat (seat, game) {
        if (!seat_is_open(game, seat) || !may_know_lapses(game, reader, seat))
            continue;
        if (seat->presence == PRESENCE_DISORDER)
            view.in_disorder |= SIDE_BIT(seat->side);
        else
            view.abandoned |= SIDE_BIT(seat->side);
    }
    return view;
}
