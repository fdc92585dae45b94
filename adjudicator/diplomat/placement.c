#include "adjudicator/diplomat/placement.h"

#include "adjudicator/diplomacy/adjustment.h"
#include "adjudicator/diplomat/force.h"
#include "adjudicator/diplomat/legal.h"

void placement_apply(DipPosition *board, const DipOrder *order)
{
    DipCell *cell = &board->cells[unit_province(board, order->unit)];
    if (order->kind == DIP_BUILD) {
        cell->unit = order->unit;
    } else if (order->kind == DIP_REMOVE) {
        cell->unit = (DipUnit){0};
    } else {
        cell->dislodged = (DipUnit){0};
        if (order->kind == DIP_MOVE)
            dip_position_put(board, (DipUnit){order->to, order->unit.power, order->unit.type});
    }
}

static int find_dislodged(const DipPosition *board, DipPower power, int *places)
{
    int count = 0;
    for (int at = 0; at < board->variant->province_count; at++)
        if (board->cells[at].dislodged.type && board->cells[at].dislodged.power == power)
            places[count++] = at;
    return count;
}

size_t placement_orders(const DipPosition *position, DipPower power, PlacementChooser choose,
                        void *data, Rng *rng, DipOrder *orders)
{
    DipPosition board;
    dip_position_copy(&board, position);
    bool retreats = position->phase.kind == DIP_RETREAT;
    DipAdjustment due = dip_adjustment(position, power);
    int places[DIP_MAX_PROVINCES];
    int count = retreats ? find_dislodged(position, power, places) : due.builds + due.removals;
    if (retreats)
        rng_shuffle(rng, places, count);

    size_t made = 0;
    for (int i = 0; i < count; i++) {
        g_autoptr(GArray) options = dip_orders_new();
        if (retreats)
            dip_legal_retreats(&board, (DipProvince)places[i], options);
        else if (due.builds)
            dip_legal_builds(&board, power, options);
        else
            dip_legal_removals(&board, power, options);
        if (options->len == 0)
            break;
        orders[made] = *dip_orders_at(options, (size_t)choose(&board, options, data));
        placement_apply(&board, &orders[made++]);
    }
    return made;
}

typedef struct {
    const Evaluator *evaluator;
    const Vows *vows;
    double noise;
    Rng *rng;
} Placer;

static int choose_best(const DipPosition *board, const GArray *options, void *data)
{
    Placer *placer = data;
    int best = 0;
    double best_score = -G_MAXDOUBLE;
    for (guint i = 0; i < options->len; i++) {
        const DipOrder *order = dip_orders_at(options, i);
        DipPosition after;
        dip_position_copy(&after, board);
        placement_apply(&after, order);
        double score = evaluate(placer->evaluator, &after) + placer->noise * rng_unit(placer->rng);
        if (score > best_score &&
            !(placer->vows && vows_forbid(placer->vows, board->variant, order))) {
            best = (int)i;
            best_score = score;
        }
    }
    return best;
}

size_t placement_best(const Evaluator *evaluator, const DipPosition *position, const Vows *vows,
                      double noise, Rng *rng, DipOrder *orders)
{
    Placer placer = {evaluator, vows, noise, rng};
    return placement_orders(position, evaluator->viewpoint.power, choose_best, &placer, rng,
                            orders);
}
