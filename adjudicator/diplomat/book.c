#include "adjudicator/diplomat/book.h"

#include "adjudicator/diplomacy/order_text.h"

enum { MOST_UNITS = 4, BOOK_UNITS = 22, BOOK_POWERS = 7, BOOK_PROVINCES = 75 };

typedef struct {
    const char *power;
    int times;
    const char *orders[MOST_UNITS];
} Opening;

/* People's first orders in the 40 webDiplomacy games that were published with Cicero
 * (facebookresearch/diplomacy_cicero, MIT license). */
static const Opening BOOK[] = {
    {"Austria", 22, {"A bud - ser", "F tri - alb", "A vie - gal"}},
    {"Austria", 5, {"A bud - ser", "F tri - alb", "A vie - tri"}},
    {"England", 14, {"F edi - nwg", "F lon - nth", "A lvp - yor"}},
    {"England", 8, {"F edi - nwg", "F lon - nth", "A lvp - edi"}},
    {"England", 6, {"F edi - nth", "F lon - eng", "A lvp - yor"}},
    {"France", 9, {"F bre - mao", "A mar - spa", "A par - pic"}},
    {"France", 3, {"F bre - mao", "A mar - spa", "A par - bur"}},
    {"France", 8, {"F bre - mao", "A par - bur", "A mar S A par - bur"}},
    {"Germany", 21, {"A ber - kie", "F kie - den", "A mun - ruh"}},
    {"Germany", 9, {"A ber - kie", "F kie - den", "A mun - bur"}},
    {"Italy", 10, {"F nap - ion", "A rom - apu", "A ven H"}},
    {"Italy", 3, {"F nap - ion", "A rom - apu", "A ven - tyr"}},
    {"Italy", 5, {"F nap - ion", "A rom - ven", "A ven - tyr"}},
    {"Italy", 3, {"F nap - ion", "A rom - ven", "A ven - pie"}},
    {"Russia", 20, {"F sev - bla", "F stp/sc - bot", "A mos - ukr", "A war - gal"}},
    {"Russia", 3, {"F sev - bla", "F stp/sc - bot", "A mos - sev", "A war - ukr"}},
    {"Turkey", 23, {"F ank - bla", "A con - bul", "A smy - con"}},
    {"Turkey", 7, {"F ank - bla", "A con - bul", "A smy - ank"}},
};

static bool is_first_turn(const DipPosition *position)
{
    const DipVariant *variant = position->variant;
    if (variant->unit_count != BOOK_UNITS || variant->power_count != BOOK_POWERS ||
        variant->province_count != BOOK_PROVINCES)
        return false;
    DipPosition start;
    dip_position_start(&start, variant);
    return dip_position_equal(&start, position);
}

static bool read_opening(const Planner *planner, const Opening *opening, DipOrder *plan)
{
    const Force *force = &planner->force;
    const DipVariant *variant = force->position->variant;
    if (dip_find_power(variant, opening->power) != force->power)
        return false;
    int count = 0;
    for (; count < MOST_UNITS && opening->orders[count]; count++) {
        DipOrder order;
        if (!dip_order_read(force->position, force->power, opening->orders[count], &order, NULL) ||
            vows_forbid(&planner->vows, variant, &order))
            return false;
        plan[force->index[unit_province(force->position, order.unit)]] = order;
    }
    return count == force->count;
}

bool book_opening(const Planner *planner, Rng *rng, DipOrder *plan)
{
    if (planner->force.count > MOST_UNITS || !is_first_turn(planner->force.position))
        return false;
    int total = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(BOOK); i++) {
        DipOrder orders[MOST_UNITS];
        if (!read_opening(planner, &BOOK[i], orders))
            continue;
        total += BOOK[i].times;
        if (rng_below(rng, total) < BOOK[i].times)
            plan_copy(&planner->force, plan, orders);
    }
    return total > 0;
}
