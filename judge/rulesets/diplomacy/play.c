#include "judge/rulesets/diplomacy/play.h"

#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomat/negotiate.h"
#include "judge/base/error.h"
#include "judge/base/thinking.h"
#include "judge/rulesets/diplomacy/letters.h"
#include "judge/rulesets/diplomacy/talk.h"
#include "judge/rulesets/diplomacy/turn.h"

/* More computers than a standard game has share so much time, to keep a turn quick. */
enum { CROWD = 7, CROWD_MILLISECONDS = 1000 };

static int thinking_time(const SeatView *view)
{
    int computers = __builtin_popcountll(view->setup.computers);
    return computers > CROWD ? MIN(view->milliseconds, CROWD_MILLISECONDS / computers)
                             : view->milliseconds;
}

/* The game so far, ending in the position as the turn has it, with the master's house rules. */
static DipRecord *read_game(const SeatView *view, GError **error)
{
    g_autoptr(Turn) turn = diplomacy_open(&view->setup, error);
    if (!turn)
        return NULL;
    DipVariant *variant = diplomacy_variant(turn);
    DipPosition now = diplomacy_step(turn)->position;
    g_autoptr(DipRecord) record =
        view->record ? dip_record_parse(variant, view->record, NULL) : NULL;
    /* Without the past it plays on, knowing less. */
    if (!record || !dip_position_equal(&dip_record_last(record)->position, &now))
        return dip_record_new(NULL, variant, &now);
    dip_record_last(record)->position = now;
    return g_steal_pointer(&record);
}

static char *write_orders(const SeatView *view, const DipRecord *record, DipPlayer *player,
                          Rng *rng)
{
    Thinking thinking;
    DipEffort effort = thinking_start(&thinking, thinking_time(view));
    DipOrder orders[DIP_MAX_PROVINCES];
    size_t count = dip_player_orders(player, record, &effort, rng, orders);
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < count; i++) {
        dip_order_print(text, record->variant, &orders[i]);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

bool diplomacy_play(const SeatView *view, Rng *rng, Play *play, GError **error)
{
    DipPlayerKind kind = DIP_PLAYER_DIPLOMAT;
    if (view->level && *view->level && !dip_player_find(view->level, &kind))
        return fail(error, JUDGE_ERROR_DATA, "there is no computer player '%s'", view->level);
    g_autoptr(DipRecord) record = read_game(view, error);
    if (!record)
        return false;
    g_autoptr(DipPlayer) player = dip_player_new(kind, (DipPower)view->side);
    dip_player_restore(player, record->variant, view->memory ? view->memory : "");

    Thinking thinking;
    DipEffort effort = thinking_start(&thinking, thinking_time(view));
    bool changed = !view->heard || view->heard->len == 0;
    play->said = letters_exchange(view, record, player, &effort, rng, &changed);
    if (changed || !dip_player_has_ordered(player, record))
        play->orders = write_orders(view, record, player, rng);
    else
        play->orders = NULL;
    play->accepts_draw = dip_player_accepts_draw(player, record);
    play->memory = dip_player_save(player, record->variant);
    return true;
}
