#include "judge/base/clock.h"

#include <glib.h>

Time clock_now(void)
{
    const char *fixed = g_getenv("JUDGE_NOW");
    if (!fixed || !*fixed)
        return g_get_real_time() / G_USEC_PER_SEC;
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(fixed, utc);
    return time ? g_date_time_to_unix(time) : 0;
}
