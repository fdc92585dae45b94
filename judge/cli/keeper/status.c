/* `judge status`: the keeper's view of the games. It hides nothing but orders. */
#include <json-glib/json-glib.h>
#include <stdio.h>

#include "judge/base/date.h"
#include "judge/cli/keeper/games.h"
#include "judge/game/scores.h"
#include "judge/game/seats.h"
#include "judge/game/state.h"
#include "judge/play/transaction.h"

static const char *role_word(const Seat *seat)
{
    return seat->role == ROLE_PLAYER ? "player" : seat->role == ROLE_MASTER ? "master" : "observer";
}

static void set_text(JsonObject *object, const char *name, const char *text)
{
    if (text)
        json_object_set_string_member(object, name, text);
    else
        json_object_set_null_member(object, name);
}

static void set_time(JsonObject *object, const char *name, Time time)
{
    g_autofree char *text = time ? date_format_iso(time) : NULL;
    set_text(object, name, text);
}

static JsonObject *seat_json(const Game *game, const Seat *seat)
{
    JsonObject *object = json_object_new();
    const Side *side = seat_side(game, seat);
    set_text(object, "role", role_word(seat));
    set_text(object, "power", side ? side->name : NULL);
    set_text(object, "address", seat->address);
    set_text(object, "status",
             seat->role == ROLE_PLAYER ? seat_status_word(seat_status(game, seat)) : NULL);
    json_object_set_boolean_member(object, "computer", seat->computer != NULL);
    return object;
}

static JsonObject *scores_json(const Game *game, const Finish *finish)
{
    JsonObject *systems = json_object_new();
    for (ScoreSystem system = 0; system < SCORE_SYSTEMS; system++) {
        if (!game_suits_scoring(game, system))
            continue;
        double scores[DIP_MAX_POWERS];
        score_finish(finish, system, scores);
        JsonObject *powers = json_object_new();
        for (int side = 0; side < finish->powers; side++)
            json_object_set_double_member(powers, game->turn->sides[side].name, scores[side]);
        json_object_set_object_member(systems, score_system_name(system), powers);
    }
    return systems;
}

static void set_scores(JsonObject *object, const Game *game)
{
    Finish finish;
    json_object_set_boolean_member(object, "tournament", game_is_tournament(game));
    set_text(object, "scoring", game->board ? score_system_name(game_scoring(game)) : NULL);
    if (game_finish(game, true, &finish))
        json_object_set_object_member(object, "scores", scores_json(game, &finish));
    else
        json_object_set_null_member(object, "scores");
}

static JsonObject *game_json(const Game *game)
{
    JsonObject *object = json_object_new();
    set_text(object, "game", game->row->name);
    set_text(object, "variant", game->row->variant);
    set_text(object, "state", game_state_word(game->row->state));
    set_text(object, "phase", game->turn->phase);
    set_time(object, "deadline", game->row->deadline);
    set_time(object, "grace", game->row->grace);
    JsonArray *seats = json_array_new();
    for_each_seat (seat, game)
        json_array_add_object_element(seats, seat_json(game, seat));
    json_object_set_array_member(object, "seats", seats);
    set_scores(object, game);
    return object;
}

static void print_json(JsonNode *root)
{
    g_autofree char *text = json_to_string(root, TRUE);
    puts(text);
    json_node_unref(root);
}

static void print_line(const Game *game)
{
    bool timed = game->row->state == GAME_RUNNING;
    g_autofree char *deadline = timed ? date_format(game->row->deadline, game->judge->zone) : NULL;
    printf("%-19s %-12s %-8s %-7s %s\n", game->row->name, game->row->variant,
           game_state_word(game->row->state), game->turn->phase, timed ? deadline : "");
}

static bool print_game(Game *game, void *as_json, GError **error G_GNUC_UNUSED)
{
    if (*(gboolean *)as_json) {
        JsonNode *root = json_node_new(JSON_NODE_OBJECT);
        json_node_take_object(root, game_json(game));
        print_json(root);
        return true;
    }
    print_line(game);
    for_each_seat (seat, game) {
        g_autofree char *title = seat_title(game, seat);
        printf("  %-17s %-12s %s%s\n", title,
               seat->role == ROLE_PLAYER ? seat_status_word(seat_status(game, seat)) : "",
               seat->address ? seat->address : "", seat->computer ? "(computer)" : "");
    }
    return true;
}

static void print_games(Judge *judge, void *as_json)
{
    g_autoptr(GArray) ids = db_games_in(judge->db, ~0U);
    g_autoptr(JsonArray) games = json_array_new();
    for (guint i = 0; i < ids->len; i++) {
        g_autoptr(GError) damage = NULL;
        const Game *game = game_try(judge, g_array_index(ids, int64_t, i), &damage);
        if (damage)
            fprintf(stderr, "%s\n", damage->message);
        else if (game && *(gboolean *)as_json)
            json_array_add_object_element(games, game_json(game));
        else if (game)
            print_line(game);
        g_hash_table_remove_all(judge->games);
    }
    if (*(gboolean *)as_json)
        print_json(json_node_init_array(json_node_alloc(), games));
    else if (!ids->len)
        puts("There are no games yet.");
}

static bool run_status(Invocation *call, GError **error)
{
    gboolean as_json = FALSE;
    const GOptionEntry options[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print JSON", NULL},
        {0},
    };
    if (!cli_parse(call, options, 0, 1, error))
        return false;
    if (call->count)
        return cli_with_game(call, call->args[0], false, print_game, &as_json, error);
    g_autoptr(Judge) judge = judge_open(call->home, error);
    return judge && judge_look(judge, print_games, &as_json, error);
}

const Subcommand status_subcommand = {
    .name = "status",
    .arguments = "[GAME]",
    .summary = "List the games, or show one game's seats",
    .run = run_status,
};
