#include "judge/rulesets/small/small_rules.h"

#include "adjudicator/diplomacy/order_text.h"

Turn small_turn(const Ruleset *rules, const char *variant, int round)
{
    Turn turn = {.rules = rules,
                 .variant = variant,
                 .number = round,
                 .side_count = SMALL_SIDES,
                 .sides = {{.name = "A", .letter = 'A', .alive = true, .complete = true},
                           {.name = "B", .letter = 'B', .alive = true, .complete = true}}};
    g_snprintf(turn.phase, sizeof turn.phase, "R%02d", round);
    return turn;
}

void small_turn_end(Turn *turn, int lead)
{
    turn->over = true;
    turn->winners = (lead >= 0 ? SIDE_BIT(SIDE_A) : 0) | (lead <= 0 ? SIDE_BIT(SIDE_B) : 0);
    g_strlcpy(turn->phase, "END", sizeof turn->phase);
}

void small_turn_close(Turn *turn)
{
    g_free(turn);
}

GStrv small_split_orders(const Turn *turn G_GNUC_UNUSED, const char *line)
{
    return dip_order_split(NULL, line);
}

char *small_phase_title(const Turn *turn, Templates *templates)
{
    return phrase(templates, turn->over ? "small/end" : "small/round", "round",
                  DIGITS(turn->number), NULL);
}

char *small_position_line(const char *position, const char *label)
{
    g_auto(GStrv) lines = g_strsplit(position, "\n", -1);
    for (char **line = lines; *line; line++)
        if (g_str_has_prefix(*line, label))
            return g_strdup(g_strstrip(*line + strlen(label)));
    return NULL;
}

/* The length of "BID ", "I call " or "play the " at the start of an order; or 0. */
static size_t verb_length(const char *order, const char *verb)
{
    g_autofree char *pattern = g_strdup_printf(
        "^((i |i'll |i will )?(%s|play)(?![a-z])[ :]*((the|my|an?) (?=\\S))?|the )", verb);
    g_autoptr(GRegex) lead = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;
    if (g_regex_match(lead, order, 0, &match))
        g_match_info_fetch_pos(match, 0, NULL, &end);
    return (size_t)end;
}

bool small_has_verb(const char *order, const char *verb)
{
    return verb_length(order, verb) > 0;
}

char *small_order_text(const char *order, const char *verb)
{
    order += verb_length(order, verb);
    char *text = g_strchomp(g_strdup(order + strspn(order, " \t:")));
    for (size_t length = strlen(text); length && strchr(".!", text[length - 1]);)
        text[--length] = '\0';
    return text;
}

bool small_is_secret(const char *text)
{
    return text && strlen(text) == SMALL_SECRET_DIGITS &&
           strspn(text, "0123456789abcdef") == SMALL_SECRET_DIGITS;
}
