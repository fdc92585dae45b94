#include "adjudicator/diplomat/mimic.h"

#include "adjudicator/diplomat/placement.h"
#include "adjudicator/diplomat/policy.h"
#include "adjudicator/diplomat/weights.h"

/* People's rarer orders are mostly slips, which it need not copy. */
static const float SHARPNESS = 2;
static const double PLACEMENT_NOISE = 0.1;

static size_t move_units(const Atlas *atlas, const DipRecord *record, DipPower power,
                         bool likeliest, Rng *rng, DipOrder *orders)
{
    g_autofree Recollection *past = g_new(Recollection, 1);
    recollection_of(past, record, record->steps->len - 1);
    Planner planner;
    planner_init(&planner, &dip_record_last(record)->position, power);
    g_autoptr(Menu) menu =
        menu_new(&planner, atlas, past, dip_learned_weights.policies[STYLE_PEOPLE]);
    if (likeliest)
        policy_likeliest(menu, orders);
    else
        policy_draw(menu, SHARPNESS, rng, orders);
    planner_clear(&planner);
    return (size_t)planner.force.count;
}

size_t mimic_orders(const Atlas *atlas, const DipRecord *record, DipPower power, bool likeliest,
                    Rng *rng, DipOrder *orders)
{
    const DipPosition *position = &dip_record_last(record)->position;
    if (position->phase.kind == DIP_MOVEMENT)
        return force_exists(position, power)
                   ? move_units(atlas, record, power, likeliest, rng, orders)
                   : 0;
    g_autoptr(Forecaster) forecaster = forecaster_new(dip_learned_weights.value);
    Evaluator evaluator = evaluator_for(atlas, forecaster, position, power, (Sides){0});
    return placement_best(&evaluator, position, NULL, likeliest ? 0 : PLACEMENT_NOISE, rng, orders);
}
