/* `judge standings` and `judge ladder`. What they print may be published. */
#include <json-glib/json-glib.h>
#include <stdio.h>

#include "judge/cli/keeper/games.h"
#include "judge/club/careers.h"
#include "judge/club/standings.h"
#include "judge/game/names.h"
#include "judge/game/scores.h"
#include "judge/play/transaction.h"

static void print_json(JsonObject *object)
{
    g_autoptr(JsonNode) root = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(root, object);
    g_autofree char *text = json_to_string(root, TRUE);
    puts(text);
}

static JsonObject *person_json(Db *db, const char *address, int rank)
{
    JsonObject *object = json_object_new();
    g_autofree char *name = name_of_person(db, address);
    json_object_set_string_member(object, "address", address);
    json_object_set_string_member(object, "name", name);
    json_object_set_int_member(object, "rank", rank);
    return object;
}

static JsonObject *outing_json(const Tournament *tournament, const Outing *outing)
{
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "game", outing->board->row->name);
    json_object_set_string_member(object, "power", outing->board->turn->sides[outing->side].name);
    json_object_set_int_member(object, "centers", outing->centers);
    json_object_set_double_member(object, "score", outing->score);
    json_object_set_boolean_member(object, "best", outing_is_best(tournament, outing));
    return object;
}

static JsonObject *competitor_json(const Tournament *tournament, const Competitor *one)
{
    JsonObject *object = person_json(tournament->game->judge->db, one->address, one->rank);
    json_object_set_double_member(object, "score", one->score);
    json_object_set_int_member(object, "byes", one->byes);
    JsonArray *games = json_array_new();
    for (guint i = 0; i < one->outings->len; i++)
        json_array_add_object_element(
            games, outing_json(tournament, &g_array_index(one->outings, Outing, i)));
    json_object_set_array_member(object, "games", games);
    return object;
}

static JsonArray *rounds_json(const Tournament *tournament)
{
    JsonArray *rounds = json_array_new();
    for (int round = 1; round <= tournament->rounds_begun; round++) {
        JsonArray *names = json_array_new();
        for (guint i = 0; i < tournament->boards->len; i++) {
            const BoardRow *row = tournament->boards->pdata[i];
            const Game *board = row->round == round ? tournament_board(tournament, row) : NULL;
            if (board)
                json_array_add_string_element(names, board->row->name);
        }
        json_array_add_array_element(rounds, names);
    }
    return rounds;
}

static JsonObject *standings_json(const Tournament *tournament)
{
    const Game *game = tournament->game;
    bool shown = tournament_shows_players(tournament, NULL);
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "tournament", game->row->name);
    json_object_set_string_member(object, "scoring", score_system_name(game_scoring(game)));
    json_object_set_int_member(object, "planned_rounds", game->settings.rounds);
    json_object_set_boolean_member(object, "final", tournament_is_decided(tournament));
    json_object_set_boolean_member(object, "hidden", !shown);
    json_object_set_array_member(object, "rounds", rounds_json(tournament));
    JsonArray *players = json_array_new();
    for (guint i = 0; shown && i < tournament->competitors->len; i++)
        json_array_add_object_element(
            players, competitor_json(tournament, tournament->competitors->pdata[i]));
    json_object_set_array_member(object, "players", players);
    return object;
}

static bool print_standings(Game *game, void *as_json, GError **error)
{
    Game *whole = tournament_around(game);
    if (!whole)
        return fail(error, JUDGE_ERROR_MISSING,
                    "'%s' is no tournament; `judge status %s --json` has its scores",
                    game->row->name, game->row->name);
    g_autoptr(Tournament) tournament = tournament_read(whole);
    if (*(gboolean *)as_json) {
        print_json(standings_json(tournament));
        return true;
    }
    g_autoptr(Page) page = page_new(game->judge->templates);
    standings_write(tournament, &(StandingsView){.addresses = true}, page);
    fputs(page->text->str, stdout);
    return true;
}

static bool run_standings(Invocation *call, GError **error)
{
    gboolean as_json = FALSE;
    const GOptionEntry options[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print JSON", NULL},
        {0},
    };
    return cli_parse(call, options, 1, 1, error) &&
           cli_with_game(call, call->args[0], false, print_standings, &as_json, error);
}

const Subcommand standings_subcommand = {
    .name = "standings",
    .arguments = "NAME",
    .summary = "Print a tournament's standings and boards",
    .details = "While a gunboat tournament's players are a secret, it lists none of them.",
    .run = run_standings,
};

static JsonObject *ladder_json(Db *db, const Ladder *ladder)
{
    JsonArray *players = json_array_new();
    for (guint i = 0; i < ladder->ranked; i++) {
        const Career *career = ladder->careers->pdata[i];
        JsonObject *player = person_json(db, career->address, career->rank);
        json_object_set_double_member(player, "rating", career->rating);
        json_object_set_int_member(player, "games", career->rated_games);
        json_array_add_object_element(players, player);
    }
    JsonObject *object = json_object_new();
    json_object_set_array_member(object, "players", players);
    return object;
}

static void print_ladder(Judge *judge, void *as_json)
{
    g_autoptr(Ladder) ladder = ladder_read(judge);
    if (*(gboolean *)as_json) {
        print_json(ladder_json(judge->db, ladder));
        return;
    }
    g_autoptr(Facts) facts = facts_new();
    g_autoptr(Page) page = page_new(judge->templates);
    ladder_add_facts(judge, ladder, G_MAXUINT, facts);
    page_add_facts(page, "rating/ladder", facts);
    fputs(page->text->str, stdout);
}

static bool run_ladder(Invocation *call, GError **error)
{
    gboolean as_json = FALSE;
    const GOptionEntry options[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print JSON", NULL},
        {0},
    };
    g_autoptr(Judge) judge =
        cli_parse(call, options, 0, 0, error) ? judge_open(call->home, error) : NULL;
    return judge && judge_look(judge, print_ladder, &as_json, error);
}

const Subcommand ladder_subcommand = {
    .name = "ladder",
    .arguments = "",
    .summary = "Print every rated player, best first",
    .run = run_ladder,
};
