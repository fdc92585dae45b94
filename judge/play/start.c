#include "judge/play/start.h"

#include "judge/game/kept_seats.h"
#include "judge/game/seats.h"
#include "judge/play/succession.h"
#include "judge/play/turns.h"
#include "judge/post/results.h"

/* Deals to the people, or to the computers, from the sides that nobody has yet. */
static void deal_to(Game *game, bool computers)
{
    Entrant entrants[MAX_SIDES] = {0};
    Seat *seats[MAX_SIDES];
    int count = 0;
    SideSet free = 0;
    for (int side = 0; side < game->turn->side_count; side++)
        free |= game_player(game, side) ? 0 : SIDE_BIT(side);
    for_each_seat (seat, game) {
        if (seat->role != ROLE_PLAYER || seat->side != NO_SIDE || !seat->computer == computers)
            continue;
        SideList unused;
        preference_read(game->turn, seat->preference ? seat->preference : "",
                        &entrants[count].preference, &unused);
        entrants[count].side = NO_SIDE;
        seats[count++] = seat;
    }
    deal(entrants, count, free & ~kept_sides(game), game->settings.dealing, &game->judge->rng);
    for (int i = 0; i < count; i++)
        seats[i]->side = entrants[i].side;
}

void game_start(Game *game)
{
    deal_to(game, false);
    deal_to(game, true);
    g_clear_pointer(&game->settings.kept, g_free);
    game->row->state = GAME_RUNNING;
    game->row->started_at = game->judge->now;
    game->row->deadline = game->row->grace = 0;
    for (int side = 0; side < game->turn->side_count; side++) {
        Seat *seat = game_player(game, side);
        if (!seat) {
            seat = seat_add(game, ROLE_PLAYER, NULL, NULL);
            seat->side = side;
            seat_open(game, seat, PRESENCE_ABANDONED);
        }
        seat_begin_tenure(game, seat);
    }
    turn_begin(game);
    results_send_start(game);
}
