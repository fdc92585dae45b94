#include "judge/play/branches.h"

bool branches_if(Branches *branches, bool truth)
{
    if (branches->depth == LIMIT_NESTING)
        return false;
    int level = branches->depth++;
    branches->levels[level].counts = branches->levels[level].decided = truth;
    branches->levels[level].had_else = false;
    return true;
}

bool branches_else(Branches *branches, bool truth, bool last)
{
    int level = branches->depth - 1;
    if (level < 0 || branches->levels[level].had_else)
        return false;
    branches->levels[level].counts = truth && !branches->levels[level].decided;
    branches->levels[level].decided |= truth;
    branches->levels[level].had_else = last;
    return true;
}

bool branches_end(Branches *branches)
{
    if (!branches->depth)
        return false;
    branches->depth--;
    return true;
}

bool branches_count(const Branches *branches)
{
    for (int level = 0; level < branches->depth; level++)
        if (!branches->levels[level].counts)
            return false;
    return true;
}
