/* A position as another program states it. Such a file says where a dislodged unit may go, and not
 * why the other ways are closed. */
#pragma once
#include "adjudicator/diplomacy/position.h"

typedef struct {
    DipPosition *position;
    uint64_t closed[DIP_MAX_PROVINCES]; /* for each dislodged unit, a bit for each of dip_moves */
} DipStated;

/* Adds a unit such as "F stp/sc". `retreats` names the places open to a dislodged one, or is NULL
 * if they are not known. Returns NULL, or a sentence on what is wrong, which the caller frees. */
char *dip_stated_add_unit(DipStated *stated, DipPower power, const char *text, bool dislodged,
                          char *const *retreats);

/* After the last unit: adds the standoffs and attacks that leave only the stated retreats open. */
void dip_stated_close_retreats(const DipStated *stated);

/* How the units and owners of a stated position differ from ours, as clauses about ours; NULL
 * if they do not. Dislodged units are not compared. The caller frees the text. */
char *dip_stated_difference(const DipPosition *stated, const DipPosition *ours, bool with_owners);
