#include "judge/rulesets/diplomacy/letters.h"

#include "adjudicator/diplomat/negotiate.h"
#include "judge/rulesets/diplomacy/talk.h"

enum { WORDINGS = 12 }; /* a multiple of the number of ways to say each thing */

/* What one other power has written, and what is to be said to it. */
typedef struct {
    GArray *said, *replies; /* DipMessages and DipReplies */
    bool wrote, understood, puzzling, missed;
    bool dealt, wants_deals, wants_lesson;
} Correspondent;

typedef struct {
    const SeatView *view;
    const DipRecord *record;
    DipPlayer *player;
    const DipEffort *effort;
    Rng *rng;
    Correspondent others[DIP_MAX_POWERS];
} Sitting;

static bool is_person(const SeatView *view, int side)
{
    return !(view->setup.computers & SIDE_BIT(side));
}

static bool has_topic(const DipPress *press, DipTopic topic)
{
    for (guint i = 0; i < press->remarks->len; i++)
        if (g_array_index(press->remarks, DipRemark, i).topic == topic)
            return true;
    return false;
}

static bool hear_person(Sitting *sitting, int side, const DipPress *press)
{
    Correspondent *other = &sitting->others[side];
    bool changed = dip_player_converse(sitting->player, sitting->record, (DipPower)side, press,
                                       sitting->effort, sitting->rng, other->said, other->replies);
    other->wrote = true;
    other->understood |= press->messages->len + press->remarks->len > 0;
    other->puzzling |= press->unread > 0;
    other->missed |= press->missed;
    other->dealt |= changed && press->messages->len;
    other->wants_deals |= has_topic(press, DIP_ASKS_DEALS);
    other->wants_lesson |= has_topic(press, DIP_ASKS_HELP);
    return changed;
}

static bool hear_remark(Sitting *sitting, const Remark *remark)
{
    const SeatView *view = sitting->view;
    if (remark->side < 0 || remark->side >= sitting->record->variant->power_count ||
        remark->side == view->side)
        return false;
    g_autoptr(DipPress) press =
        dip_press_read(&dip_record_last(sitting->record)->position, (DipPower)remark->side,
                       (DipPower)view->side, remark->text);
    bool may_answer = view->may_write_to & SIDE_BIT(remark->side), changed = false;
    if (may_answer && is_person(view, remark->side))
        return hear_person(sitting, remark->side, press);
    for (guint i = 0; i < press->messages->len; i++) {
        const DipMessage *message = &g_array_index(press->messages, DipMessage, i);
        /* It makes no deal that it cannot tell the other of. */
        if (message->act != DIP_PROPOSE || may_answer)
            changed |= dip_player_hear(sitting->player, sitting->record, message, sitting->effort,
                                       sitting->rng, sitting->others[remark->side].said);
    }
    return changed;
}

static void open_talks(Sitting *sitting)
{
    g_autoptr(GArray) said = g_array_new(FALSE, FALSE, sizeof(DipMessage));
    dip_player_speak(sitting->player, sitting->record, sitting->view->may_write_to, sitting->effort,
                     sitting->rng, said);
    for (guint i = 0; i < said->len; i++) {
        const DipMessage *message = &g_array_index(said, DipMessage, i);
        g_array_append_vals(sitting->others[message->party].said, message, 1);
    }
}

/* A single deal has just been said back, and needs no list. */
static void add_standing_deals(const Sitting *sitting, int side, Page *page)
{
    g_autoptr(GArray) deals = g_array_new(FALSE, FALSE, sizeof(DipDeal));
    dip_player_deals(sitting->player, sitting->record, (DipPower)side, deals);
    if (deals->len < 2 && !sitting->others[side].wants_deals)
        return;
    page_break(page);
    talk_add_deals(page, sitting->record->variant, deals);
}

/* It says what it is in its first letter, and teaches its language at the first misunderstanding.
 */
static void add_postscript(const Sitting *sitting, int side, bool proposes, Page *page)
{
    const Correspondent *other = &sitting->others[side];
    bool lost = other->puzzling && !other->understood;
    bool teaches = (lost || other->wants_lesson) &&
                   (dip_player_teaches(sitting->player, (DipPower)side) || other->wants_lesson);
    if ((!teaches && !page->text->len) ||
        (!dip_player_meets(sitting->player, (DipPower)side) && !teaches))
        return;
    page_break(page);
    page_add(page, teaches ? "diplomat/puzzled" : "diplomat/label", "proposes", FLAG(proposes),
             NULL);
}

static void write_to_person(const Sitting *sitting, int side, Page *page)
{
    const Correspondent *other = &sitting->others[side];
    Voice voice = {page, sitting->record->variant, (DipPower)sitting->view->side,
                   rng_below(sitting->rng, WORDINGS)};
    bool proposes = false;
    for (guint i = 0; i < other->said->len; i++) {
        const DipMessage *message = &g_array_index(other->said, DipMessage, i);
        voice_add_message(&voice, message);
        proposes |= message->act == DIP_PROPOSE;
    }
    voice_add_replies(&voice, other->replies);
    if (other->understood ? other->missed : other->puzzling)
        voice_add(&voice, other->understood ? "partly_unread" : "unread");
    else if (other->wrote && !page->text->len && !other->wants_deals && !other->wants_lesson)
        voice_add(&voice, other->understood ? "noted" : "greeting");
    if (other->wants_deals || other->dealt)
        add_standing_deals(sitting, side, page);
    add_postscript(sitting, side, proposes, page);
}

static char *letter_to(const Sitting *sitting, int side)
{
    g_autoptr(Page) page = page_new(sitting->view->templates);
    const GArray *said = sitting->others[side].said;
    if (is_person(sitting->view, side))
        write_to_person(sitting, side, page);
    else
        for (guint i = 0; i < said->len; i++)
            talk_add_message(page, sitting->record->variant, &g_array_index(said, DipMessage, i));
    return page->text->len ? g_strdup(page->text->str) : NULL;
}

GPtrArray *letters_exchange(const SeatView *view, const DipRecord *record, DipPlayer *player,
                            const DipEffort *effort, Rng *rng, bool *changed)
{
    Sitting sitting = {
        .view = view, .record = record, .player = player, .effort = effort, .rng = rng};
    for (int side = 0; side < record->variant->power_count; side++) {
        sitting.others[side].said = g_array_new(FALSE, FALSE, sizeof(DipMessage));
        sitting.others[side].replies = g_array_new(FALSE, FALSE, sizeof(DipReply));
    }
    for (guint i = 0; view->heard && i < view->heard->len; i++)
        *changed |= hear_remark(&sitting, view->heard->pdata[i]);
    open_talks(&sitting);
    GPtrArray *letters = g_ptr_array_new_with_free_func(remark_free);
    for (int side = 0; side < record->variant->power_count; side++) {
        Remark remark = {side,
                         view->may_write_to & SIDE_BIT(side) ? letter_to(&sitting, side) : NULL};
        if (remark.text)
            g_ptr_array_add(letters, g_memdup2(&remark, sizeof remark));
        g_array_unref(sitting.others[side].said);
        g_array_unref(sitting.others[side].replies);
    }
    return letters;
}
