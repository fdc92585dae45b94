#include "judge/post/outcome.h"

#include "judge/rulesets/side_list.h"

char *outcome_words(const Game *game)
{
    const GameRow *row = game->row;
    Templates *templates = game->judge->templates;
    int count = __builtin_popcountll(row->winners);
    g_autofree char *winners = names_of(game->turn, row->winners, templates);
    const char *form = row->state == GAME_FORMING  ? "outcome/forming"
                       : row->state == GAME_PAUSED ? "outcome/paused"
                       : row->state != GAME_OVER   ? "outcome/in-play"
                       : count > 1                 ? "outcome/drawn"
                       : count                     ? "outcome/won"
                                                   : "outcome/none";
    return phrase(templates, form, "winners", winners, "phase", game->turn->phase, NULL);
}
