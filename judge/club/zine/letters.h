/* Readers' letters and the keeper's column, on their way into the zine.
 *
 * A From is easily forged, so a letter waits for its writer to send back a code, and then for the
 * keeper to send back another. */
#pragma once
#include "db/zine.h"
#include "judge/game/judge.h"

enum { LONGEST_LETTER = 4000, LONGEST_COLUMN = 20000 }; /* characters */

/* Keeps a letter, and returns the code that signs it. The caller frees that. */
char *zine_letter_take(Judge *judge, const char *address, const char *text);

/* Passes a signed letter to the keeper. His own becomes his column. */
void zine_letter_sign(Judge *judge, ZineLetter *letter);

void zine_letter_approve(Judge *judge, ZineLetter *letter);

/* Keeps a column for the next issue. */
void zine_column_add(Judge *judge, const char *text);

bool is_the_keeper(const Judge *judge, const char *address);
