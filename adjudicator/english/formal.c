/* The fixed sentences in which computers deal. They are read exactly, so that they serve on a board
 * whose provinces are called "in" and "me". */
#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/english/reading.h"

static bool skip(const char **text, const char *words)
{
    if (g_ascii_strncasecmp(*text, words, strlen(words)) != 0)
        return false;
    *text += strlen(words);
    return true;
}

/* The order may be for either side's unit. */
static bool read_order(const DipPosition *position, const char *text, DipOrder *order)
{
    if (!dip_order_parse(position->variant, 0, text, order, NULL) || order->kind > DIP_CONVOY)
        return false;
    DipUnit unit = position->cells[dip_province_of(position->variant, order->unit.spot)].unit;
    order->unit.power = unit.power;
    return unit.type && dip_order_check(position, order, NULL);
}

static bool read_deal(const DipPosition *position, const char *text, DipDeal *deal)
{
    if (skip(&text, "an alliance against ")) {
        deal->kind = DIP_DEAL_ALLIANCE;
        deal->against = dip_find_power(position->variant, text);
        return deal->against != DIP_NONE;
    }
    if (skip(&text, "a DMZ in ")) {
        deal->kind = DIP_DEAL_DMZ;
        deal->province = dip_find_province(position->variant, text);
        return deal->province != DIP_NONE;
    }
    deal->kind = DIP_DEAL_ORDER;
    if (skip(&text, "the order "))
        return read_order(position, text, &deal->order);
    deal->kind = skip(&text, "peace") ? DIP_DEAL_PEACE : DIP_DEAL_DRAW;
    return (deal->kind == DIP_DEAL_PEACE || skip(&text, "a draw")) && !*text;
}

bool reading_formal(Reading *reading, const char *text)
{
    for (DipAct act = DIP_PROPOSE; act <= DIP_CANCEL; act++) {
        g_autofree char *opening = g_strdup_printf("I %s ", dip_act_key(act));
        if (!skip(&text, opening))
            continue;
        const char *reason = strstr(text, ", because ");
        g_autofree char *words = g_strndup(text, reason ? (size_t)(reason - text) : strlen(text));
        DipDeal deal = {0};
        if (!read_deal(reading->position, words, &deal))
            return false;
        reading_say(reading, act, deal);
        return true;
    }
    return false;
}
