/* The phrases in which people deal. A rule covers only the heart of a clause, such as "support me
 * into Ruhr"; stance.h reads the words around it, such as "could you" or "Italy won't". */
#pragma once
#include "adjudicator/english/pattern.h"

typedef enum {
    SENSE_IDIOM, /* it leads in to a proposal, whatever its words would mean alone */
    SENSE_CHAT,  /* a courtesy, or a look-alike of a deal */

    SENSE_YES,
    SENSE_OK, /* a yes only if nothing else is said */
    SENSE_NO,
    SENSE_WAR,

    SENSE_PEACE,
    SENSE_ALLIANCE,
    SENSE_DMZ,
    SENSE_DRAW,

    SENSE_MOVE,
    SENSE_HOLD,
    SENSE_SUPPORT,
    SENSE_CONVOY,
    SENSE_BOUNCE,

    SENSE_ASK_PLANS,
    SENSE_ASK_CLAIM,
    SENSE_ASK_WHY,
    SENSE_ASK_OPINION,
    SENSE_ASK_DEALS,
    SENSE_ASK_HELP,
    SENSE_WARNING,
} Sense;

typedef struct {
    Sense sense;
    const char *pattern;
} Rule;

/* The longest match wins, and of equal ones the first that the board can make sense of. Both lists
 * end with a NULL text. */
extern const Rule english_rules[];
extern const Phrase english_phrases[];
