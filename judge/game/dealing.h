/* Preference lists, and dealing the powers by them. */
#pragma once
#include "judge/rulesets/side_list.h"

/* All zeros is the lack of a list. */
typedef struct {
    bool random;          /* the list is "*" */
    int ranks[MAX_SIDES]; /* doubled, so that shared ranks stay whole; the best is 2 */
} Preference;

/* Reads "E[FG]T", "England, (France, Germany)", "*" or an empty text. If it is refused,
 * `preference` is zeroed and `why` is ready for side_list_explain. */
bool preference_read(const Turn *turn, const char *text, Preference *preference, SideList *why);

typedef enum {
    DEAL_BY_LIST, /* PRFLIST */
    DEAL_BOTH,    /* PRFBOTH: those who ask for a random power get one first */
    DEAL_RANDOM,  /* PRFRAND */
} DealRule;

typedef struct {
    Preference preference;
    int side; /* NO_SIDE until dealt */
} Entrant;

/* Gives each entrant who has no side yet one of `sides` that no other entrant has, so that the sum
 * of ranks is least, with ties broken by chance. If sides run out, the last entrants get none. */
void deal(Entrant *entrants, int count, SideSet sides, DealRule rule, Rng *rng);
