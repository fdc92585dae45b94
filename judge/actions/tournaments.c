#include "judge/actions/tournaments.h"

#include "judge/club/rounds.h"
#include "judge/club/tournament.h"

const Permit round_permit = {ROLE_MASTER, GAME_FORMING, TOURNAMENT_ONLY};

Refusal *act_create_tournament(Actor *actor, const NewGame *wish)
{
    const Ruleset *rules = ruleset_named(wish->variant);
    if (rules && !rules->board)
        return refusal_new("tournament/needs-a-board", NULL);
    if (!wish->name || strlen(wish->name + (*wish->name == '?')) > LONGEST_TOURNAMENT_NAME)
        return refusal_new("tournament/long-name", "most", DIGITS(LONGEST_TOURNAMENT_NAME), NULL);
    Refusal *refusal = act_create(actor, wish);
    if (!refusal)
        tournament_found(actor->game);
    return refusal;
}

Refusal *act_start_round(const Actor *actor, Page *report)
{
    Refusal *refusal = actor_may(actor, &round_permit);
    if (refusal)
        return refusal;
    g_autoptr(Page) page = page_new(report->templates);
    if (!round_start(actor->game, page))
        return refusal_new("tournament/no-round", "reason", g_strchomp(page->text->str), NULL);
    page_break(report);
    page_add_text(report, page->text->str);
    return NULL;
}
