#include "judge/base/zone.h"

#include <stdbool.h>

enum { LONGEST_NAME = 64, LARGEST_OFFSET = 14, JULIAN_DAY_OF_1970 = 719163 };

/* IST and others with several meanings of like weight are left out. */
static const struct {
    const char *short_names[4];
    const char *name;
} abbreviations[] = {
    {{"UTC", "GMT", "UT", "Z"}, "UTC"},
    {{"ET", "EST", "EDT", "Eastern"}, "America/New_York"},
    {{"CT", "CST", "CDT", "Central"}, "America/Chicago"},
    {{"MT", "MST", "MDT", "Mountain"}, "America/Denver"},
    {{"PT", "PST", "PDT", "Pacific"}, "America/Los_Angeles"},
    {{"AKST", "AKDT"}, "America/Anchorage"},
    {{"HST"}, "Pacific/Honolulu"},
    {{"BRT"}, "America/Sao_Paulo"},
    {{"BST", "UK"}, "Europe/London"},
    {{"WET", "WEST"}, "Europe/Lisbon"},
    {{"CET", "CEST"}, "Europe/Paris"},
    {{"EET", "EEST"}, "Europe/Athens"},
    {{"MSK"}, "Europe/Moscow"},
    {{"SAST"}, "Africa/Johannesburg"},
    {{"SGT"}, "Asia/Singapore"},
    {{"HKT"}, "Asia/Hong_Kong"},
    {{"JST"}, "Asia/Tokyo"},
    {{"KST"}, "Asia/Seoul"},
    {{"AWST"}, "Australia/Perth"},
    {{"ACST", "ACDT"}, "Australia/Adelaide"},
    {{"AEST", "AEDT"}, "Australia/Sydney"},
    {{"NZST", "NZDT"}, "Pacific/Auckland"},
};

static const char *const areas[] = {"Europe", "America", "Asia",     "Australia",
                                    "Africa", "Pacific", "Atlantic", "Indian"};

static char *name_of_abbreviation(const char *typed)
{
    for (size_t i = 0; i < G_N_ELEMENTS(abbreviations); i++) {
        const char *const *names = abbreviations[i].short_names;
        for (size_t j = 0; j < G_N_ELEMENTS(abbreviations[i].short_names) && names[j]; j++) {
            if (g_ascii_strcasecmp(typed, names[j]) == 0)
                return g_strdup(abbreviations[i].name);
        }
    }
    return NULL;
}

static char *name_of_offset(const char *typed)
{
    if (!strpbrk(typed, "0123456789"))
        return NULL;
    g_auto(GStrv) parts =
        g_regex_split_simple("^(?:utc|gmt)?_?(?:\\+|(-|\u2212|\u2013))_?([0-9][0-9]?)"
                             "(?::?([0-5][0-9]))?\\z",
                             typed, G_REGEX_CASELESS, 0);
    guint count = g_strv_length(parts);
    guint64 hours = 0;
    if (count < 4 || !g_ascii_string_to_unsigned(parts[2], 10, 0, LARGEST_OFFSET, &hours, NULL))
        return NULL;
    return g_strdup_printf("%c%02d:%s", *parts[1] ? '-' : '+', (int)hours,
                           count > 4 ? parts[3] : "00");
}

static const char *database_folder(void)
{
    return g_getenv("TZDIR") ? g_getenv("TZDIR") : "/usr/share/zoneinfo";
}

/* Zones and their folders start with a capital; the database's other files do not. */
static bool append_entry(GString *path, const char *typed)
{
    g_autoptr(GDir) folder = g_dir_open(path->str, 0, NULL);
    for (const char *entry; folder && (entry = g_dir_read_name(folder));) {
        if (g_ascii_isupper(*entry) && g_ascii_strcasecmp(entry, typed) == 0) {
            g_string_append_printf(path, "/%s", entry);
            return true;
        }
    }
    return false;
}

/* The path is built from the database's own listings, so nothing typed can lead out of it. */
static char *name_in_database(const char *typed)
{
    const char *root = database_folder();
    g_autoptr(GString) path = g_string_new(root);
    g_auto(GStrv) parts = g_strsplit(typed, "/", -1);
    for (char **part = parts; *part; part++) {
        if (!append_entry(path, *part))
            return NULL;
    }
    if (!g_file_test(path->str, G_FILE_TEST_IS_REGULAR))
        return NULL;
    return g_strdup(path->str + strlen(root) + 1);
}

static char *name_of_city(const char *typed)
{
    char *name = NULL;
    for (size_t i = 0; !name && i < G_N_ELEMENTS(areas); i++) {
        g_autofree char *guess = g_strconcat(areas[i], "/", typed, NULL);
        name = name_in_database(guess);
    }
    return name;
}

static bool is_name_or_its_city(const char *typed, const char *name)
{
    const char *slash = strchr(name, '/');
    for (size_t i = 0; slash && i < G_N_ELEMENTS(areas); i++)
        if (g_str_has_prefix(name, areas[i]) && g_ascii_strcasecmp(slash + 1, typed) == 0)
            return true;
    return g_ascii_strcasecmp(name, typed) == 0;
}

/* Newer systems have no files for old names such as US/Eastern, but tzdata.zi still lists each on
 * a line "L CURRENT OLD". */
static char *name_that_replaced(const char *typed)
{
    g_autofree char *path = g_build_filename(database_folder(), "tzdata.zi", NULL);
    g_autofree char *list = NULL;
    if (!g_file_get_contents(path, &list, NULL, NULL))
        return NULL;
    for (const char *line = list; (line = strstr(line, "\nL ")); line++) {
        g_autofree char *current = g_strndup(line + 3, strcspn(line + 3, "\n"));
        char *space = strchr(current, ' ');
        if (space && is_name_or_its_city(typed, space + 1)) {
            *space = '\0';
            return name_in_database(current);
        }
    }
    return NULL;
}

GTimeZone *zone_find(const char *typed)
{
    if (!typed || strlen(typed) > LONGEST_NAME)
        return NULL;
    g_autofree char *text = g_strdup(typed);
    g_strdelimit(g_strstrip(text), " \t", '_');
    g_autofree char *name = name_of_abbreviation(text);
    if (!name)
        name = name_of_offset(text);
    if (!name)
        name = name_in_database(text);
    if (!name)
        name = name_of_city(text);
    if (!name)
        name = name_that_replaced(text);
    return name ? g_time_zone_new_identifier(name) : NULL;
}

const char *zone_name(GTimeZone *zone)
{
    return g_time_zone_get_identifier(zone);
}

WallTime zone_wall_time(GTimeZone *zone, Time time)
{
    int interval = g_time_zone_find_interval(zone, G_TIME_TYPE_UNIVERSAL, time);
    Time local = time + g_time_zone_get_offset(zone, interval) + (Time)JULIAN_DAY_OF_1970 * DAY;
    WallTime wall = {.second = (int)(local % DAY)};
    g_date_set_julian(&wall.day, (guint32)(local / DAY));
    return wall;
}

Time zone_time(GTimeZone *zone, WallTime wall)
{
    gint64 local = ((Time)g_date_get_julian(&wall.day) - JULIAN_DAY_OF_1970) * DAY + wall.second;
    int interval = g_time_zone_adjust_time(zone, G_TIME_TYPE_STANDARD, &local);
    return local - g_time_zone_get_offset(zone, interval);
}
