#include "judge/rulesets/diplomacy/guesswork.h"

#include "adjudicator/diplomat/guess.h"
#include "judge/rulesets/diplomacy/play.h"
#include "judge/rulesets/diplomacy/turn.h"

static char *guessed_position(const Turn *turn, Rng *rng)
{
    DipPosition guess;
    dip_guess_position(&diplomacy_step(turn)->position, rng, &guess);
    GString *text = g_string_new(NULL);
    dip_position_print(text, &guess);
    return g_string_free(text, FALSE);
}

/* It makes no deals: it would speak of units that it had only guessed at, and could not see
 * whether a promise was kept. Whoever writes is told so. */
static void decline_to_talk(const SeatView *view, GPtrArray *said)
{
    SideSet unanswered = view->may_write_to & ~view->setup.computers;
    for (guint i = 0; view->heard && i < view->heard->len; i++) {
        int side = ((const Remark *)view->heard->pdata[i])->side;
        if (side < 0 || side >= MAX_SIDES || !(unanswered & SIDE_BIT(side)))
            continue;
        unanswered &= ~SIDE_BIT(side);
        g_autoptr(Page) page = page_new(view->templates);
        page_add_wrapped(page, "hidden/no-deals", NULL);
        Remark answer = {side, g_strdup(page->text->str)};
        g_ptr_array_add(said, g_memdup2(&answer, sizeof answer));
    }
}

bool diplomacy_play_by_sight(const SeatView *view, Rng *rng, Play *play, GError **error)
{
    g_autoptr(Turn) turn = diplomacy_open(&view->setup, error);
    if (!turn || !turn->has_secrets)
        return turn && diplomacy_play(view, rng, play, error);
    g_autofree char *guess = guessed_position(turn, rng);
    SeatView alone = *view;
    alone.setup.position = guess;
    alone.record = NULL;
    alone.heard = NULL;
    alone.may_write_to = 0;
    if (!diplomacy_play(&alone, rng, play, error))
        return false;
    decline_to_talk(view, play->said);
    return true;
}
