#include "adjudicator/diplomat/recollection.h"

#include "adjudicator/diplomat/force.h"

enum { ONE = 16, ONE_ATTACK = 4 };

void recollection_clear(Recollection *past, const DipVariant *variant)
{
    past->phases = 0;
    memset(past->traces, 0, (size_t)variant->province_count * sizeof *past->traces);
    memset(past->manners, 0, (size_t)variant->power_count * sizeof *past->manners);
    memset(past->hostility, 0, (size_t)variant->power_count * sizeof *past->hostility);
    memset(past->help, 0, (size_t)variant->power_count * sizeof *past->help);
}

static bool is_same_unit(DipUnit a, DipUnit b)
{
    return a.type == b.type && a.power == b.power && a.spot == b.spot;
}

static void fade(Recollection *past, int power_count)
{
    for (int power = 0; power < power_count; power++) {
        Manner *manner = &past->manners[power];
        *manner = (Manner){manner->orders * 3 / 4, manner->holds * 3 / 4, manner->supports * 3 / 4,
                           manner->repeats * 3 / 4, manner->idle + 1};
        for (int other = 0; other < power_count; other++) {
            past->hostility[power][other] /= 2;
            past->help[power][other] /= 2;
        }
    }
}

static void note_attack(Recollection *past, const DipPosition *position, const DipOrder *order)
{
    DipProvince to = dip_province_of(position->variant, order->to);
    DipPower power = order->unit.power;
    const DipCell *cell = &position->cells[to];
    Trace *trace = &past->traces[to];
    trace->attackers |= DIP_POWER_BIT(power);
    if (order->kind == DIP_MOVE && (!trace->comer.type || cell->unit.power == power))
        trace->comer = order->unit;
    int victim = cell->unit.type ? cell->unit.power : cell->owner;
    if (victim != DIP_NONE && victim != power)
        past->hostility[power][victim] =
            (uint8_t)MIN(past->hostility[power][victim] + ONE_ATTACK, UINT8_MAX);
}

static void note_order(Recollection *past, const DipPosition *position, const DipOrder *order)
{
    Trace *trace = &past->traces[unit_province(position, order->unit)];
    bool stayed = is_same_unit(trace->order.unit, order->unit);
    trace->stays = stayed ? trace->stays + 1 : 0;
    trace->repeats = stayed && order_same(&trace->order, order) ? trace->repeats + 1 : 0;
    if (trace->order.unit.type && !trace->repeats)
        trace->before = trace->order;
    trace->order = *order;
    trace->holders |= DIP_POWER_BIT(order->unit.power);
    if (order->kind > DIP_MOVE)
        past->help[order->unit.power][order->target.power] |= ONE;

    Manner *manner = &past->manners[order->unit.power];
    manner->orders += ONE;
    manner->holds += ONE * (order->kind == DIP_HOLD);
    manner->supports += ONE * (order->kind > DIP_MOVE);
    manner->repeats += ONE * (trace->repeats > 0);
    if (order->kind != DIP_HOLD)
        manner->idle = 0;
    if (order->kind == DIP_MOVE || order->kind == DIP_SUPPORT_MOVE)
        note_attack(past, position, order);
}

void recollection_add(Recollection *past, const DipPosition *position, const DipOrder *orders,
                      size_t count)
{
    const DipVariant *variant = position->variant;
    const DipOrder *given[DIP_MAX_PROVINCES] = {0};
    for (size_t i = 0; i < count; i++)
        given[unit_province(position, orders[i].unit)] = &orders[i];
    past->phases++;
    fade(past, variant->power_count);
    for (int at = 0; at < variant->province_count; at++) {
        if (position->cells[at].owner != DIP_NONE)
            past->traces[at].holders |= DIP_POWER_BIT(position->cells[at].owner);
        past->traces[at].attackers = 0;
        past->traces[at].comer = (DipUnit){0};
    }
    for (int at = 0; at < variant->province_count; at++) {
        DipUnit unit = position->cells[at].unit;
        if (!unit.type) {
            if (past->traces[at].order.unit.type)
                past->traces[at].before = past->traces[at].order;
            past->traces[at].order.unit = unit;
            continue;
        }
        DipOrder order = given[at] ? *given[at] : order_to_hold(unit);
        order.unit = unit;
        order_drop_support_coast(variant, &order);
        note_order(past, position, &order);
    }
}

void recollection_of(Recollection *past, const DipRecord *record, size_t step)
{
    size_t first = step;
    for (int phases = 0; first > 0 && phases < RECOLLECTED_PHASES;)
        phases += dip_record_step(record, --first)->position.phase.kind == DIP_MOVEMENT;
    recollection_clear(past, record->variant);
    for (size_t i = first; i < step; i++) {
        const DipStep *played = dip_record_step(record, i);
        if (played->position.phase.kind == DIP_MOVEMENT)
            recollection_add(past, &played->position, (const DipOrder *)played->orders->data,
                             played->orders->len);
    }
}

const Trace *recollection_stayer(const Recollection *past, const DipVariant *variant, DipUnit unit)
{
    const Trace *trace = &past->traces[dip_province_of(variant, unit.spot)];
    bool replaced = trace->order.kind == DIP_MOVE && trace->comer.type == unit.type &&
                    trace->comer.power == unit.power;
    return is_same_unit(trace->order.unit, unit) && !replaced ? trace : NULL;
}
