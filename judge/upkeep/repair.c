#include "judge/upkeep/repair.h"

#include "judge/base/error.h"
#include "judge/game/deadlines.h"
#include "judge/play/timer.h"
#include "judge/play/turns.h"
#include "judge/post/notice.h"
#include "judge/upkeep/audit.h"

/* Keeps each line that can be read along with those before it. */
static void mend_settings(Db *db, GameRow *row, GString *log)
{
    g_autoptr(GString) kept = g_string_new(NULL);
    g_auto(GStrv) lines = g_strsplit(row->settings, "\n", -1);
    g_auto(Settings) whole = {0};
    if (settings_from_text(row->settings, &whole, NULL))
        return;
    for (char **line = lines; *line; line++) {
        g_autofree char *more = g_strconcat(kept->str, *line, "\n", NULL);
        g_auto(Settings) settings = {0};
        if (settings_from_text(more, &settings, NULL))
            g_string_assign(kept, more);
        else
            g_string_append_printf(log, "The setting '%s' is back at its default.\n", *line);
    }
    g_free(row->settings);
    row->settings = g_strdup(kept->str);
    db_game_save(db, row);
}

/* Puts `turn` in the place of this row and all after it. The old rows stay, marked undone. */
static void replace_turns_from(Game *game, Turn *turn, GString *log)
{
    g_string_append_printf(log, "The game is at %s, as computed from the orders before it.\n",
                           turn->phase);
    game_put_turn(game, turn);
}

static void mend_position(Game *game, TurnRow *row, const Turn *reached, GString *log)
{
    g_free(row->position);
    g_free(row->phase);
    row->position = game->rules->position(reached);
    row->phase = g_strdup(reached->phase);
    db_turn_save(game->judge->db, row);
    g_string_append_printf(log, "The position of %s is computed again from the orders.\n",
                           row->phase);
}

/* Leaves game->turn at the last turn that follows from the start. */
static bool mend_turns(Game *game, GString *log, GError **error)
{
    g_autoptr(GPtrArray) turns = db_turns(game->judge->db, game->row->id);
    for (guint i = 0; i < turns->len; i++) {
        const TurnRow *row = turns->pdata[i];
        TurnRow *following = i + 1 < turns->len ? turns->pdata[i + 1] : NULL;
        g_autoptr(Turn) next = NULL;
        g_autoptr(Turn) played = row->orders ? turn_replay(game, row, &next, NULL) : NULL;
        if (!played) {
            game->turn = game_open_turn(game, row, error);
            if (game->turn && (following || row->orders))
                replace_turns_from(game, g_steal_pointer(&game->turn), log);
            return game->turn != NULL;
        }
        if (!following || following->number != row->number + 1) {
            replace_turns_from(game, g_steal_pointer(&next), log);
            return true;
        }
        if (!audit_position(game, next, following, NULL))
            mend_position(game, following, next, log);
    }
    return fail(error, JUDGE_ERROR_DATA, "it has no turns");
}

static void mend_seats(Game *game, GString *log)
{
    Db *db = game->judge->db;
    for (int side = 0; game_has_started(game) && side < game->turn->side_count; side++) {
        const char *power = game->turn->sides[side].name;
        Seat *seat = game_player(game, side);
        if (!seat) {
            db_seat_save(db, &(Seat){.game_id = game->row->id,
                                     .role = ROLE_PLAYER,
                                     .side = side,
                                     .presence = PRESENCE_ABANDONED});
            g_string_append_printf(log, "%s had no seat, and now has an open one.\n", power);
        } else if (seat->orders &&
                   !game->rules->restore_orders(game->turn, side, seat->orders, NULL)) {
            g_clear_pointer(&seat->orders, g_free);
            db_seat_save(db, seat);
            g_string_append_printf(
                log, "The orders of %s were unreadable, and must be sent again.\n", power);
        }
    }
}

static bool mend_rows(Judge *judge, int64_t id, GString *log, GError **error)
{
    g_autoptr(Game) game = game_read_rows(judge, id, error);
    if (!game)
        return false;
    mend_settings(judge->db, game->row, log);
    if (!mend_turns(game, log, error))
        return false;
    mend_seats(game, log);
    return true;
}

bool repair_game(Judge *judge, int64_t id, GString *log, GError **error)
{
    Game *game = mend_rows(judge, id, log, error) ? game_try(judge, id, error) : NULL;
    if (!game) {
        g_prefix_error(error, "it cannot be mended, so restore a backup: ");
        return false;
    }
    if (log->len && game->row->state == GAME_RUNNING)
        deadlines_start_over(game);
    if (log->len)
        notice_send(game, &(Notice){.name = "keeper/repaired", .to = ROLE_ANY}, "running",
                    FLAG(game->row->state == GAME_RUNNING), NULL);
    else if (game->row->wake_at != timer_next(game))
        g_string_append(log, "Its clock is running again.\n");
    return true;
}
