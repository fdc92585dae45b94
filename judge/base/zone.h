/* Time zones by the names that people use, and the wall clock in one. */
#pragma once
#include <glib.h>

#include "judge/base/clock.h"

/* Reads, in any case, an IANA name ("europe/paris"), its city ("New York"), a common abbreviation
 * or an offset ("+0530", "UTC-5"). An abbreviation means its region's wall clock all year, so EST
 * and EDT are both America/New_York. Returns NULL for anything else, and never opens a file that
 * the text names. The caller unrefs the zone. */
GTimeZone *zone_find(const char *typed);

/* The name to store and to show; zone_find reads it back. It lives as long as the zone. */
const char *zone_name(GTimeZone *zone);

/* A reading of the wall clock. */
typedef struct {
    GDate day;
    int second; /* after midnight */
} WallTime;

WallTime zone_wall_time(GTimeZone *zone, Time time);

/* The way back. A reading that the clocks skip gives the moment they skip it. */
Time zone_time(GTimeZone *zone, WallTime wall);
