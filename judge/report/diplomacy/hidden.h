/* What reports add where units are hidden. Each writes nothing unless it is given a view. */
#pragma once
#include "judge/report/diplomacy/scribe.h"

/* How far the viewer sees, and in fog the provinces that he sees to be empty. */
void write_sight(Scribe *scribe, const DipPosition *seen);

/* That some retreats which seem open may not be. */
void write_retreat_warning(Scribe *scribe, const DipPosition *seen);
