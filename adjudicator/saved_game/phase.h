/* One element of a saved game's `phases`, read against a board. */
#pragma once
#include "adjudicator/diplomacy/order.h"
#include "adjudicator/saved_game/json.h"

typedef struct {
    DipOrder order; /* as read, and not yet checked */
    bool judged;    /* the file has a result for it */
    bool failed;    /* by that result */
} SavedOrder;

typedef struct {
    bool completed;       /* the game's last state, which has no place on the calendar */
    DipPosition position; /* as the file states it */
    GArray *orders;       /* SavedOrder */
    bool unplayed;        /* its results are there, and empty */
    DipPowerSet victors;  /* from the note of a completed game */
} SavedPhase;

/* Appends a line to `notes` for each order that cannot be read. */
SavedPhase *saved_phase_read(const DipVariant *variant, JsonNode *node, GString *notes,
                             GError **error);
void saved_phase_free(SavedPhase *phase);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SavedPhase, saved_phase_free)
