#include "judge/game/secrecy.h"

#include "db/tenure.h"
#include "judge/game/seats.h"

bool sees_secrets(const Game *game, const Seat *reader)
{
    return reader && reader->role == ROLE_MASTER && !seat_of_person(game, reader->address);
}

bool may_know_players(const Game *game, const Seat *reader)
{
    return !game->settings.gunboat || (game->row->state == GAME_OVER && game->settings.reveal) ||
           sees_secrets(game, reader);
}

bool may_know_holder(const Game *game, const Seat *reader, const Seat *seat)
{
    return seat == reader || seat->role != ROLE_PLAYER || may_know_players(game, reader);
}

bool may_know_lapses(const Game *game, const Seat *reader, const Seat *seat)
{
    return !game->settings.quiet || (reader && seat == reader) || sees_secrets(game, reader);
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
