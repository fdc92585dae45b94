#include "judge/rulesets/diplomacy/play.h"

#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomat/language.h"
#include "adjudicator/diplomat/negotiate.h"
#include "judge/base/error.h"
#include "judge/base/thinking.h"
#include "judge/rulesets/diplomacy/rules.h"
#include "judge/rulesets/diplomacy/talk.h"

/* More computers than a standard game has share so much time, to keep a turn quick. */
enum { CROWD = 7, CROWD_MILLISECONDS = 1000 };

typedef struct {
    const SeatView *view;
    DipRecord *record;
    DipPlayer *player;
    Rng *rng;
    GArray *said;       /* DipMessages */
    SideSet heard_from; /* whoever wrote */
    SideSet puzzling;   /* whoever wrote something that it could not read */
} Sitting;

static int thinking_time(const SeatView *view)
{
    int computers = __builtin_popcountll(view->setup.computers);
    return computers > CROWD ? MIN(view->milliseconds, CROWD_MILLISECONDS / computers)
                             : view->milliseconds;
}

/* The game so far, ending in the position as the turn has it, with the master's house rules. */
static DipRecord *read_game(const SeatView *view, GError **error)
{
    g_autoptr(Turn) turn = diplomacy_ruleset.open(&view->setup, error);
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

static bool hear_remark(Sitting *sitting, const Remark *remark, const DipEffort *effort)
{
    const DipVariant *variant = sitting->record->variant;
    if (remark->side < 0 || remark->side >= variant->power_count)
        return false;
    g_autoptr(GArray) messages = g_array_new(FALSE, FALSE, sizeof(DipMessage));
    int unread = dip_press_parse(variant, (DipPower)remark->side, (DipPower)sitting->view->side,
                                 remark->text, messages);
    sitting->heard_from |= SIDE_BIT(remark->side);
    if (unread || messages->len == 0)
        sitting->puzzling |= SIDE_BIT(remark->side);
    bool changed = false;
    for (guint i = 0; i < messages->len; i++) {
        const DipMessage *message = &g_array_index(messages, DipMessage, i);
        /* It makes no deal that it cannot tell the other of. */
        if (message->act != DIP_PROPOSE || (sitting->view->may_write_to & SIDE_BIT(remark->side)))
            changed |= dip_player_hear(sitting->player, sitting->record, message, effort,
                                       sitting->rng, sitting->said);
    }
    return changed;
}

/* Returns whether its orders have to be made, or made again. */
static bool talk(Sitting *sitting)
{
    const SeatView *view = sitting->view;
    Thinking thinking;
    DipEffort effort = thinking_start(&thinking, thinking_time(view));
    bool changed = !view->heard || view->heard->len == 0;
    for (guint i = 0; view->heard && i < view->heard->len; i++)
        changed |= hear_remark(sitting, view->heard->pdata[i], &effort);
    dip_player_speak(sitting->player, sitting->record, view->may_write_to, &effort, sitting->rng,
                     sitting->said);
    return changed || !dip_player_has_ordered(sitting->player, sitting->record);
}

static void add_help_for_person(const Sitting *sitting, int side, bool proposes, Page *page)
{
    if (sitting->heard_from & SIDE_BIT(side)) {
        g_autoptr(GArray) deals = g_array_new(FALSE, FALSE, sizeof(DipDeal));
        dip_player_deals(sitting->player, sitting->record, (DipPower)side, deals);
        page_break(page);
        talk_add_deals(page, sitting->record->variant, deals);
    }
    if (page->text->len == 0)
        return;
    page_break(page);
    page_add(page, sitting->puzzling & SIDE_BIT(side) ? "diplomat/puzzled" : "diplomat/label",
             "proposes", FLAG(proposes), NULL);
}

static char *letter_to(const Sitting *sitting, int side)
{
    g_autoptr(Page) page = page_new(sitting->view->templates);
    bool proposes = false;
    for (guint i = 0; i < sitting->said->len; i++) {
        const DipMessage *message = &g_array_index(sitting->said, DipMessage, i);
        if (message->party == side) {
            talk_add_message(page, sitting->record->variant, message);
            proposes |= message->act == DIP_PROPOSE;
        }
    }
    if (!(sitting->view->setup.computers & SIDE_BIT(side)))
        add_help_for_person(sitting, side, proposes, page);
    return page->text->len ? g_strdup(page->text->str) : NULL;
}

static GPtrArray *write_letters(const Sitting *sitting)
{
    GPtrArray *letters = g_ptr_array_new_with_free_func(remark_free);
    for (int side = 0; side < sitting->record->variant->power_count; side++) {
        Remark remark = {side, NULL};
        if (sitting->view->may_write_to & SIDE_BIT(side))
            remark.text = letter_to(sitting, side);
        if (remark.text)
            g_ptr_array_add(letters, g_memdup2(&remark, sizeof remark));
    }
    return letters;
}

static char *write_orders(const Sitting *sitting)
{
    Thinking thinking;
    DipEffort effort = thinking_start(&thinking, thinking_time(sitting->view));
    DipOrder orders[DIP_MAX_PROVINCES];
    size_t count =
        dip_player_orders(sitting->player, sitting->record, &effort, sitting->rng, orders);
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < count; i++) {
        dip_order_print(text, sitting->record->variant, &orders[i]);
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
    g_autoptr(GArray) said = g_array_new(FALSE, FALSE, sizeof(DipMessage));
    Sitting sitting = {.view = view, .record = record, .player = player, .rng = rng, .said = said};

    play->orders = talk(&sitting) ? write_orders(&sitting) : NULL;
    play->said = write_letters(&sitting);
    play->accepts_draw = dip_player_accepts_draw(player, record);
    play->memory = dip_player_save(player, record->variant);
    return true;
}
