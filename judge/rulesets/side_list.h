/* Powers as people name them: "FG", "F, G", "France, Germany". */
#pragma once
#include "judge/rulesets/ruleset.h"

typedef enum {
    LETTERS_POWERS = 0,
    LETTERS_MASTER = 1,    /* also allow M and Master */
    LETTERS_OBSERVERS = 2, /* also allow O and Observers */
    LETTERS_ONCE = 4,      /* refuse a power that is named twice */
} LettersOption;

typedef enum {
    LETTERS_OK,
    LETTERS_EMPTY,
    LETTERS_UNKNOWN,
    LETTERS_PART_OF_NAME, /* "Ger" might be Germany, or G, E and R */
    LETTERS_REPEATED,
    LETTERS_NOT_ONE,  /* from letters_read_one */
    LETTERS_BRACKETS, /* from preference_read */
} LettersProblem;

typedef struct {
    SideSet sides;
    bool master, observers;
    int count;
    int order[MAX_SIDES]; /* the sides as they were named */

    LettersProblem problem;
    char culprit[48]; /* the word at fault, perhaps cut short */
    int meant;        /* the side that it begins, or that is repeated; else NO_SIDE */
} Letters;

/* Reads the whole text, in any case. `options` is a sum of LettersOptions.
 * Returns whether letters->problem is LETTERS_OK. */
bool letters_read(const Turn *turn, const char *text, unsigned options, Letters *letters);

/* The one side that the text names by its name, letter or adjective; or NO_SIDE, and a problem. */
int letters_read_one(const Turn *turn, const char *text, Letters *letters);

/* The side with that letter, in either case, or NO_SIDE. */
int side_with_letter(const Turn *turn, char letter);

/* Says what was wrong and what would work. */
void letters_explain(const Turn *turn, const Letters *letters, Page *page);

/* "AEF" and "Austria, England and France", in the variant's order. The caller frees them. */
char *letters_of(const Turn *turn, SideSet sides);
char *names_of(const Turn *turn, SideSet sides, Templates *templates);
