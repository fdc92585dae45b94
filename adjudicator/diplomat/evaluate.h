/* What a position is worth to one power: the centers that it may expect over the next few years. */
#pragma once
#include "adjudicator/diplomat/forecast.h"

/* For the positions that can follow one phase. */
typedef struct {
    Viewpoint viewpoint;
    const Forecaster *forecaster;
    double faith; /* how much the forecast counts, up to 1 */
} Evaluator;

/* Borrows the atlas and the forecaster. */
Evaluator evaluator_for(const Atlas *atlas, const Forecaster *forecaster, const DipPosition *before,
                        DipPower power, Sides sides);

/* `after` has the units where the phase left them, and the centers not yet captured. A solo,
 * anyone's, outweighs all else. */
double evaluate(const Evaluator *evaluator, const DipPosition *after);

/* A sum over the units, so two hashes differ by a hash of what differs between their boards. */
uint64_t hash_of_units(const DipPosition *after);

/* The same hash has another key for each power that looks at it. */
static inline uint64_t key_for(const Evaluator *evaluator, uint64_t hash)
{
    return (hash ^ hash >> 32) + (uint64_t)evaluator->viewpoint.power + 1;
}

enum { VERDICTS = 4096 };

/* Many trials of one phase end alike, so their scores are kept. It starts as zeros. */
typedef struct {
    struct {
        uint64_t key;
        double score;
    } kept[VERDICTS];
    int64_t made;
} Verdicts;

/* As evaluate, for a position whose units have this hash. */
double evaluate_once(const Evaluator *evaluator, const DipPosition *after, uint64_t hash,
                     Verdicts *verdicts);
