#include "judge/rulesets/diplomacy/breaches.h"

#include "adjudicator/diplomacy/filing.h"
#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomat/force.h"
#include "adjudicator/diplomat/negotiate.h"
#include "judge/rulesets/diplomacy/talk.h"
#include "judge/rulesets/diplomacy/turn.h"

/* The reader's board with these orders, and after the first `given` of them a hold for each of his
 * other units. */
static DipRecord *record_of(const View *view, const char *orders, guint *given)
{
    DipPower power = (DipPower)view->reader.side;
    DipRecord *record =
        dip_record_new(NULL, diplomacy_variant(view->turn), &diplomacy_step(view->turn)->position);
    g_auto(GStrv) lines = g_strsplit(orders, "\n", -1);
    for (char **line = lines; *line; line++)
        dip_record_add_text(record, power, *line, NULL);
    *given = dip_record_last(record)->orders->len;
    DipUnit idle[DIP_MAX_PROVINCES];
    int count = dip_unordered_units(dip_record_last(record), power, idle);
    for (int i = 0; i < count; i++) {
        DipOrder hold = order_to_hold(idle[i]);
        dip_record_add_order(record, &hold);
    }
    return record;
}

void diplomacy_describe_breaches(const View *view, const char *orders, int computer,
                                 const char *memory, Page *page)
{
    guint given;
    g_autoptr(DipRecord) record = record_of(view, orders, &given);
    const DipVariant *variant = record->variant;
    g_autoptr(DipPlayer) player = dip_player_new(DIP_PLAYER_DIPLOMAT, (DipPower)computer);
    dip_player_restore(player, variant, memory);
    const GArray *all = dip_record_last(record)->orders;
    for (guint i = 0; i < all->len; i++) {
        const DipOrder *order = &g_array_index(all, DipOrder, i);
        g_autoptr(GArray) deals = g_array_new(FALSE, FALSE, sizeof(DipDeal));
        dip_player_breaches(player, record, order, deals);
        if (deals->len == 0)
            continue;
        g_autoptr(GString) text = g_string_new(NULL);
        dip_order_print(text, variant, order);
        g_autofree char *deal =
            talk_deal_phrase(page->templates, variant, &g_array_index(deals, DipDeal, 0));
        page_break(page);
        page_add_wrapped(page, i < given ? "diplomat/breach" : "diplomat/owed", "order", text->str,
                         "power", variant->powers[computer].name, "deal", deal, NULL);
    }
}
