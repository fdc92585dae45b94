#include "judge/play/rewind.h"

#include "db/tenure.h"
#include "db/token.h"
#include "judge/game/deadlines.h"
#include "judge/game/dedication.h"
#include "judge/game/seats.h"
#include "judge/play/ending.h"
#include "judge/play/turns.h"

static bool put_turn_back(Game *game, const TurnRow *row)
{
    GError *damage = NULL;
    g_autoptr(Turn) turn = game_open_turn(game, row, &damage);
    if (!turn || !turn_restore_orders_text(turn, row->filed ? row->filed : "", &damage)) {
        db_fail(game->judge->db, damage);
        return false;
    }
    game_put_turn(game, g_steal_pointer(&turn));
    return true;
}

/* Whoever took over in an undone turn now plays from this one. */
static void rewind_tenures(const Game *game)
{
    Db *db = game->judge->db;
    g_autoptr(GPtrArray) tenures = db_tenures(db, game->row->id);
    for (guint i = 0; i < tenures->len; i++) {
        Tenure tenure = *(const Tenure *)tenures->pdata[i];
        if (tenure.number > game->turn->number) {
            tenure.number = game->turn->number;
            tenure.phase = game->turn->phase;
            db_tenure_save(db, &tenure);
        }
    }
}

static SideSet minor_winners_so_far(const Game *game)
{
    SideSet winners = 0;
    g_autoptr(GPtrArray) turns = db_turns(game->judge->db, game->row->id);
    for (guint i = 0; i + 1 < turns->len; i++) {
        g_autoptr(Turn) next = NULL;
        turn_free(turn_replay(game, turns->pdata[i], &next, NULL));
        winners |= next ? next->minor_winners : 0;
    }
    return winners;
}

void rewind_to_turn(Game *game, const TurnRow *row)
{
    if (!put_turn_back(game, row))
        return;
    if (game->row->state == GAME_OVER) {
        game_reopen(game);
        deadlines_resume(game);
    }
    rewind_tenures(game);
    dedication_forgive(game, NO_SIDE, game->turn->number);
    if (game->row->minor_winners)
        game->row->minor_winners &= minor_winners_so_far(game);
    game->row->deadline = game->row->grace = 0;
    turn_begin(game);
    for_each_seat (seat, game) {
        const Side *side = seat_side(game, seat);
        if (side && side->alive && !seat->computer && seat->presence == PRESENCE_PRESENT)
            seat_set_wait(game, seat, true);
    }
}

static void take_power_back(Game *game, Seat *seat)
{
    if (seat->presence != PRESENCE_PRESENT)
        g_clear_pointer(&seat->computer, g_free);
    seat->side = NO_SIDE;
    seat->presence = PRESENCE_PRESENT;
    seat->wait = seat->error_flag = seat->late = seat->must_think = false;
    seat->draw = seat->concede = 0;
    g_clear_pointer(&seat->orders, g_free);
    g_clear_pointer(&seat->advance_orders, g_free);
    g_clear_pointer(&seat->memory, g_free);
    g_clear_pointer(&seat->heard, g_free);
    /* A reply to old press would reach its writer as another power. */
    db_tokens_revoke(game->judge->db, seat->id);
}

void rewind_to_forming(Game *game)
{
    if (!put_turn_back(game, game->turn_row))
        return;
    for (guint i = game->seats->len; i-- > 0;) {
        Seat *seat = game->seats->pdata[i];
        take_power_back(game, seat);
        if (seat->role == ROLE_PLAYER && !seat->address && !seat->computer) {
            db_seat_delete(game->judge->db, seat->id);
            g_ptr_array_remove_index(game->seats, i);
        }
    }
    db_tenures_clear(game->judge->db, game->row->id);
    GameRow *row = game->row;
    row->state = GAME_FORMING;
    row->started_at = row->deadline = row->grace = row->earliest = 0;
    game->settings.manual_start = true;
}
