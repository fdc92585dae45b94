#include "judge/game/secrecy.h"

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

bool seems_a_computer(const Game *game, const Seat *reader, const Seat *seat)
{
    return seat->computer &&
           (seat->standing == STANDING_PRESENT || may_know_lapses(game, reader, seat));
}

char *seeming_holder(const Game *game, const Seat *reader, const Seat *seat)
{
    if (!may_know_holder(game, reader, seat))
        return NULL;
    bool left_quietly = !seat->address && !may_know_lapses(game, reader, seat);
    return left_quietly ? seat_last_player(game, seat) : g_strdup(seat->address);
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

Viewpoint viewpoint_of(const Game *game, const Seat *reader)
{
    Viewpoint view = {.side = reader && game_has_started(game) ? reader->side : NO_SIDE};
    for_each_seat (seat, game) {
        if (!seat_is_open(game, seat) || !may_know_lapses(game, reader, seat))
            continue;
        if (seat->standing == STANDING_DISORDER)
            view.in_disorder |= SIDE_BIT(seat->side);
        else
            view.abandoned |= SIDE_BIT(seat->side);
    }
    return view;
}
