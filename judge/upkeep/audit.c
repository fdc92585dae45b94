#include "judge/upkeep/audit.h"

#include "judge/base/error.h"
#include "judge/play/timer.h"
#include "judge/play/turns.h"

bool audit_position(const Game *game, const Turn *reached, const TurnRow *stored, GError **error)
{
    g_autofree char *text = game->rules->position(reached);
    if (g_str_equal(text, stored->position))
        return true;
    g_autoptr(Turn) kept = game_open_turn(game, stored, error);
    if (!kept)
        return false;
    TurnSetup setup = game_turn_setup(game, stored);
    setup.position = text;
    setup.house = kept->house;
    g_autoptr(Turn) adjusted = game->rules->open(&setup, error);
    g_autofree char *adjusted_text = adjusted ? game->rules->position(adjusted) : NULL;
    return adjusted && (g_str_equal(adjusted_text, stored->position) ||
                        fail(error, JUDGE_ERROR_DATA, "its orders do not lead to the stored %s",
                             stored->phase));
}

static bool audit_turn(const Game *game, const TurnRow *row, const TurnRow *following,
                       GError **error)
{
    if (!row->orders || following->number != row->number + 1)
        return fail(error, JUDGE_ERROR_DATA, "its orders, or the turn after it, are missing");
    g_autoptr(Turn) next = NULL;
    g_autoptr(Turn) played = turn_replay(game, row, &next, error);
    if (!played)
        return false;
    g_autofree char *orders = turn_orders_text(played);
    if (!g_str_equal(orders, row->orders))
        return fail(error, JUDGE_ERROR_DATA, "the orders played are not those that were on file");
    return audit_position(game, next, following, error);
}

bool audit_game(const Game *game, GError **error)
{
    g_autoptr(GPtrArray) turns = db_turns(game->judge->db, game->row->id);
    for (guint i = 0; i + 1 < turns->len; i++) {
        const TurnRow *row = turns->pdata[i];
        if (!audit_turn(game, row, turns->pdata[i + 1], error)) {
            g_prefix_error(error, "game '%s', turn %s: ", game->row->name, row->phase);
            return false;
        }
    }
    if (game->turn_row->orders)
        return fail(error, JUDGE_ERROR_DATA, "game '%s': the turn after %s is missing",
                    game->row->name, game->turn_row->phase);
    if (timer_next(game) && !game->row->wake_at)
        return fail(error, JUDGE_ERROR_DATA, "game '%s': its clock has stopped", game->row->name);
    return true;
}
