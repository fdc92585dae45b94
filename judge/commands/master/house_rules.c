/* The master's settings for the board, and for how the game is won. */
#include "db/tournament.h"
#include "judge/base/boards.h"
#include "judge/base/error.h"
#include "judge/commands/master/settings.h"
#include "judge/commands/values.h"
#include "judge/game/setup.h"
#include "judge/play/turns.h"

enum { LAST_YEAR = 9999 };

static void refuse_variant(Request *request, const GError *error)
{
    if (g_error_matches(error, JUDGE_ERROR, JUDGE_ERROR_USAGE)) {
        request_refuse(request, "settings/variant-too-small", NULL);
        return;
    }
    /* The error may name a path on this machine, so only the keeper reads it. */
    if (!g_error_matches(error, JUDGE_ERROR, JUDGE_ERROR_MISSING))
        g_message("%s", error->message);
    g_auto(GStrv) boards = boards_names(request->judge->config->home);
    g_autofree char *list = g_strjoinv(", ", boards);
    request_refuse(request, "settings/bad-choice", "choices", list, NULL);
}

static void set_variant(Request *request, const Args *args)
{
    Game *game = request->game;
    const Ruleset *rules = ruleset_named(args->text);
    if (rules && rules->solitaire) {
        request_refuse(request, "pennies/only_by_play", NULL);
        return;
    }
    bool same = is_word(args->text, game->row->variant);
    bool begun = db_rounds_begun(request->judge->db, game->row->id) > 0;
    if (game_is_tournament(game) && !same && (begun || (rules && !rules->board))) {
        request_refuse(request, begun ? "tournament/board-is-fixed" : "tournament/needs-a-board",
                       NULL);
        return;
    }
    g_autoptr(GError) error = NULL;
    if (!same && !game_set_variant(game, args->text, &error)) {
        refuse_variant(request, error);
        return;
    }
    request_note_change(request);
    if (!same && game_count_seats(game, ROLE_PLAYER))
        setting_note_effect(request, "settings/preferences-cleared");
}

static void change_rules(Request *request, HouseRules change)
{
    game_set_house_rules(request->game, change);
    request_note_change(request);
}

static void set_builds(Request *request, const Args *args)
{
    change_rules(request, (HouseRules){.builds = *(const BuildRule *)args->command->data});
}

static void set_centers(Request *request, const Args *args)
{
    int most = request->game->turn->center_count;
    int centers;
    if (value_whole(request, args->text, 1, most, &centers))
        change_rules(request, (HouseRules){.centers_to_win = centers});
}

static void set_minor_victory(Request *request, const Args *args)
{
    const Turn *turn = request->game->turn;
    int centers = -1;
    if (!turn->has_minor_powers)
        request_refuse(request, "settings/no-minor-powers", NULL);
    else if (is_word(args->text, "OFF") ||
             value_whole(request, args->text, 2, turn->center_count, &centers))
        change_rules(request, (HouseRules){.minor_victory = centers});
}

static void set_end_year(Request *request, const Args *args)
{
    const Turn *turn = request->game->turn;
    int soonest = turn->year + turn_is_past_year(turn, turn->year);
    if (value_whole(request, args->text, soonest, LAST_YEAR, &request->game->settings.end_year))
        request_note_change(request);
}

static void clear_end_year(Request *request, const Args *args G_GNUC_UNUSED)
{
    request->game->settings.end_year = 0;
    request_note_change(request);
}

#define BUILDS(rule)                                                                               \
    .traits = DIPLOMACY_ONLY, .run = set_builds, .data = &(const BuildRule)                        \
    {                                                                                              \
        rule                                                                                       \
    }

const Command house_rule_commands[] = {
    {EARLY_SETTING("VARIANT name", "variant"), .traits = COSTLY, .run = set_variant},
    {EARLY_SETTING("HOME CENTERS", "home-centers"), BUILDS(BUILDS_AT_HOME)},
    {EARLY_SETTING("ANY CENTER", "any-center"), BUILDS(BUILDS_ANYWHERE)},
    {SETTING("CENTERS number", "centers"), .traits = DIPLOMACY_ONLY | COSTLY, .run = set_centers},
    {SETTING("MINOR VICTORY number/off", "minor-victory"), .traits = DIPLOMACY_ONLY | COSTLY,
     .run = set_minor_victory},
    {SETTING("END YEAR year", "end-year"), .traits = DIPLOMACY_ONLY, .run = set_end_year},
    {SETTING("NO END YEAR", "no-end-year"), .traits = DIPLOMACY_ONLY, .run = clear_end_year},
    {0},
};
