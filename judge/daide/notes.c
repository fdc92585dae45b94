#include "judge/daide/notes.h"

#include "adjudicator/diplomacy/filing.h"
#include "judge/daide/terms.h"

static const DipCell *cell_at(const DipPosition *position, DipSpot spot)
{
    return &position->cells[dip_province_of(position->variant, spot)];
}

static bool is_like(DipUnit real, DipUnit named)
{
    return real.type == named.type && real.power == named.power;
}

/* Mail forgives a wrong type or owner. A program that gets one wrong has lost track. */
static DaideToken note_on_units(const DipPosition *position, const DipOrder *order)
{
    const DipCell *cell = cell_at(position, order->unit.spot);
    if (order->kind == DIP_BUILD)
        return MBV;
    if (position->phase.kind == DIP_RETREAT) {
        if (is_like(cell->dislodged, order->unit))
            return MBV;
        return is_like(cell->unit, order->unit) ? NRN : NSU;
    }
    if (!is_like(cell->unit, order->unit))
        return NSU;
    if (order->kind < DIP_SUPPORT_HOLD || order->kind > DIP_CONVOY ||
        is_like(cell_at(position, order->target.spot)->unit, order->target))
        return MBV;
    return order->kind == DIP_CONVOY ? NSA : NSU;
}

static DaideToken note_on_fleet(const DipPosition *position, DipSpot spot)
{
    if (cell_at(position, spot)->unit.type != DIP_FLEET)
        return NSF;
    const DipVariant *variant = position->variant;
    return variant->provinces[dip_province_of(variant, spot)].convoys ? MBV : NAS;
}

static DaideToken note_on_convoy(const DipPosition *position, const DipOrder *order)
{
    const DipVariant *variant = position->variant;
    if (order->kind == DIP_CONVOY)
        return note_on_fleet(position, order->unit.spot);
    if (order->kind != DIP_MOVE || position->phase.kind != DIP_MOVEMENT)
        return MBV;
    if (!order->via_convoy) {
        DipUnit unit = cell_at(position, order->unit.spot)->unit;
        return dip_borders(variant, unit, dip_province_of(variant, order->to)) ? MBV : FAR;
    }
    DaideToken note = order->unit.type == DIP_ARMY ? MBV : NSA;
    for (int i = 0; i < order->route_length && note == MBV; i++)
        note = note_on_fleet(position, order->route[i]);
    return note;
}

static DaideToken note_on_refusal(DipPhaseKind kind, DipRefusalCode code)
{
    static const DaideToken notes[DIP_REFUSAL_CODES] = {
        [DIP_NO_UNIT_THERE] = NSU,  [DIP_FOREIGN_UNIT] = NYU, [DIP_COAST_NEEDED] = CST,
        [DIP_FLEET_CONVOYED] = NSA, [DIP_NO_BUILDS] = NMB,    [DIP_NO_REMOVALS] = NMR,
        [DIP_NOT_A_CENTER] = NSC,   [DIP_NOT_OWNED] = YSC,    [DIP_NOT_HOME] = HSC,
        [DIP_NO_HOME_LEFT] = HSC,   [DIP_OCCUPIED] = ESC,
    };
    if (kind == DIP_RETREAT)
        return code == DIP_COAST_NEEDED ? CST : NVR;
    if (notes[code])
        return notes[code];
    return kind == DIP_MOVEMENT ? FAR : CST;
}

DaideToken note_on_order(const Lexicon *lexicon, const DipPosition *position, DipPower power,
                         Span span, DipOrder *order)
{
    DaideToken note = read_order(lexicon, position->phase.kind, span, order);
    if (note == MBV && order->unit.power != power)
        return NYU;
    if (note != MBV || order->kind == DIP_WAIVE)
        return note;
    note = note_on_units(position, order);
    if (note == MBV)
        note = note_on_convoy(position, order);
    DipRefusal why;
    if (note == MBV && !dip_order_check(position, order, &why))
        return note_on_refusal(position->phase.kind, why.code);
    return note;
}

DaideToken note_on_number(const DipStep *step, const DipOrder *order)
{
    if (step->position.phase.kind != DIP_ADJUSTMENT ||
        (order->kind != DIP_WAIVE &&
         dip_filed_order(step, dip_province_of(step->position.variant, order->unit.spot))))
        return MBV;
    DipAdjustment left = dip_adjustments_left(step, order->unit.power);
    if (order->kind == DIP_REMOVE)
        return left.removals ? MBV : NMR;
    return left.builds + left.unusable ? MBV : NMB;
}
