#include "judge/game/views.h"

#include "db/history.h"
#include "judge/game/secrecy.h"

View *view_now(const Game *game, const Seat *reader)
{
    return view_new(game->turn, NULL, viewpoint_of(game, reader));
}

View *view_from(const Game *game, const TurnRow *row, Viewpoint viewpoint)
{
    if (!row->orders)
        return view_new(game->turn, NULL, viewpoint);
    GError *damage = NULL;
    g_autoptr(Turn) next = NULL;
    g_autoptr(Turn) played = turn_replay(game, row, &next, &damage);
    if (played)
        return view_new(played, next, viewpoint);
    db_fail(game->judge->db, damage);
    return NULL;
}

View *view_of_turn(const Game *game, const TurnRow *row, const Seat *reader)
{
    return view_from(game, row, viewpoint_of(game, reader));
}

GPtrArray *view_history(const Game *game, const Seat *reader)
{
    Db *db = game->judge->db;
    if (game->turn->has_secrets && !is_in_the_dark(game, reader))
        return db_history_of_side(db, game->row->id, HISTORY_WHOLE_COPY);
    if (game->turn->has_secrets && reader && seat_side(game, reader))
        return db_history_of_side(db, game->row->id, reader->side);
    return db_history(db, game->row->id);
}

void view_keep_copies(const Game *game, int64_t entry_id, ReportWriter write, const void *data)
{
    Viewpoint reader = viewpoint_of(game, NULL);
    for (int side = NO_SIDE; game->turn->has_secrets && side < game->turn->side_count; side++) {
        reader.side = side;
        reader.sees_board = side == NO_SIDE;
        g_autoptr(Page) page = page_new(game->judge->templates);
        write(game, reader, data, page);
        db_history_add_copy(game->judge->db, entry_id,
                            reader.sees_board ? HISTORY_WHOLE_COPY : side, page->text->str);
    }
}

void view_add_position(const Game *game, const Seat *reader, Page *page)
{
    g_autoptr(View) view = view_now(game, reader);
    game->rules->describe_position(view, page);
}

void view_add_orders(const Game *game, const Seat *player, Page *page)
{
    g_autoptr(View) view = view_now(game, player);
    game->rules->describe_orders(view, page);
    view_add_breaches(game, player, NULL, page);
}

void view_add_breaches(const Game *game, const Seat *player, const char *orders, Page *page)
{
    if (!game->rules->describe_breaches)
        return;
    g_autoptr(View) view = view_now(game, player);
    g_autofree char *filed = orders ? NULL : game->rules->orders(view->turn, player->side);
    for_each_seat (seat, game)
        if (seat->computer && seat->memory && seat != player)
            game->rules->describe_breaches(view, orders ? orders : filed, seat->side, seat->memory,
                                           page);
}
