#include "judge/rulesets/small/gops_order.h"

#include <math.h>

enum { VERB, CARD, SEALED, NONCE, LEVEL, RISK, FIRST_PAYOUT };

static void append_number(GString *text, double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(text, " %s", g_ascii_dtostr(digits, sizeof digits, number));
}

char *gops_order_write(const GopsOrder *order, int cards)
{
    const GopsPledge *pledge = &order->pledge;
    if (!pledge->card)
        return g_strdup("");
    GString *text = g_string_new(NULL);
    g_string_printf(text, "BID %d", pledge->card);
    if (*order->nonce) {
        g_string_append_printf(text, " sealed %s %s", order->nonce, gops_level_name(pledge->level));
        append_number(text, pledge->risk);
        for (int i = 0; i < cards; i++)
            append_number(text, pledge->payout[i]);
    }
    return g_string_free(g_string_append_c(text, '\n'), FALSE);
}

static bool read_number(const char *word, double *number)
{
    char *end = NULL;
    *number = g_ascii_strtod(word, &end);
    return *word && !*end && isfinite(*number) && *number >= 0;
}

static bool read_seal(char **words, int cards, GopsOrder *order)
{
    GopsPledge *pledge = &order->pledge;
    bool good = (int)g_strv_length(words) == FIRST_PAYOUT + cards &&
                g_str_equal(words[SEALED], "sealed") && small_is_secret(words[NONCE]) &&
                gops_level_named(words[LEVEL], &pledge->level) &&
                read_number(words[RISK], &pledge->risk);
    for (int i = 0; good && i < cards; i++)
        good = read_number(words[FIRST_PAYOUT + i], &pledge->payout[i]);
    if (good)
        g_strlcpy(order->nonce, words[NONCE], sizeof order->nonce);
    return good;
}

bool gops_order_read(const char *text, int cards, GopsOrder *order)
{
    g_autofree char *line = g_strstrip(g_strdup(text));
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    *order = (GopsOrder){0};
    if (!words[VERB])
        return true;
    if (!g_str_equal(words[VERB], "BID") || !words[CARD])
        return false;
    order->pledge.card = gops_read_card(words[CARD]);
    return order->pledge.card && (!words[SEALED] || read_seal(words, cards, order));
}
