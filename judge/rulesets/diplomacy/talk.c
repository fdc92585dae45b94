#include "judge/rulesets/diplomacy/talk.h"

#include "adjudicator/diplomacy/order_text.h"

char *talk_deal_phrase(Templates *templates, const DipVariant *variant, const DipDeal *deal)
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

static char *reason_phrase(Templates *templates, DipReason reason)
{
    g_autofree char *name = g_strconcat("diplomat/because_", dip_reason_key(reason), NULL);
    return reason ? phrase(templates, name, NULL) : NULL;
}

void talk_add_message(Page *page, const DipVariant *variant, const DipMessage *message)
{
    g_autofree char *deal = talk_deal_phrase(page->templates, variant, &message->deal);
    g_autofree char *reason = reason_phrase(page->templates, message->reason);
    g_autofree char *name = g_strconcat("diplomat/", dip_act_key(message->act), NULL);
    page_add(page, name, "deal", deal, "reason", reason, NULL);
}

/* Each line of the template is another way to say it. */
static void say(Voice *voice, const DipReply *reply, const char *deal)
{
    Templates *templates = voice->page->templates;
    const DipVariant *variant = voice->variant;
    g_autofree char *name = g_strconcat("diplomat/say_", reply->key, NULL);
    g_autofree char *reason = reason_phrase(templates, reply->reason);
    g_autofree char *text =
        phrase(templates, name, "deal", deal, "reason", reason, "power",
               reply->power == DIP_NONE ? NULL : variant->powers[reply->power].name, "province",
               reply->province == DIP_NONE ? NULL : variant->provinces[reply->province].name, NULL);
    g_auto(GStrv) wordings = g_strsplit(text, "\n", -1);
    if (*wordings)
        page_add_wrapped(voice->page, "diplomat/sentence", "text",
                         wordings[(guint)voice->turn++ % g_strv_length(wordings)], NULL);
}

void voice_add(Voice *voice, const char *key)
{
    say(voice, &(DipReply){.key = key, .power = DIP_NONE, .province = DIP_NONE}, NULL);
}

static const char *key_of(const Voice *voice, const DipMessage *message)
{
    const DipDeal *deal = &message->deal;
    bool mine = deal->order.unit.power == voice->speaker;
    if (deal->kind == DIP_DEAL_ORDER && message->act == DIP_ACCEPT)
        return mine ? "will_order" : "expect_order";
    if (deal->kind == DIP_DEAL_ORDER && message->act == DIP_PROPOSE && !mine)
        return "request_order";
    if (message->act == DIP_DECLINE && message->reason == DIP_REASON_COSTLY)
        return "unit_needed";
    return message->reason == DIP_REASON_LOSING ? "plea" : dip_act_key(message->act);
}

void voice_add_message(Voice *voice, const DipMessage *message)
{
    g_autofree char *deal =
        talk_deal_phrase(voice->page->templates, voice->variant, &message->deal);
    DipReply reply = {key_of(voice, message), DIP_NONE, DIP_NONE, message->deal, message->reason};
    if (message->deal.kind == DIP_DEAL_ALLIANCE)
        reply.power = message->deal.against;
    say(voice, &reply, deal);
}

static const DipReply *reply_at(const GArray *replies, guint index)
{
    return &g_array_index(replies, DipReply, index);
}

/* Replies of one kind about several deals make one sentence. */
void voice_add_replies(Voice *voice, const GArray *replies)
{
    Templates *templates = voice->page->templates;
    for (guint i = 0; i < replies->len;) {
        const DipReply *reply = reply_at(replies, i);
        g_autoptr(GPtrArray) deals = g_ptr_array_new_with_free_func(g_free);
        do
            g_ptr_array_add(
                deals, talk_deal_phrase(templates, voice->variant, &reply_at(replies, i++)->deal));
        while (i < replies->len && reply->deal.kind != DIP_DEAL_ANY &&
               g_str_equal(reply_at(replies, i)->key, reply->key));
        g_ptr_array_add(deals, NULL);
        g_autofree char *list = phrase_list(templates, (const char *const *)deals->pdata);
        say(voice, reply, list);
    }
}

void talk_add_deals(Page *page, const DipVariant *variant, const GArray *deals)
{
    g_autoptr(Facts) facts = facts_new();
    facts_list(facts, "deals");
    facts_set(facts, "any", FLAG(deals->len), NULL);
    for (guint i = 0; i < deals->len; i++) {
        g_autofree char *deal =
            talk_deal_phrase(page->templates, variant, &g_array_index(deals, DipDeal, i));
        facts_set(facts_add_item(facts, "deals"), "deal", deal, NULL);
    }
    page_add_facts(page, "diplomat/standing", facts);
}
