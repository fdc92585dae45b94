/* How a tournament is run, and how any game is scored. */
#include "db/tournament.h"
#include "judge/commands/master/settings.h"
#include "judge/commands/values.h"
#include "judge/game/scores.h"

enum { HIGHEST_BYE_SCORE = 100000 };

static void set_scoring(Request *request, const Args *args)
{
    ScoreSystem system;
    if (!score_system_find(args->text, &system)) {
        request_refuse(request, "tournament/no-such-system", "systems", SCORE_SYSTEM_NAMES, NULL);
    } else if (!game_suits_scoring(request->game, system)) {
        request_refuse(request, "tournament/unsuitable", "system", score_system_name(system), NULL);
    } else {
        request->game->settings.scoring = system;
        request_note_change(request);
    }
}

static void set_rounds(Request *request, const Args *args)
{
    Game *game = request->game;
    int begun = db_rounds_begun(request->judge->db, game->row->id), rounds;
    if (!value_whole(request, args->text, 1, MOST_ROUNDS, &rounds))
        return;
    if (rounds < begun || rounds < game->settings.best) {
        request_refuse(request, "tournament/too-few-rounds", "begun",
                       rounds < begun ? DIGITS(begun) : "", "best", DIGITS(game->settings.best),
                       NULL);
        return;
    }
    game->settings.rounds = rounds;
    db_tournament_set_due(request->judge->db, game->row->id, true); /* it may now be decided */
    request_note_change(request);
}

static void set_best(Request *request, const Args *args)
{
    Settings *settings = &request->game->settings;
    int best = 0;
    if (!is_word(args->text, "ALL") &&
        !value_whole(request, args->text, 1, settings->rounds, &best))
        return;
    settings->best = best;
    request_note_change(request);
}

static void set_short_boards(Request *request, const Args *args)
{
    int choice = value_choice(request, args->text, "REFUSE BYES COMPUTERS STANDBYS");
    if (choice < 0)
        return;
    request->game->settings.short_boards = (ShortBoards)choice;
    request_note_change(request);
}

static void set_bye_score(Request *request, const Args *args)
{
    if (value_whole(request, args->text, 0, HIGHEST_BYE_SCORE, &request->game->settings.bye_score))
        request_note_change(request);
}

#define DIRECTORS(words, topic)                                                                    \
    .syntax = "SET " words, .help = "tournament/help-" topic, .who = ROLE_MASTER,                  \
    .when = UNFINISHED, .traits = TOURNAMENT_ONLY

const Command format_commands[] = {
    {.syntax = "SET SCORING system...",
     .help = "tournament/help-scoring",
     .who = ROLE_MASTER,
     .when = UNFINISHED,
     .traits = DIPLOMACY_ONLY,
     .run = set_scoring},
    {DIRECTORS("ROUNDS number", "rounds"), .run = set_rounds},
    {DIRECTORS("BEST number/ALL", "best"), .run = set_best},
    {DIRECTORS("SHORT BOARDS refuse/byes/computers/standbys", "short"), .run = set_short_boards},
    {DIRECTORS("BYE SCORE points", "bye-score"), .run = set_bye_score},
    {0},
};
