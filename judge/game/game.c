#include "judge/game/game.h"

#include "db/tournament.h"
#include "judge/base/error.h"

void game_free(Game *game)
{
    turn_free(game->turn);
    turn_row_free(game->turn_row);
    g_clear_pointer(&game->seats, g_ptr_array_unref);
    settings_clear(&game->settings);
    game_row_free(game->row);
    g_free(game->board);
    g_free(game);
}

TurnSetup game_turn_setup(const Game *game, const TurnRow *row)
{
    TurnSetup setup = {.game = game->row->name,
                       .number = row->number,
                       .board = game->board,
                       .position = row->position};
    for_each_seat (seat, game)
        if (seat->computer && seat->side >= 0 && seat->side < MAX_SIDES)
            setup.computers |= SIDE_BIT(seat->side);
    return setup;
}

Turn *game_open_turn(const Game *game, const TurnRow *row, GError **error)
{
    TurnSetup setup = game_turn_setup(game, row);
    return game->rules->open(&setup, error);
}

Turn *turn_replay(const Game *game, const TurnRow *row, Turn **next, GError **error)
{
    g_autoptr(Turn) turn = game_open_turn(game, row, error);
    if (!turn || !turn_restore_orders_text(turn, row->filed ? row->filed : "", error))
        return NULL;
    *next = game->rules->resolve(turn, NULL);
    return g_steal_pointer(&turn);
}

static bool load_seats(Game *game, GError **error)
{
    SideSet seated = 0;
    for_each_seat (seat, game) {
        if (seat->side == NO_SIDE && !(seat->role == ROLE_PLAYER && game_has_started(game)))
            continue;
        if (seat->side < 0 || seat->side >= game->turn->side_count || seated & SIDE_BIT(seat->side))
            return fail(error, JUDGE_ERROR_DATA, "a seat has no power of its own");
        seated |= SIDE_BIT(seat->side);
        if (seat->orders &&
            !game->rules->restore_orders(game->turn, seat->side, seat->orders, error))
            return false;
    }
    if (game_has_started(game) && __builtin_popcountll(seated) != game->turn->side_count)
        return fail(error, JUDGE_ERROR_DATA, "a power has no seat");
    return true;
}

Game *game_read_rows(Judge *judge, int64_t id, GError **error)
{
    GameRow *row = db_game(judge->db, id);
    if (!row)
        return NULL;
    g_autoptr(Game) game = g_new(Game, 1);
    *game = (Game){.judge = judge,
                   .row = row,
                   .rules = ruleset_named(row->ruleset),
                   .board = db_board_text(judge->db, row->board_id),
                   .seats = db_seats(judge->db, id)};
    if (game->rules && (game->board || !game->rules->board))
        return g_steal_pointer(&game);
    fail(error, JUDGE_ERROR_DATA, "game '%s' is damaged: its rules or board are missing",
         row->name);
    return NULL;
}

static bool load(Game *game, GError **error)
{
    game->turn_row = db_turn_last(game->judge->db, game->row->id);
    if (!game->turn_row)
        return fail(error, JUDGE_ERROR_DATA, "it has no turns");
    if (!settings_from_text(game->row->settings, &game->settings, error))
        return false;
    game->turn = game_open_turn(game, game->turn_row, error);
    return game->turn && load_seats(game, error);
}

Game *game_keep(Game *game)
{
    g_hash_table_insert(game->judge->games, &game->row->id, game);
    return game;
}

Game *game_try(Judge *judge, int64_t id, GError **error)
{
    Game *known = g_hash_table_lookup(judge->games, &id);
    g_autoptr(Game) game = known ? NULL : game_read_rows(judge, id, error);
    if (!game)
        return known;
    g_autoptr(GError) damage = NULL;
    if (load(game, &damage))
        return game_keep(g_steal_pointer(&game));
    fail(error, JUDGE_ERROR_DATA, "game '%s' is damaged: %s", game->row->name, damage->message);
    return NULL;
}

Game *game_try_listed(Judge *judge, int64_t id)
{
    Game *known = g_hash_table_lookup(judge->games, &id);
    if (known)
        return known->settings.listed ? known : NULL;
    g_autoptr(GameRow) row = db_game(judge->db, id);
    g_auto(Settings) settings = {0};
    bool listed = row && settings_from_text(row->settings, &settings, NULL) && settings.listed;
    return listed ? game_try(judge, id, NULL) : NULL;
}

Game *game_with_id(Judge *judge, int64_t id)
{
    GError *damage = NULL;
    Game *game = game_try(judge, id, &damage);
    if (damage)
        db_fail(judge->db, damage);
    return game;
}

Game *game_named(Judge *judge, const char *name)
{
    return game_with_id(judge, db_game_id(judge->db, name));
}

void game_save(Game *game, Time wake_at)
{
    Db *db = game->judge->db;
    g_free(game->row->settings);
    game->row->settings = settings_to_text(&game->settings);
    game->row->wake_at = wake_at;
    db_game_save(db, game->row);
    for_each_seat (seat, game)
        db_seat_save(db, seat);
}

void game_put_turn(Game *game, Turn *turn)
{
    turn_free(game->turn);
    turn_row_free(game->turn_row);
    game->turn = turn;
    game->turn_row = g_new(TurnRow, 1);
    *game->turn_row = (TurnRow){.game_id = game->row->id,
                                .number = turn->number,
                                .phase = g_strdup(turn->phase),
                                .position = turn->rules->position(turn)};
    db_turns_undo(game->judge->db, game->row->id, turn->number);
    db_turn_save(game->judge->db, game->turn_row);
}

Seat *game_player(const Game *game, int side)
{
    for_each_seat (seat, game)
        if (seat->side == side && side != NO_SIDE)
            return seat;
    return NULL;
}

Seat *game_seat_with_id(const Game *game, int64_t id)
{
    for_each_seat (seat, game)
        if (seat->id == id)
            return seat;
    return NULL;
}

Seat *game_seat_at(const Game *game, const char *address, unsigned roles)
{
    for_each_seat (seat, game)
        if (seat->role & roles && seat->address && g_strcmp0(seat->address, address) == 0)
            return seat;
    return NULL;
}

int game_count_seats(const Game *game, unsigned roles)
{
    int count = 0;
    for_each_seat (seat, game)
        count += (seat->role & roles) != 0;
    return count;
}

bool game_is_tournament(const Game *game)
{
    return game->settings.rounds > 0;
}

bool game_takes_entries(const Game *tournament)
{
    return tournament->row->state == GAME_FORMING &&
           game_count_seats(tournament, ROLE_PLAYER) < MOST_ENTRANTS &&
           db_rounds_begun(tournament->judge->db, tournament->row->id) <
               tournament->settings.rounds;
}

int game_players_needed(const Game *game)
{
    return game_is_tournament(game) ? 0
                                    : game->turn->side_count - game_count_seats(game, ROLE_PLAYER);
}

bool game_is_full(const Game *game)
{
    return !game_is_tournament(game) && game_players_needed(game) <= 0;
}

bool game_has_started(const Game *game)
{
    return game->row->started_at != 0;
}

bool game_is_solitary(const Game *game)
{
    return game->settings.casual && !game_count_seats(game, ROLE_MASTER);
}

bool game_shows_deadline(const Game *game)
{
    return game->board || !game->settings.casual;
}

GTimeZone *game_zone(const Game *game)
{
    GTimeZone *zone = game->settings.timezone ? zone_find(game->settings.timezone) : NULL;
    return zone ? zone : g_time_zone_ref(game->judge->zone);
}
