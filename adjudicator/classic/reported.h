/* The lines of a classic report, read against a board. */
#pragma once
#include "adjudicator/classic/section.h"
#include "adjudicator/diplomacy/order.h"

/* An order, and what the report says became of it. */
typedef struct {
    const ClassicLine *line;
    DipOrder order; /* as read, and not yet checked */
    bool given;     /* false for a unit that held for want of a valid order */
    bool failed;
    bool dislodged;
} ClassicOrder;

/* The ClassicOrders of a turn, which must outlive them. */
GArray *classic_orders(const DipVariant *variant, const ClassicTurn *turn, GError **error);

/* The owner of each province, by a turn's table of centers. */
bool classic_owners(const DipVariant *variant, const ClassicTurn *turn,
                    DipPower owners[DIP_MAX_PROVINCES], GError **error);

/* The powers in a list such as "Austria, England and France". */
bool classic_powers(const DipVariant *variant, const char *list, int line, DipPowerSet *powers,
                    GError **error);
