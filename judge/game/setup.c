#include "judge/game/setup.h"

#include "judge/base/boards.h"
#include "judge/base/error.h"

enum { LONGEST_NAME = 19 };

bool game_name_is_valid(const char *name)
{
    size_t length = 0;
    while (g_ascii_isalnum(name[length]))
        length++;
    return length > 0 && length <= LONGEST_NAME && !name[length] &&
           g_ascii_strcasecmp(name, "full") != 0;
}

static void adopt_variant(Game *game, const char *variant, const char *board, Turn *start)
{
    GameRow *row = game->row;
    /* Times that suited one kind of game mean nothing in another. */
    for (int kind = 0; game->rules && game->rules != start->rules && kind < PHASE_KINDS; kind++)
        game->settings.timing[kind] = timing_default((PhaseKind)kind);
    g_free(row->ruleset);
    g_free(row->variant);
    g_free(game->board);
    game->rules = start->rules;
    game->board = g_strdup(board);
    row->ruleset = g_strdup(game->rules->name);
    row->variant = g_ascii_strdown(variant, -1);
    row->board_id = board ? db_board_keep(game->judge->db, board) : 0;
    db_game_save(game->judge->db, row);
    game_put_turn(game, start);
    for (int kind = 0; game->rules->runs_at_once && kind < PHASE_KINDS; kind++)
        game->settings.timing[kind].min = game->settings.timing[kind].delay = 0;
}

bool game_set_variant(Game *game, const char *variant, GError **error)
{
    const Ruleset *rules = ruleset_named(variant);
    g_autofree char *board = NULL;
    if (!rules || rules->board) {
        rules = ruleset_named("diplomacy");
        board = boards_text(game->judge->config->home, variant, error);
        if (!board)
            return false;
    }
    TurnSetup setup = {
        .game = game->row->name, .number = 1, .board = board, .rng = &game->judge->rng};
    setup.house.hiding = game->turn ? game->turn->house.hiding : HIDING_UNCHANGED;
    g_autoptr(Turn) start = rules->open(&setup, error);
    if (!start)
        return false;
    if (game_count_seats(game, ROLE_PLAYER) > start->side_count && !game_is_tournament(game))
        return fail(error, JUDGE_ERROR_USAGE, "%s seats only %d", variant, start->side_count);

    /* Letters and promised powers meant the old board's. */
    g_clear_pointer(&game->settings.kept, g_free);
    for_each_seat (seat, game) {
        seat->side = NO_SIDE;
        g_clear_pointer(&seat->preference, g_free);
    }
    adopt_variant(game, variant, board, g_steal_pointer(&start));
    return true;
}

Game *game_create(Judge *judge, const char *name, const char *variant, GError **error)
{
    g_autoptr(Game) game = g_new(Game, 1);
    *game = (Game){.judge = judge,
                   .row = g_new(GameRow, 1),
                   .settings = settings_default(),
                   .seats = g_ptr_array_new_with_free_func((GDestroyNotify)seat_free)};
    *game->row = (GameRow){.name = g_ascii_strdown(name, -1),
                           .state = GAME_FORMING,
                           .settings = g_strdup(""),
                           .created_at = judge->now};
    return game_set_variant(game, variant, error) ? game_keep(g_steal_pointer(&game)) : NULL;
}

static void replace_turn(Game *game, const TurnSetup *setup)
{
    GError *error = NULL;
    Turn *turn = game->rules->open(setup, &error);
    if (turn)
        game_put_turn(game, turn);
    else
        db_fail(game->judge->db, error);
}

void game_set_up_again(Game *game, const char *level)
{
    TurnSetup setup = game_turn_setup(game, game->turn_row);
    setup.position = NULL;
    setup.house.hiding = game->turn->house.hiding;
    setup.rng = &game->judge->rng;
    setup.level = level;
    replace_turn(game, &setup);
}

/* Files a seat's orders again, one by one, so that only those still legal stay. */
static void refile_orders(Game *game, Seat *seat)
{
    g_autoptr(Page) refusals = page_new(game->judge->templates);
    g_auto(GStrv) orders = g_strsplit(seat->orders, "\n", -1);
    for (char **order = orders; *order; order++)
        if (**order)
            game->rules->take_order(game->turn, seat->side, *order, refusals);
    g_free(seat->orders);
    seat->orders = game->rules->orders(game->turn, seat->side);
}

void game_set_house_rules(Game *game, HouseRules change)
{
    TurnSetup setup = game_turn_setup(game, game->turn_row);
    setup.house = change;
    replace_turn(game, &setup);
    for_each_seat (seat, game)
        if (seat->orders)
            refile_orders(game, seat);
}

bool game_hides_as(const Game *game, Hiding named)
{
    Hiding hiding = game->turn->house.hiding;
    return hiding == named || (hiding_is_blind(hiding) && hiding_is_blind(named));
}
