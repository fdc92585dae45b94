/* Which lines count, among nested IF, ELSE and ENDIF. All zero is outside any IF. */
#pragma once
#include "judge/base/limits.h"
#include <stdbool.h>

typedef struct {
    int depth;
    struct {
        bool counts;   /* the lines of this branch do, if those around the IF do */
        bool decided;  /* this branch or an earlier one was true */
        bool had_else; /* a plain one, which must be the last branch */
    } levels[LIMIT_NESTING];
} Branches;

/* Each returns false, and changes nothing, if its line cannot come here. A plain ELSE is `last`. */
bool branches_if(Branches *branches, bool truth);
bool branches_else(Branches *branches, bool truth, bool last);
bool branches_end(Branches *branches);

bool branches_count(const Branches *branches);
