#include "judge/game/export.h"

#include "judge/game/secrecy.h"
#include "judge/game/views.h"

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

static void add_turn(const Game *game, const TurnRow *row, Viewpoint reader, GString *record)
{
    /* With nothing to hide, the stored text is the view, and no turn need be played again. */
    if (reader.sees_board || !game->turn->has_secrets) {
        g_string_append(record, row->position);
        if (row->orders)
            g_string_append_printf(record, "orders %s\n%s", row->phase, row->orders);
        return;
    }
    g_autoptr(View) view = view_from(game, row, reader);
    if (!view)
        return;
    g_autofree char *position = game->rules->position(view->turn);
    g_autofree char *seen = row->orders ? game->rules->seen_lines(view->turn) : NULL;
    g_string_append_printf(record, "%s%s", position, seen ? seen : "");
}

char *export_record(const Game *game, Viewpoint reader)
{
    GString *record = g_string_new(NULL);
    g_string_printf(record, "game %s\nvariant %s\n", game->row->name, game->row->variant);
    add_players(game, record);
    g_autoptr(GPtrArray) turns = db_turns(game->judge->db, game->row->id);
    for (guint i = 0; i < turns->len; i++)
        add_turn(game, turns->pdata[i], reader, record);
    if (reader.sees_orders && game->row->state & (GAME_RUNNING | GAME_PAUSED)) {
        g_autofree char *orders = turn_orders_text(game->turn);
        g_string_append_printf(record, "pending %s\n%s", game->turn->phase, orders);
    }
    add_result(game, record);
    return g_string_free(record, FALSE);
}
