#include "judge/actions/votes.h"

#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/game/votes.h"
#include "judge/rulesets/side_list.h"

const Permit permit_vote = {ROLE_PLAYER, IN_PLAY, DIPLOMACY_ONLY};

static const char *bar_to_conceding(const Game *game, const Seat *voter, SideSet winner)
{
    int leader = turn_leader(game->turn);
    if (!game->settings.concessions)
        return "draws/no-concessions";
    if (winner & (winner - 1))
        return "draws/to-whom";
    /* A vote for anyone else stands if the voter cannot tell, and then counts for nothing. */
    bool leads = is_in_the_dark(game, voter) || (leader != NO_SIDE && winner == SIDE_BIT(leader));
    return game->settings.dias && !leads ? "draws/not-the-leader" : NULL;
}

static Refusal *check_vote(const Actor *actor, VoteKind kind, SideSet sides)
{
    const Game *game = actor->game;
    SideSet survivors = seeming_survivors(game, actor->seat);
    if (!seat_side(game, actor->seat)->alive)
        return refusal_in(game, "draws/eliminated");
    if (sides & ~survivors) {
        g_autofree char *names = names_of(game->turn, sides & ~survivors, actor->judge->templates);
        return refusal_new("draws/not-a-survivor", "powers", names, NULL);
    }
    const char *bar = kind == VOTE_CONCEDE ? bar_to_conceding(game, actor->seat, sides)
                      : game->settings.dias && sides != survivors ? "draws/dias"
                                                                  : NULL;
    return bar ? refusal_in(game, bar) : NULL;
}

Refusal *act_vote(const Actor *actor, VoteKind kind, SideSet sides)
{
    Refusal *refusal = actor_may(actor, &permit_vote);
    if (!refusal && sides)
        refusal = check_vote(actor, kind, sides);
    if (!refusal)
        *(kind == VOTE_DRAW ? &actor->seat->draw : &actor->seat->concede) = sides;
    return refusal;
}
