/* Two games with hidden units that differ only where one power, the reader, cannot see. What he
 * sees is worked out here from the rules as players are told them, without the judge's own code. */
#pragma once
#include "adjudicator/chance/rng.h"
#include "adjudicator/diplomacy/record.h"

typedef struct {
    DipRecord *worlds[2];
    DipPower reader;
    bool was_in[2][DIP_MAX_PROVINCES]; /* in each world, he was the last to stand there */
    int differences;                   /* phases after which the two boards were not the same */
} Twins;

Twins *twins_new(DipVariant *variant, const DipPosition *start, DipPower reader);
void twins_free(Twins *twins);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Twins, twins_free)

/* Plays a phase of random orders in both. False, with nothing changed, if it finds no orders that
 * look the same to the reader. */
bool twins_play(Twins *twins, Rng *rng);

/* An order for the reader that names random places, and is mostly illegal. The caller frees it. */
char *twins_probe(const Twins *twins, Rng *rng);
