#include "judge/game/arrivals.h"

#include "judge/game/seats.h"

enum { KEPT_FOR_A_SIDE = 1000 };

static void add(const Game *game, const Seat *seat, const char *sender, unsigned marks)
{
    if (!game->board || !game_has_started(game) || seat->role == ROLE_OBSERVER)
        return;
    db_arrival_add(game->judge->db,
                   &(Arrival){.game_id = game->row->id,
                              .side = seat->side,
                              .seat_id = seat->id,
                              .at = game->judge->now,
                              .phase = game->turn->phase,
                              .sender = (char *)sender,
                              .marks = marks},
                   KEPT_FOR_A_SIDE);
}

static bool differ(const char *before, const char *after)
{
    return strcmp(before ? before : "", after ? after : "") != 0;
}

static unsigned changes_to(const Game *game, const Seat *before, const Seat *seat)
{
    const Side *side = seat_side(game, seat);
    unsigned marks = 0;
    marks |= differ(before->orders, seat->orders) ? ARRIVAL_ORDERS : 0;
    marks |= differ(before->advance_orders, seat->advance_orders) ? ARRIVAL_LATER_ORDERS : 0;
    marks |= differ(before->password, seat->password) ? ARRIVAL_NEW_PASSWORD : 0;
    marks |= seat->error_flag ? ARRIVAL_REFUSED : 0;
    if (before->wait != seat->wait)
        marks |= seat->wait ? ARRIVAL_WAIT_SET : ARRIVAL_WAIT_CLEARED;
    if (side && side->owes)
        marks |= side->complete ? ARRIVAL_COMPLETE : ARRIVAL_INCOMPLETE;
    return marks;
}

void arrivals_note(const Game *game, const Seat *signed_on, const char *sender, bool on_site)
{
    g_autoptr(GPtrArray) stored = db_seats(game->judge->db, game->row->id);
    for (guint i = 0; i < stored->len; i++) {
        const Seat *before = stored->pdata[i];
        const Seat *seat = game_seat_with_id(game, before->id);
        if (!seat || seat->computer)
            continue;
        unsigned marks = changes_to(game, before, seat) | (on_site ? ARRIVAL_ON_SITE : 0);
        if (seat == signed_on)
            add(game, seat, sender, marks);
        else if (marks & ARRIVAL_ORDERS && differ(NULL, seat->orders))
            add(game, seat, sender, marks | ARRIVAL_BY_MASTER);
    }
}

void arrivals_note_wrong_password(const Game *game, const Seat *seat, const char *sender)
{
    add(game, seat, sender, ARRIVAL_WRONG_PASSWORD);
}
