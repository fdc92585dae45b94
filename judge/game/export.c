#include "judge/game/export.h"

#include "judge/game/secrecy.h"
#include "judge/play/turns.h"

static void add_players(const Game *game, GString *record)
{
    if (!game_has_started(game) || !may_know_players(game, NULL))
        return;
    for (int side = 0; side < game->turn->side_count; side++) {
        const Seat *seat = game_player(game, side);
        g_autofree char *name = shown_address(game, NULL, seat);
        g_autofree char *holder = seeming_holder(game, NULL, seat);
        if (holder || seems_a_computer(game, NULL, seat))
            g_string_append_printf(record, "player %s: %s\n", game->turn->sides[side].name,
                                   g_strdelimit(name, "#", '_'));
    }
}

static void add_result(const Game *game, GString *record)
{
    SideSet winners = game->row->winners;
    if (!winners)
        return;
    bool alone = (winners & (winners - 1)) == 0;
    g_string_append(record, alone ? "result solo" : "result draw");
    for (int side = 0; side < game->turn->side_count; side++)
        if (winners & SIDE_BIT(side))
            g_string_append_printf(record, " %s", game->turn->sides[side].name);
    g_string_append_c(record, '\n');
}

/* A penny machine's seed gives away its guesses, so the public sees it only after the game. */
static void add_position(const Game *game, const char *position, ExportScope scope, GString *record)
{
    bool hidden = scope == EXPORT_PUBLIC && game->rules->small && game->row->state != GAME_OVER;
    const char *seed = hidden ? strstr(position, "\nseed ") : NULL;
    g_string_append_len(record, position, seed ? seed - position : -1);
    if (seed)
        g_string_append(record, seed + 1 + strcspn(seed + 1, "\n"));
}

char *export_record(const Game *game, ExportScope scope)
{
    GString *record = g_string_new(NULL);
    g_string_printf(record, "game %s\nvariant %s\n", game->row->name, game->row->variant);
    add_players(game, record);
    g_autoptr(GPtrArray) turns = db_turns(game->judge->db, game->row->id);
    for (guint i = 0; i < turns->len; i++) {
        const TurnRow *turn = turns->pdata[i];
        add_position(game, turn->position, scope, record);
        if (turn->orders)
            g_string_append_printf(record, "orders %s\n%s", turn->phase, turn->orders);
    }
    if (scope == EXPORT_WITH_PENDING && game->row->state & (GAME_RUNNING | GAME_PAUSED)) {
        g_autofree char *orders = turn_orders_text(game->turn);
        g_string_append_printf(record, "pending %s\n%s", game->turn->phase, orders);
    }
    add_result(game, record);
    return g_string_free(record, FALSE);
}
