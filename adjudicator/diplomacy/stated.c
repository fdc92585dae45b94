#include "adjudicator/diplomacy/stated.h"

#include "adjudicator/diplomacy/order_text.h"

G_STATIC_ASSERT(DIP_MAX_NEIGHBORS <= 64);

static char *limit_retreats(DipStated *stated, DipUnit unit, char *const *retreats)
{
    const DipVariant *variant = stated->position->variant;
    DipSpots moves = dip_moves(variant, unit);
    uint64_t *closed = &stated->closed[dip_province_of(variant, unit.spot)];
    *closed = UINT64_MAX;
    for (; *retreats; retreats++) {
        DipSpot to = dip_find_spot(variant, *retreats);
        if (to == DIP_NONE)
            return g_strdup_printf("there is no province '%s' in %s", *retreats, variant->name);
        for (int i = 0; i < moves.count; i++)
            if (dip_province_of(variant, moves.spots[i]) == dip_province_of(variant, to))
                *closed &= ~((uint64_t)1 << i);
    }
    return NULL;
}

char *dip_stated_add_unit(DipStated *stated, DipPower power, const char *text, bool dislodged,
                          char *const *retreats)
{
    DipPosition *position = stated->position;
    DipUnit unit;
    char *fault = dip_unit_parse_exact(position->variant, power, text, &unit);
    if (fault)
        return fault;
    if (dislodged && position->phase.kind != DIP_RETREAT)
        return g_strdup("only a retreat phase has dislodged units");
    DipProvince province = dip_province_of(position->variant, unit.spot);
    DipCell *cell = &position->cells[province];
    DipUnit *slot = dislodged ? &cell->dislodged : &cell->unit;
    if (slot->type)
        return g_strdup_printf("%s already holds a unit",
                               position->variant->provinces[province].name);
    *slot = unit;
    return dislodged && retreats ? limit_retreats(stated, unit, retreats) : NULL;
}

static bool is_open_to_anyone(const DipStated *stated, DipProvince to)
{
    const DipVariant *variant = stated->position->variant;
    for (int from = 0; from < variant->province_count; from++) {
        DipSpots moves = dip_moves(variant, stated->position->cells[from].dislodged);
        for (int i = 0; i < moves.count; i++)
            if (dip_province_of(variant, moves.spots[i]) == to && !(stated->closed[from] >> i & 1))
                return true;
    }
    return false;
}

/* A place that is closed to one unit and open to another is where the first was attacked from. */
void dip_stated_close_retreats(const DipStated *stated)
{
    const DipVariant *variant = stated->position->variant;
    DipCell *cells = stated->position->cells;
    for (int from = 0; from < variant->province_count; from++) {
        DipSpots moves = dip_moves(variant, cells[from].dislodged);
        for (int i = 0; i < moves.count; i++) {
            DipProvince to = dip_province_of(variant, moves.spots[i]);
            if (!(stated->closed[from] >> i & 1) || cells[to].unit.type ||
                dip_crosses_weakly(variant, cells[from].dislodged, to))
                continue;
            if (is_open_to_anyone(stated, to))
                cells[from].attacker = to;
            else
                cells[to].standoff = true;
        }
    }
}

static void add_unit(GString *out, const DipVariant *variant, DipUnit unit)
{
    if (!unit.type) {
        g_string_append(out, "empty");
        return;
    }
    g_string_append_printf(out, "%s's ", variant->powers[unit.power].name);
    dip_unit_print(out, variant, unit);
}

static const char *owner_name(const DipVariant *variant, DipPower owner)
{
    return owner == DIP_NONE ? "nobody" : variant->powers[owner].name;
}

char *dip_stated_difference(const DipPosition *stated, const DipPosition *ours, bool with_owners)
{
    const DipVariant *variant = ours->variant;
    g_autoptr(GString) out = g_string_new(NULL);
    for (int province = 0; province < variant->province_count; province++) {
        const DipCell *a = &ours->cells[province], *b = &stated->cells[province];
        const char *name = variant->provinces[province].name;
        if (a->unit.type != b->unit.type ||
            (a->unit.type && (a->unit.spot != b->unit.spot || a->unit.power != b->unit.power))) {
            g_string_append_printf(out, "; %s %s ", name, a->unit.type ? "holds" : "is");
            add_unit(out, variant, a->unit);
            add_unit(g_string_append(out, " (in the file: "), variant, b->unit);
            g_string_append_c(out, ')');
        }
        if (with_owners && a->owner != b->owner)
            g_string_append_printf(out, "; %s belongs to %s (in the file: %s)", name,
                                   owner_name(variant, a->owner), owner_name(variant, b->owner));
    }
    return out->len ? g_strdup(out->str + 2) : NULL;
}
