/* The lobby: the reader's own games, those that he could join, and the rest. */
#include "db/lobby.h"
#include "db/person.h"
#include "judge/game/seats.h"
#include "judge/game/state.h"
#include "judge/web/headline.h"
#include "judge/web/routing.h"

enum { GAMES_A_SHELF = 12, GAMES_A_PAGE = 30, MOST_OWN_GAMES = 200 };

static void add_card(const Visit *visit, const Game *game, Facts *facts, const char *list)
{
    g_autoptr(Facts) card = facts_new();
    headline_add(visit, game, routing_seat(game, visit->address, ROLE_ANY), card);
    facts_set(card, "vacant", FLAG(game->settings.listed && seats_open(game)), NULL);
    g_autofree char *html = visit_fill(visit, "web/lobby/card", card);
    facts_set(facts_add_item(facts, list), "card", html, NULL);
    g_autofree char *any = g_strconcat("any_", list, NULL);
    facts_set(facts, any, FLAG(true), NULL);
}

/* Appends to `games` those that are not yet `shown`. Frees the ids. */
static void gather(const Visit *visit, GArray *ids, GHashTable *shown, GPtrArray *games)
{
    for (guint i = 0; i < ids->len && games->len < MOST_OWN_GAMES; i++) {
        Game *game = game_try(visit->judge, g_array_index(ids, int64_t, i), NULL);
        if (game && g_hash_table_add(shown, game))
            g_ptr_array_add(games, game);
    }
    g_array_unref(ids);
}

/* Moves the games into a list of cards. */
static void add_cards(const Visit *visit, GPtrArray *games, Facts *facts, const char *list)
{
    g_autofree char *any = g_strconcat("any_", list, NULL);
    facts_set(facts, any, "", NULL);
    facts_list(facts, list);
    for (guint i = 0; i < games->len; i++)
        add_card(visit, games->pdata[i], facts, list);
    g_ptr_array_set_size(games, 0);
}

static bool awaits_reader(const Visit *visit, const Game *game)
{
    const Seat *seat = routing_seat(game, visit->address, ROLE_PLAYER);
    return seat && seat_side(game, seat) && game->row->state == GAME_RUNNING &&
           !seat_side(game, seat)->complete;
}

static Time due_at(const Game *game)
{
    return game->row->state == GAME_RUNNING && !game->settings.casual ? game->row->deadline
                                                                      : G_MAXINT64;
}

/* Those that wait for the reader first, and then by their deadlines. */
static int by_urgency(const void *a, const void *b, void *visit)
{
    const Game *first = *(Game *const *)a, *second = *(Game *const *)b;
    int owing = awaits_reader(visit, second) - awaits_reader(visit, first);
    return owing ? owing : (due_at(first) > due_at(second)) - (due_at(first) < due_at(second));
}

static void add_own_games(Visit *visit, GHashTable *shown, Facts *facts)
{
    Db *db = visit->judge->db;
    g_autoptr(GPtrArray) games = g_ptr_array_new();
    g_autoptr(GPtrArray) addresses =
        visit->address ? db_person_addresses(db, visit->address) : g_ptr_array_new();
    for (guint i = 0; i < addresses->len; i++)
        gather(visit, db_games_of(db, addresses->pdata[i], ROLE_ANY), shown, games);
    g_ptr_array_sort_with_data(games, by_urgency, visit);
    add_cards(visit, games, facts, "own");
    for (guint i = 0; i < addresses->len; i++)
        gather(visit, db_lobby_finished(db, addresses->pdata[i], GAMES_A_SHELF), shown, games);
    add_cards(visit, games, facts, "finished");
}

static void show_lobby(Visit *visit)
{
    Db *db = visit->judge->db;
    g_autoptr(Facts) facts = facts_new();
    g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) games = g_ptr_array_new();
    add_own_games(visit, shown, facts);
    gather(visit, db_lobby_listed(db, GAME_FORMING, G_MAXINT64, GAMES_A_SHELF), shown, games);
    gather(visit, db_lobby_vacancies(db, GAMES_A_SHELF), shown, games);
    add_cards(visit, games, facts, "open");
    gather(visit, db_lobby_listed(db, GAME_RUNNING, G_MAXINT64, GAMES_A_SHELF), shown, games);
    add_cards(visit, games, facts, "playing");
    visit_page(visit, "web/lobby/page", facts);
}

static GameState state_named(const char *word)
{
    for (GameState state = GAME_FORMING; state <= GAME_OVER; state <<= 1)
        if (g_str_equal(word, game_state_word(state)))
            return state;
    return 0;
}

static void show_list(Visit *visit)
{
    GameState state = state_named(visit->stars[0]);
    if (!state) {
        visit_fail(visit, HTTP_NOT_FOUND);
        return;
    }
    int64_t before = g_ascii_strtoll(visit_field(visit, "before"), NULL, 10);
    GArray *ids =
        db_lobby_listed(visit->judge->db, state, before > 0 ? before : G_MAXINT64, GAMES_A_PAGE);
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "forming", "", "running", "", "paused", "", "over", "", "older",
              ids->len == GAMES_A_PAGE ? DIGITS(g_array_index(ids, int64_t, ids->len - 1)) : "",
              NULL);
    facts_set(facts, visit->stars[0], FLAG(true), NULL);
    g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) games = g_ptr_array_new();
    gather(visit, ids, shown, games);
    add_cards(visit, games, facts, "games");
    visit_page(visit, "web/lobby/list", facts);
}

const Route lobby_routes[] = {
    {"/", .get = show_lobby},
    {"/lists/*", .get = show_list},
    {0},
};
