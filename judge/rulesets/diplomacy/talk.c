#include "judge/rulesets/diplomacy/talk.h"

#include "adjudicator/diplomacy/order_text.h"

static char *deal_phrase(Templates *templates, const DipVariant *variant, const DipDeal *deal)
{
    g_autoptr(GString) subject = g_string_new(NULL);
    if (deal->kind == DIP_DEAL_ALLIANCE)
        g_string_append(subject, variant->powers[deal->against].name);
    else if (deal->kind == DIP_DEAL_DMZ)
        g_string_append(subject, variant->provinces[deal->province].name);
    else if (deal->kind == DIP_DEAL_ORDER)
        dip_order_print(subject, variant, &deal->order);
    g_autofree char *name = g_strconcat("diplomat/deal_", dip_deal_key(deal->kind), NULL);
    return phrase(templates, name, "subject", subject->str, NULL);
}

void talk_add_message(Page *page, const DipVariant *variant, const DipMessage *message)
{
    g_autofree char *deal = deal_phrase(page->templates, variant, &message->deal);
    g_autofree char *why = g_strconcat("diplomat/because_", dip_reason_key(message->reason), NULL);
    g_autofree char *reason = message->reason ? phrase(page->templates, why, NULL) : NULL;
    g_autofree char *name = g_strconcat("diplomat/", dip_act_key(message->act), NULL);
    page_add(page, name, "deal", deal, "reason", reason, NULL);
}

void talk_add_deals(Page *page, const DipVariant *variant, const GArray *deals)
{
    g_autoptr(Facts) facts = facts_new();
    facts_list(facts, "deals");
    facts_set(facts, "any", FLAG(deals->len), NULL);
    for (guint i = 0; i < deals->len; i++) {
        g_autofree char *deal =
            deal_phrase(page->templates, variant, &g_array_index(deals, DipDeal, i));
        facts_set(facts_add_item(facts, "deals"), "deal", deal, NULL);
    }
    page_add_facts(page, "diplomat/standing", facts);
}
