/* Powers as people name them: "FG", "F, G", "France, Germany". */
#pragma once
#include "judge/rulesets/ruleset.h"

typedef enum {
    SIDE_LIST_POWERS = 0,
    SIDE_LIST_MASTER = 1,    /* also allow M and Master */
    SIDE_LIST_OBSERVERS = 2, /* also allow O and Observers */
    SIDE_LIST_ONCE = 4,      /* refuse a power that is named twice */
} SideListOption;

typedef enum {
    SIDE_LIST_OK,
    SIDE_LIST_EMPTY,
    SIDE_LIST_UNKNOWN,
    SIDE_LIST_PART_OF_NAME, /* "Ger" might be Germany, or G, E and R */
    SIDE_LIST_REPEATED,
    SIDE_LIST_NOT_ONE,  /* from side_list_read_one */
    SIDE_LIST_BRACKETS, /* from preference_read */
} SideListProblem;

typedef struct {
    SideSet sides;
    bool master, observers;
    int count;
    int order[MAX_SIDES]; /* the sides as they were named */

    SideListProblem problem;
    char culprit[48]; /* the word at fault, perhaps cut short */
    int meant;        /* the side that it begins, or that is repeated; else NO_SIDE */
} SideList;

/* Reads the whole text, in any case. `options` is a sum of LettersOptions.
 * Returns whether letters->problem is SIDE_LIST_OK. */
bool side_list_read(const Turn *turn, const char *text, unsigned options, SideList *list);

/* The one side that the text names by its name, letter or adjective; or NO_SIDE, and a problem. */
int side_list_read_one(const Turn *turn, const char *text, SideList *list);

/* The side with that letter, in either case, or NO_SIDE. */
int side_with_letter(const Turn *turn, char letter);

/* Says what was wrong and what would work. */
void side_list_explain(const Turn *turn, const SideList *list, Page *page);

/* "AEF" and "Austria, England and France", in the variant's order. The caller frees them. */
char *initials_of(const Turn *turn, SideSet sides);
char *names_of(const Turn *turn, SideSet sides, Templates *templates);
