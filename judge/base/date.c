/* Writes dates. The names are English whatever the locale, because players' tools read them. */
#include "judge/base/date.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    const char *weekday, *month; /* the first three letters count */
    int year, month_number, day;
    char time[16];
    int offset; /* minutes east of UTC */
} Parts;

static Parts parts_of(Time time, GTimeZone *zone)
{
    g_autoptr(GTimeZone) used = zone ? g_time_zone_ref(zone) : g_time_zone_new_utc();
    WallTime wall = zone_wall_time(used, time);
    int interval = g_time_zone_find_interval(used, G_TIME_TYPE_UNIVERSAL, time);
    Parts parts = {
        .weekday = date_weekday_names[g_date_get_weekday(&wall.day) - G_DATE_MONDAY],
        .month = date_month_names[g_date_get_month(&wall.day) - G_DATE_JANUARY],
        .year = g_date_get_year(&wall.day),
        .month_number = (int)g_date_get_month(&wall.day),
        .day = g_date_get_day(&wall.day),
        .offset = g_time_zone_get_offset(used, interval) / MINUTE,
    };
    g_snprintf(parts.time, sizeof parts.time, "%02d:%02d:%02d", wall.second / HOUR,
               wall.second % HOUR / MINUTE, wall.second % MINUTE);
    return parts;
}

const char *const date_weekday_names[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                          "Friday", "Saturday", "Sunday",    NULL};

const char *const date_month_names[] = {"January",  "February", "March",  "April",     "May",
                                        "June",     "July",     "August", "September", "October",
                                        "November", "December", NULL};

char *date_format(Time time, GTimeZone *zone)
{
    Parts parts = parts_of(time, zone);
    return g_strdup_printf("%.3s %.3s %02d %d %s %c%02d%02d", parts.weekday, parts.month, parts.day,
                           parts.year, parts.time, parts.offset < 0 ? '-' : '+',
                           abs(parts.offset) / 60, abs(parts.offset) % 60);
}

char *date_format_history(Time time, GTimeZone *zone)
{
    Parts parts = parts_of(time, zone);
    return g_strdup_printf("%.3s %.3s %2d %s %d (%" PRId64 ")", parts.weekday, parts.month,
                           parts.day, parts.time, parts.year, time);
}

char *date_format_iso(Time time)
{
    Parts parts = parts_of(time, NULL);
    return g_strdup_printf("%04d-%02d-%02dT%sZ", parts.year, parts.month_number, parts.day,
                           parts.time);
}
