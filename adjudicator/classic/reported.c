#include "adjudicator/classic/reported.h"

#include "adjudicator/classic/lines.h"
#include "adjudicator/diplomacy/order_text.h"

static bool unknown_power(GError **error, int line, const DipVariant *variant, const char *name)
{
    return classic_fault(error, line,
                         "the variant '%s' has no power '%s'; name the right one with --variant",
                         variant->name, name);
}

/* An adjustment's sentence as an order: "" for one that is no order, and NULL if it is strange. */
static char *adjustment_order(const char *sentence)
{
    g_auto(GStrv) found = classic_match(
        "^(?:(Builds? an?)|(?:Removes|Defaults, removing) the) (army|fleet) in (?:the )?(.+)",
        sentence);
    if (found)
        return g_strjoin(" ", *found[1] ? "build" : "remove", found[2], found[3], NULL);
    if (classic_matches("^Build waived", sentence))
        return g_strdup("waive");
    return classic_matches("^\\d+ .*(waived|pending)$", sentence) ? g_strdup("") : NULL;
}

static char *order_text(DipPhaseKind kind, const char *sentence, bool *given)
{
    g_auto(GStrv) unordered = classic_match("^(.+?),? No Order Processed", sentence);
    *given = !unordered;
    if (unordered)
        return g_strconcat(unordered[1], kind == DIP_RETREAT ? " disband" : " hold", NULL);
    /* An imported board may not know its powers' adjectives, and they add nothing. */
    g_auto(GStrv) help =
        classic_match("^(.+ (?:SUPPORT|CONVOY)) .*?\\b((?:Army|Fleet) .+)", sentence);
    if (help)
        return g_strjoin(" ", help[1], help[2], NULL);
    char *adjustment = kind == DIP_ADJUSTMENT ? adjustment_order(sentence) : NULL;
    return adjustment ? adjustment : g_strdup(sentence);
}

static void read_marker(ClassicOrder *reported, const char *marker)
{
    if (!*marker)
        return;
    bool invalid = classic_matches("invalid", marker);
    reported->given &= !invalid;
    reported->failed = !classic_matches("^(dislodged|destroyed|[, ])*$", marker);
    reported->dislodged = classic_matches("dislodged", marker);
    if (reported->order.kind == DIP_MOVE && classic_matches("no convoy", marker))
        reported->order.via_convoy = true;
}

static bool read_order(const DipVariant *variant, DipPhaseKind kind, const ClassicLine *line,
                       GArray *orders, GError **error)
{
    DipPower power = dip_find_power(variant, line->label);
    if (power == DIP_NONE)
        return !classic_matches("^(Army|Fleet|Build|Remove|Defaults)", line->text) ||
               unknown_power(error, line->number, variant, line->label);
    g_auto(GStrv) parts = classic_match("^(.*?)[. ]*(?:\\(\\*(.*)\\*\\)[. ]*)?$", line->text);
    if (!parts)
        return classic_fault(error, line->number, "this line is too long to be an order");
    ClassicOrder reported = {.line = line};
    g_autofree char *text = order_text(kind, parts[1], &reported.given);
    if (!*text)
        return true;
    DipRefusal why;
    if (!dip_order_parse(variant, power, text, &reported.order, &why)) {
        g_autofree char *cause = dip_refusal_describe(variant, &why);
        return classic_fault(error, line->number, "cannot read '%s': %s", line->text, cause);
    }
    read_marker(&reported, parts[2]);
    g_array_append_val(orders, reported);
    return true;
}

GArray *classic_orders(const DipVariant *variant, const ClassicTurn *turn, GError **error)
{
    g_autoptr(GArray) orders = g_array_new(FALSE, FALSE, sizeof(ClassicOrder));
    for (guint i = 0; i < turn->orders->len; i++)
        if (!read_order(variant, turn->phase.kind, &g_array_index(turn->orders, ClassicLine, i),
                        orders, error))
            return NULL;
    return g_steal_pointer(&orders);
}

bool classic_owners(const DipVariant *variant, const ClassicTurn *turn,
                    DipPower owners[DIP_MAX_PROVINCES], GError **error)
{
    for (int province = 0; province < variant->province_count; province++)
        owners[province] = DIP_NONE;
    for (guint i = 0; i < turn->owners->len; i++) {
        const ClassicLine *line = &g_array_index(turn->owners, ClassicLine, i);
        DipPower power = dip_find_power(variant, line->label);
        g_auto(GStrv) names = g_strsplit(line->text, ",", -1);
        for (char **name = names; *name && power != DIP_NONE; name++) {
            DipProvince province = dip_find_province(variant, *name);
            if (province == DIP_NONE || !variant->provinces[province].center)
                return classic_fault(error, line->number, "the variant '%s' has no center '%s'",
                                     variant->name, g_strstrip(*name));
            owners[province] = power;
        }
    }
    return true;
}

bool classic_powers(const DipVariant *variant, const char *list, int line, DipPowerSet *powers,
                    GError **error)
{
    g_auto(GStrv) names = g_regex_split_simple(",? and |, ?", list, G_REGEX_CASELESS, 0);
    *powers = 0;
    for (char **name = names; *name; name++) {
        DipPower power = dip_find_power(variant, *name);
        if (power == DIP_NONE)
            return unknown_power(error, line, variant, *name);
        *powers |= DIP_POWER_BIT(power);
    }
    return true;
}
