#include "adjudicator/saved_game/notation.h"

#include "adjudicator/diplomacy/order_text.h"

static const struct {
    const char *map, *variant;
} renamed[] = {
    {"ancmed", "ancient_med"},
    {"standard_fleet_rome", "fleet_rome"},
    {"standard_france_austria", "france_austria"},
    {"standard_germany_italy", "germany_italy"},
};

/* A map may be given as the path of its file. */
char *saved_variant_of_map(const char *map)
{
    g_autofree char *name = g_path_get_basename(map);
    if (g_str_has_suffix(name, ".map"))
        name[strlen(name) - strlen(".map")] = '\0';
    for (size_t i = 0; i < G_N_ELEMENTS(renamed); i++)
        if (g_ascii_strcasecmp(name, renamed[i].map) == 0)
            return g_strdup(renamed[i].variant);
    return g_steal_pointer(&name);
}

char *saved_map_of_variant(const char *variant)
{
    for (size_t i = 0; i < G_N_ELEMENTS(renamed); i++)
        if (g_str_equal(variant, renamed[i].variant))
            return g_strdup(renamed[i].map);
    return g_strdup(variant);
}

char *saved_phase_name(DipPhase phase)
{
    return phase.kind == DIP_ADJUSTMENT ? g_strdup_printf("W%04dA", phase.year)
                                        : g_strdup(DIP_PHASE_NAME(phase));
}

char *saved_unit_text(const DipVariant *variant, DipUnit unit)
{
    GString *text = g_string_new(NULL);
    dip_unit_print(text, variant, unit);
    return g_string_free(g_string_ascii_up(text), FALSE);
}

/* In fog a support may be for a province whose unit, if it has one, was not seen. */
static DipUnit target_of(const DipPosition *position, const DipOrder *order)
{
    if (order->target.type)
        return order->target;
    DipUnit there = position->cells[dip_province_of(position->variant, order->target.spot)].unit;
    return there.type ? there : (DipUnit){order->target.spot, DIP_NONE, DIP_ARMY};
}

char *saved_order_text(const DipPosition *position, const DipOrder *order)
{
    static const char *const verbs[] = {
        [DIP_HOLD] = " H",          [DIP_MOVE] = "",      [DIP_SUPPORT_HOLD] = " S ",
        [DIP_SUPPORT_MOVE] = " S ", [DIP_CONVOY] = " C ", [DIP_DISBAND] = " D",
        [DIP_BUILD] = " B",         [DIP_REMOVE] = " D",
    };
    const DipVariant *variant = position->variant;
    DipOrderKind kind = order->kind;
    if (kind == DIP_WAIVE)
        return g_strdup("WAIVE");
    GString *text = g_string_new(NULL);
    dip_unit_print(text, variant, order->unit);
    g_string_append(text, verbs[kind]);
    if (dip_order_helps(order))
        dip_unit_print(text, variant, target_of(position, order));
    if (kind == DIP_MOVE || kind == DIP_SUPPORT_MOVE || kind == DIP_CONVOY)
        g_string_append_printf(text, " %c %s", position->phase.kind == DIP_RETREAT ? 'R' : '-',
                               variant->spots[order->to].name);
    if (kind == DIP_MOVE && (order->via_convoy || order->route_length))
        g_string_append(text, " VIA");
    return g_string_free(g_string_ascii_up(text), FALSE);
}

char *saved_order_in_our_words(const char *text)
{
    g_autofree char *upper = g_strstrip(g_ascii_strup(text + (*text == '*'), -1));
    int head = (int)strlen(upper) - (int)strlen(" B");
    if (g_str_has_suffix(upper, " B"))
        return g_strdup_printf("build %.*s", head, upper);
    if (g_str_has_suffix(upper, " D"))
        return g_strdup_printf("%.*s disband", head, upper);
    if (g_str_has_suffix(upper, " VIA"))
        return g_strconcat(upper, " CONVOY", NULL);
    char *retreat = strstr(upper, " R ");
    if (retreat)
        retreat[1] = '-';
    return g_steal_pointer(&upper);
}
