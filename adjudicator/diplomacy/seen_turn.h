/* A played turn as one reader saw it. It cannot be adjudicated again from the few orders that he
 * saw, so its text states what came of them (docs/records.md). */
#pragma once
#include "adjudicator/diplomacy/outcome.h"

typedef struct {
    char *game;     /* or NULL */
    DipPhase phase; /* that was played */

    /* DipOutcome. The text keeps only the order, whether it failed (read back as DIP_VOID),
     * `dislodged_by` and `destroyed`. A unit dislodged from an unseen place has its own province
     * as `dislodged_by`. A supported or convoyed unit may lack its type. */
    GArray *outcomes;
    DipPosition after;
} DipSeenTurn;

void dip_seen_turn_print(GString *out, const DipSeenTurn *turn);

/* Whether a text is a seen turn, and not an ordinary record. */
bool dip_is_seen_turn(const char *text);

/* The turn borrows the variant. No order is checked against any position. */
DipSeenTurn *dip_seen_turn_parse(const DipVariant *variant, const char *text, GError **error);
void dip_seen_turn_free(DipSeenTurn *turn);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DipSeenTurn, dip_seen_turn_free)
