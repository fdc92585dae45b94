/* The notation of the grammar, and its matcher.
 *
 *   word        that word            (a b|c)   one of these
 *   <name>      a named phrase       [a|b]     one of these, or nothing
 *   $slot       a province           {a|b}     any number of these
 *   %slot       a power              @slot     notes the next word, and takes nothing
 *   !word       anything but that word comes next
 *   ^           the start of a clause; "." is the end of one */
#pragma once
#include "adjudicator/english/tokens.h"

enum { MOST_SLOTS = 16 };

typedef struct {
    const char *name, *pattern;
} Phrase;

typedef struct {
    const char *name; /* in the pattern, so not ended by a NUL */
    const Token *token;
} Slot;

typedef struct {
    int end; /* the first word after it */
    int slot_count;
    Slot slots[MOST_SLOTS];
} Match;

/* Finds the longest match that begins at a word. `phrases` ends with a NULL name. It counts
 * `steps` down, and finds nothing once they run out: some texts can be matched in countless ways.
 */
bool pattern_match(const char *pattern, const Phrase *phrases, const Sentence *sentence, int at,
                   int *steps, Match *match);

/* The word that filled a slot for the `index`th time, or NULL. */
const Token *match_slot(const Match *match, const char *name, int index);

/* Whether a word parts two clauses. */
bool is_clause_break(const char *word);
