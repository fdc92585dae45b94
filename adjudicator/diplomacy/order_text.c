/* Printing orders, and what stands on top of order_parse.c. */
#include "adjudicator/diplomacy/order_text.h"

#include "adjudicator/diplomacy/adjustment.h"

/* In adjustments a unit alone is a build or a removal, whichever is due. */
static bool read_bare_unit(const DipPosition *position, DipPower power, const char *text,
                           DipOrder *order)
{
    DipUnit unit;
    if (position->phase.kind != DIP_ADJUSTMENT ||
        !dip_unit_parse(position->variant, text, &unit, NULL) || !unit.type)
        return false;
    unit.power = power;
    bool removes = dip_adjustment(position, power).removals;
    *order = (DipOrder){.kind = removes ? DIP_REMOVE : DIP_BUILD, .unit = unit};
    return true;
}

bool dip_order_read(const DipPosition *position, DipPower power, const char *text, DipOrder *order,
                    DipRefusal *why)
{
    return (dip_order_parse(position->variant, power, text, order, why) ||
            read_bare_unit(position, power, text, order)) &&
           dip_order_check(position, order, why);
}

char *dip_unit_parse_exact(const DipVariant *variant, DipPower power, const char *text,
                           DipUnit *unit)
{
    DipRefusal why;
    if (!dip_unit_parse(variant, text, unit, &why)) {
        g_autofree char *cause = dip_refusal_describe(variant, &why);
        return g_strdup_printf("cannot read the unit '%s': %s", text, cause);
    }
    unit->power = power;
    if (!unit->type)
        return g_strdup_printf("the unit '%s' needs an A or an F", text);
    DipProvince province = dip_province_of(variant, unit->spot);
    if (unit->type == DIP_ARMY)
        unit->spot = province;
    if (dip_can_stand(variant, unit->type, unit->spot))
        return NULL;
    const DipProvinceInfo *info = &variant->provinces[province];
    if (info->coasts.count)
        return g_strdup_printf("the fleet in %s needs a coast, as in 'F %s'", info->name,
                               variant->spots[info->coasts.spots[0]].name);
    return g_strdup_printf("%s cannot be in %s", info->sea ? "an army" : "a fleet", info->name);
}

void dip_unit_print(GString *out, const DipVariant *variant, DipUnit unit)
{
    if (unit.type)
        g_string_append(out, unit.type == DIP_ARMY ? "A " : "F ");
    g_string_append(out, variant->spots[unit.spot].name);
}

static void print_step(GString *out, const DipVariant *variant, DipSpot to)
{
    g_string_append(g_string_append(out, " - "), variant->spots[to].name);
}

static void print_move(GString *out, const DipVariant *variant, const DipOrder *order)
{
    for (int i = 0; i < order->route_length; i++)
        print_step(out, variant, order->route[i]);
    print_step(out, variant, order->to);
    if (order->via_convoy && !order->route_length)
        g_string_append(out, " via convoy");
}

void dip_order_print(GString *out, const DipVariant *variant, const DipOrder *order)
{
    static const struct {
        const char *before, *after;
    } words[] = {
        [DIP_HOLD] = {"", " H"},          [DIP_MOVE] = {"", ""},
        [DIP_SUPPORT_HOLD] = {"", " S "}, [DIP_SUPPORT_MOVE] = {"", " S "},
        [DIP_CONVOY] = {"", " C "},       [DIP_DISBAND] = {"", " disband"},
        [DIP_BUILD] = {"build ", ""},     [DIP_REMOVE] = {"remove ", ""},
        [DIP_WAIVE] = {"waive", ""},
    };
    DipOrderKind kind = order->kind;
    g_string_append(out, words[kind].before);
    if (kind != DIP_WAIVE)
        dip_unit_print(out, variant, order->unit);
    g_string_append(out, words[kind].after);
    if (kind == DIP_MOVE)
        print_move(out, variant, order);
    if (kind == DIP_SUPPORT_HOLD || kind == DIP_SUPPORT_MOVE || kind == DIP_CONVOY)
        dip_unit_print(out, variant, order->target);
    if (kind == DIP_SUPPORT_MOVE || kind == DIP_CONVOY)
        print_step(out, variant, order->to);
}
