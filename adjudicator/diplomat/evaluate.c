#include "adjudicator/diplomat/evaluate.h"

/* In centers. */
static const double SOLO = 30;
static const double CENTER_IN_HAND = 1.1; /* over 1, since the network only hopes for the others */
static const double FRIENDS_CENTER = 0.15;
static const double LEADERS_CENTER = 0.25; /* for each past two thirds of the way to a solo */

static const double LEAST_FAITH = 0.25;
static const double FULL_FAITH_UNITS = 1.0 / 3; /* for each center */

/* Few games have a nearly empty board, so the forecast is rough there, and its errors must not
 * outweigh a sure center. */
static double faith_in_forecast(const DipPosition *position)
{
    int units = 0;
    for (int at = 0; at < position->variant->province_count; at++)
        units += position->cells[at].unit.type != DIP_NO_UNIT;
    double fullness = units / (FULL_FAITH_UNITS * position->variant->center_count);
    return CLAMP(fullness, LEAST_FAITH, 1);
}

Evaluator evaluator_for(const Atlas *atlas, const Forecaster *forecaster, const DipPosition *before,
                        DipPower power, Sides sides)
{
    Viewpoint viewpoint = {atlas, power, sides, before->phase.season == DIP_FALL};
    return (Evaluator){viewpoint, forecaster, faith_in_forecast(before)};
}

/* The worth of how the centers are shared out, which no one learns from games without press. */
static double standing(const Viewpoint *viewpoint, const Aftermath *board, int goal)
{
    double score = 0, solo = viewpoint->fall ? SOLO : 1;
    for (DipPower power = 0; power < (DipPower)viewpoint->atlas->variant->power_count; power++) {
        int claims = aftermath_claims(board, power);
        int lead = MAX(claims - 2 * goal / 3, 0);
        double won = claims >= goal ? solo : 0;
        if (power == viewpoint->power)
            score += LEADERS_CENTER * lead + won;
        else if (powers_have(viewpoint->sides.friends, power))
            score += FRIENDS_CENTER * claims - won;
        else
            score -= LEADERS_CENTER * lead + won;
    }
    return score;
}

double evaluate(const Evaluator *evaluator, const DipPosition *after)
{
    const Viewpoint *viewpoint = &evaluator->viewpoint;
    Theater theater;
    Workings workings;
    theater_of(&theater, viewpoint, after);
    return CENTER_IN_HAND * aftermath_centers(&theater.board, viewpoint->power) +
           evaluator->faith * forecast(evaluator->forecaster, after->variant, &theater, &workings) +
           standing(viewpoint, &theater.board, after->rules.centers_to_win);
}

uint64_t hash_of_units(const DipPosition *after)
{
    uint64_t hash = 0;
    for (int at = 0, end = after->variant->province_count; at < end; at++) {
        uint32_t unit, dislodged;
        memcpy(&unit, &after->cells[at].unit, sizeof unit);
        memcpy(&dislodged, &after->cells[at].dislodged, sizeof dislodged);
        uint64_t mixed = ((uint64_t)dislodged << 32 | unit) * 0x9e3779b97f4a7c15U;
        hash += (mixed ^ mixed >> 29) * 0xbf58476d1ce4e5b9U;
    }
    return hash;
}

double evaluate_once(const Evaluator *evaluator, const DipPosition *after, uint64_t hash,
                     Verdicts *verdicts)
{
    uint64_t key = key_for(evaluator, hash);
    size_t slot = key % VERDICTS;
    if (verdicts->kept[slot].key != key) {
        verdicts->kept[slot].key = key;
        verdicts->kept[slot].score = evaluate(evaluator, after);
        verdicts->made++;
    }
    return verdicts->kept[slot].score;
}
