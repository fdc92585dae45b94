#include "judge/web/order_form.h"

#include <string.h>

#include "adjudicator/diplomat/legal.h"
#include "judge/rulesets/diplomacy/turn.h"
#include "judge/web/choices.h"
#include "judge/web/headline.h"

typedef struct {
    DipOrderKind kind;
    const char *text, *words, *way;
} Option;

static Option option_for(Scribe *scribe, const DipOrder *order)
{
    return (Option){order->kind, choices_text(scribe, order), choices_words(scribe, order),
                    choices_way(scribe, order)};
}

static int by_kind_and_words(const void *a, const void *b)
{
    const Option *first = a, *second = b;
    return first->kind != second->kind ? (int)first->kind - (int)second->kind
                                       : strcmp(first->words, second->words);
}

/* An order from a mail may say more than any option does, such as the route of a convoy. It then
 * takes the place of the option that has the same taps. */
static void add_options(Scribe *scribe, const Slot *slot, Facts *row)
{
    Option filed = slot->filed ? option_for(scribe, slot->filed) : (Option){0};
    g_autoptr(GArray) options = g_array_new(FALSE, FALSE, sizeof(Option));
    if (slot->filed)
        g_array_append_val(options, filed);
    for (guint i = 0; i < slot->legal->len; i++) {
        Option option = option_for(scribe, dip_orders_at(slot->legal, i));
        if (g_strcmp0(option.way, filed.way) != 0)
            g_array_append_val(options, option);
    }
    g_array_sort(options, by_kind_and_words);
    facts_list(row, "options");
    for (guint i = 0; i < options->len; i++) {
        const Option *option = &g_array_index(options, Option, i);
        facts_set(facts_add_item(row, "options"), "text", option->text, "words", option->words,
                  "way", option->way, "filed", FLAG(option->text == filed.text), NULL);
    }
}

static bool is_removal(const Slot *slot)
{
    return !choices_default(slot);
}

static void add_row(Scribe *scribe, const Slot *slot, guint number, Facts *row)
{
    DipUnit unit = slot->unit;
    g_autofree char *id = unit.type ? g_strdup(scribe->variant->spots[unit.spot].name)
                                    : g_strdup_printf("%d-%u", unit.power, number);
    facts_set(row, "at", unit.type ? id : "", "id", id, "place", scribe_place(scribe, unit.spot),
              "army", FLAG(unit.type == DIP_ARMY), "fleet", FLAG(unit.type == DIP_FLEET), "number",
              DIGITS(number + 1), "removal", FLAG(is_removal(slot)), "may_be_empty",
              FLAG(!slot->filed || !unit.type), NULL);
    add_options(scribe, slot, row);
}

void order_form_add(const Visit *visit, const Turn *turn, SideSet sides, Facts *facts)
{
    const DipStep *step = diplomacy_step(turn);
    g_autoptr(Page) page = page_new(visit->judge->templates);
    g_autoptr(Scribe) scribe = scribe_new(page, step->position.variant);
    int missing = 0, filed = 0;
    bool removals = false;
    for (int side = 0; side < turn->side_count; side++) {
        if (!(sides & SIDE_BIT(side)) || !turn->sides[side].owes)
            continue;
        g_autoptr(GArray) slots = choices_of(step, (DipPower)side);
        for (guint i = 0; i < slots->len; i++) {
            const Slot *slot = &g_array_index(slots, Slot, i);
            g_autoptr(Facts) row = facts_new();
            headline_add_side(visit, visit->game, side, row);
            add_row(scribe, slot, i, row);
            page_add_facts(page, "web/board/slot", row);
            missing += !slot->filed;
            filed += slot->filed != NULL;
            removals |= is_removal(slot);
        }
    }
    bool any = page->text->len;
    facts_set(facts, "slots", page->text->str, "untouched", FLAG(!filed), "missing",
              missing ? DIGITS(missing) : "", "moves", FLAG(any && turn->kind == PHASE_MOVE),
              "retreats", FLAG(any && turn->kind == PHASE_RETREAT), "builds",
              FLAG(any && turn->kind == PHASE_ADJUST && !removals), "removals", FLAG(removals),
              NULL);
}
