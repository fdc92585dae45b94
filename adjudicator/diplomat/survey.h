/* A movement phase as the policy sees it for one power. The clues describe and do not name, so
 * what is learned on one board serves on all; only a familiar board adds a few by name. */
#pragma once
#include "adjudicator/diplomat/force.h"
#include "adjudicator/diplomat/net.h"
#include "adjudicator/diplomat/pressure.h"
#include "adjudicator/diplomat/recollection.h"

/* The rows of a policy's network: for the unit, for its order, and for the orders chosen before. */
enum {
    SURVEY_UNIT_ROWS = NET_FIRST_CLUE,
    SURVEY_ORDER_ROWS = 400,
    SURVEY_DRAFT_ROWS = 6700,
    POLICY_ROWS = 6940,
};

/* What a unit would find on a spot. */
typedef struct {
    bool known;
    int nearest;           /* steps to a center that is not its power's */
    int home;              /* and to a home center */
    int pull, easy, alarm; /* of such centers, of the unguarded ones, and of its own in danger */
    int war, spoils; /* of the centers of those that it fights, and of those that stand still */
    int open, held, exposed; /* the centers beside it: others' empty and occupied, own in danger */
    int foes, friends;       /* the units beside it */
} Prospect;

/* How one center draws the power's units. */
typedef struct {
    int pull, easy, alarm, war, spoils;
    bool taken, home;
} Lure;

typedef struct {
    const Atlas *atlas;
    const DipPosition *position;
    const Recollection *past;
    DipPower power;
    DipCounts counts;
    Pressure pressure;
    Lure lures[DIP_MAX_PROVINCES];        /* by center */
    Prospect prospects[2][DIP_MAX_SPOTS]; /* for an army and a fleet; filled when first needed */
} Survey;

/* Borrows all that it is given. The caller frees it with g_free. */
Survey *survey_new(const Atlas *atlas, const DipPosition *position, const Recollection *past,
                   DipPower power);

void survey_unit(Survey *survey, DipUnit unit, Clues *clues);
void survey_order(Survey *survey, const DipOrder *order, Clues *clues);
