#include "adjudicator/diplomacy/position_lines.h"

#include "adjudicator/diplomacy/names.h"
#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomacy/record.h"
#include "adjudicator/diplomacy/sight.h"

#define FAIL(...) dip_source_fail(source, error, __VA_ARGS__)

bool dip_read_phase(DipSource *source, DipPhase *phase, GError **error)
{
    return dip_phase_parse(source->value, phase) ||
           FAIL("'%s' is not a phase such as S1901M, F1901R or F1901B", source->value);
}

bool dip_read_power(DipSource *source, const DipVariant *variant, const char *name, DipPower *power,
                    GError **error)
{
    *power = dip_find_power(variant, name);
    if (*power != DIP_NONE)
        return true;
    g_autoptr(GString) known = g_string_new(NULL);
    for (int each = 0; each < variant->power_count; each++)
        g_string_append_printf(known, "%s%s", each ? ", " : "", variant->powers[each].name);
    return FAIL("there is no power '%s' in %s, which has %s", name, variant->name, known->str);
}

bool dip_read_label(DipSource *source, const DipVariant *variant, char **text, DipPower *power,
                    GError **error)
{
    char *label = *text, *rest = dip_cut_label(label);
    *power = DIP_NONE;
    if (!rest)
        return FAIL("expected a power and a colon, such as '%s:', in '%s'", variant->powers[0].name,
                    label);
    *text = rest;
    return dip_read_power(source, variant, label, power, error);
}

static bool read_province(DipSource *source, const DipVariant *variant, const char *name,
                          DipProvince *province, GError **error)
{
    *province = DIP_NONE;
    if (!name)
        return FAIL("a province is missing");
    DipSpot spot = dip_find_spot(variant, name);
    if (spot != DIP_NONE) {
        *province = dip_province_of(variant, spot);
        return true;
    }
    const char *meant = dip_names_suggest(variant, dip_key(name, strlen(name)).text);
    return meant ? FAIL("there is no province '%s'; did you mean %s?", name, meant)
                 : FAIL("there is no province '%s' in %s", name, variant->name);
}

bool dip_begin_position(DipSource *source, const DipVariant *variant, DipPositionDraft *draft,
                        GError **error)
{
    DipPhase phase;
    if (!dip_read_phase(source, &phase, error))
        return false;
    dip_position_empty(draft->position, variant, phase);
    for (int province = 0; province < variant->province_count; province++)
        draft->position->cells[province].owner = variant->provinces[province].owner;
    draft->has_centers = false;
    return true;
}

static bool read_units(DipSource *source, DipPosition *position, DipPower power, GError **error)
{
    const DipVariant *variant = position->variant;
    bool dislodged = g_str_equal(source->key, "dislodged");
    if (dislodged && position->phase.kind != DIP_RETREAT)
        return FAIL("only a retreat phase has dislodged units");
    for (char *text; (text = dip_take_item(&source->value, ",;"));) {
        DipUnit unit;
        g_autofree char *fault = dip_unit_parse_exact(variant, power, text, &unit);
        if (fault)
            return FAIL("%s", fault);
        DipProvince province = dip_province_of(variant, unit.spot);
        DipCell *cell = &position->cells[province];
        DipUnit *slot = dislodged ? &cell->dislodged : &cell->unit;
        if (slot->type)
            return FAIL("%s already holds a unit", variant->provinces[province].name);
        if (cell->sight == DIP_IN_SIGHT)
            *slot = unit;
    }
    return true;
}

static bool read_centers(DipSource *source, DipPositionDraft *draft, DipPower power, GError **error)
{
    const DipVariant *variant = draft->position->variant;
    DipCell *cells = draft->position->cells;
    for (int province = 0; !draft->has_centers && province < variant->province_count; province++)
        cells[province].owner = DIP_NONE;
    draft->has_centers = true;

    DipProvince center;
    for (char *name; (name = dip_take_item(&source->value, " ,;"));) {
        if (!read_province(source, variant, name, &center, error))
            return false;
        const DipProvinceInfo *info = &variant->provinces[center];
        DipPower *owner = &cells[center].owner;
        if (!info->center)
            return FAIL("%s is not a supply center", info->name);
        if (*owner != DIP_NONE && *owner != power)
            return FAIL("%s already belongs to %s", info->name, variant->powers[*owner].name);
        if (cells[center].sight != DIP_IN_FOG)
            *owner = power;
    }
    return true;
}

static bool read_fog(DipSource *source, DipPosition *position, DipSight sight, GError **error)
{
    DipProvince province;
    for (char *name; (name = dip_take_item(&source->value, " ,;"));) {
        if (!read_province(source, position->variant, name, &province, error))
            return false;
        dip_position_hide(position, province, sight);
    }
    return true;
}

static bool read_occupied(DipSource *source, DipPosition *position, GError **error)
{
    DipPower power;
    DipProvince province;
    if (!dip_read_label(source, position->variant, &source->value, &power, error))
        return false;
    for (char *name; (name = dip_take_item(&source->value, " ,;"));) {
        if (!read_province(source, position->variant, name, &province, error))
            return false;
        dip_set_last_occupier(position, province, power);
    }
    return true;
}

static bool read_viewer(DipSource *source, DipPosition *position, GError **error)
{
    position->is_view = true;
    return !*source->value ||
           dip_read_power(source, position->variant, source->value, &position->viewer, error);
}

static bool read_marked_line(DipSource *source, DipPosition *position, GError **error)
{
    const DipVariant *variant = position->variant;
    if (g_str_equal(source->key, "winner"))
        return dip_read_power(source, variant, source->value, &position->winner, error);
    if (g_str_equal(source->key, "occupied"))
        return read_occupied(source, position, error);
    if (g_str_equal(source->key, "view"))
        return read_viewer(source, position, error);
    bool standoff = g_str_equal(source->key, "standoff");
    if (!standoff && !g_str_equal(source->key, "attack"))
        return true;
    if (position->phase.kind != DIP_RETREAT)
        return FAIL("'#! %s' belongs in the position of a retreat phase", source->key);

    DipProvince first, second;
    if (!read_province(source, variant, dip_take_item(&source->value, " "), &first, error))
        return false;
    if (standoff) {
        position->cells[first].standoff = position->cells[first].sight == DIP_IN_SIGHT;
        return !*source->value || FAIL("'#! standoff' takes one province");
    }
    if (!read_province(source, variant, source->value, &second, error))
        return false;
    position->cells[second].attacker = first;
    return true;
}

bool dip_read_position_line(DipSource *source, DipPositionDraft *draft, GError **error)
{
    if (source->marked)
        return read_marked_line(source, draft->position, error);
    if (g_str_equal(source->key, "fog"))
        return read_fog(source, draft->position, DIP_IN_FOG, error);
    if (g_str_equal(source->key, "mist"))
        return read_fog(source, draft->position, DIP_OWNER_IN_SIGHT, error);
    bool centers = g_str_equal(source->key, "centers");
    if (!centers && !g_str_equal(source->key, "units") && !g_str_equal(source->key, "dislodged"))
        return FAIL("'%s' is not part of a position", source->line->str);
    DipPower power;
    return dip_read_label(source, draft->position->variant, &source->value, &power, error) &&
           (centers ? read_centers(source, draft, power, error)
                    : read_units(source, draft->position, power, error));
}

bool dip_is_rule_line(const DipSource *source)
{
    const char *const keys[] = {"centers", "builds", "minor-victory", "hiding", NULL};
    return source->marked && g_strv_contains(keys, source->key);
}

bool dip_read_rule_line(DipSource *source, DipRules *rules, GError **error)
{
    if (g_str_equal(source->key, "builds"))
        return dip_build_rule_parse(source->value, &rules->builds) ||
               FAIL("'#! builds' is home, anywhere or anywhere-with-home");
    if (g_str_equal(source->key, "hiding"))
        return dip_hiding_parse(source->value, &rules->hiding) ||
               FAIL("'#! hiding' is fog, blind, blind-with-centers or none");
    bool to_win = g_str_equal(source->key, "centers");
    gint64 count;
    if (!g_ascii_string_to_signed(source->value, 10, to_win, G_MAXINT16, &count, NULL))
        return FAIL("'#! %s' needs a number of centers", source->key);
    *(to_win ? &rules->centers_to_win : &rules->minor_victory) = (int)count;
    return true;
}

bool dip_read_last_position(DipSource *source, const DipVariant *variant, DipPosition *position,
                            GError **error)
{
    DipPositionDraft draft = {.position = position};
    bool read = dip_begin_position(source, variant, &draft, error);
    while (read && dip_source_next(source))
        read = dip_is_rule_line(source) ? dip_read_rule_line(source, &position->rules, error)
                                        : dip_read_position_line(source, &draft, error);
    return read;
}

bool dip_position_parse(const DipVariant *variant, const char *text, DipPosition *position,
                        GError **error)
{
    g_auto(DipSource) source = dip_source_open(text, DIP_ERROR_RECORD);
    if (!dip_source_next(&source) || !g_str_equal(source.key, "position"))
        return dip_source_fail(&source, error, "expected a line such as 'position S1901M'");
    return dip_read_last_position(&source, variant, position, error);
}
