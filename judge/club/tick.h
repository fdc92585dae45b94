/* What the club does by itself. When nothing is due it costs two looks at an index. */
#pragma once
#include "judge/game/judge.h"

/* Follows up tournaments' results, and then makes an issue of the zine if it is time. Each is a
 * transaction. Call it after tick_all, whose turns may have ended games. */
bool club_tick(Judge *judge, GError **error);

bool club_is_due(Judge *judge, Time now);
