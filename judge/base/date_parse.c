/* Reads a date: first gathers the parts that the text gives, then finds the day that has them. */
#include "judge/base/date.h"

enum {
    UNSET = -1,
    LONGEST_TEXT = 120,
    FIRST_YEAR = 1900,
    LAST_YEAR = 2999,
    DAYS_WITHOUT_A_YEAR = 120,
    DAYS_TO_SEARCH = 8 * 366, /* reaches the next 29 February */
    LONGEST_SPAN = 3660 * DAY,
};

typedef enum { YESTERDAY, TODAY, TOMORROW } NearDay;

/* Each number is UNSET until the text gives it. */
typedef struct {
    int year, month, day, weekday, near_day, second;
    GTimeZone *zone;
    bool ambiguous;
} Given;

static void given_clear(Given *given)
{
    g_clear_pointer(&given->zone, g_time_zone_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Given, given_clear)

/* Returns the match and its groups, if the pattern matches at the start of the text. */
static GStrv match_start(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_ANCHORED, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, text, 0, &match))
        return NULL;
    int count = g_regex_get_capture_count(regex) + 1;
    GStrv groups = g_new0(char *, (gsize)count + 1);
    for (int i = 0; i < count; i++)
        groups[i] =
            i < g_match_info_get_match_count(match) ? g_match_info_fetch(match, i) : g_strdup("");
    return groups;
}

static int number(const char *digits)
{
    return (int)g_ascii_strtoll(digits, NULL, 10);
}

static bool give(int *part, int value)
{
    if (*part != UNSET)
        return false;
    *part = value;
    return true;
}

static bool take_iso_date(Given *given, GStrv groups)
{
    return give(&given->year, number(groups[1])) && give(&given->month, number(groups[2])) &&
           give(&given->day, number(groups[3]));
}

static bool take_numeric_date(Given *given, G_GNUC_UNUSED GStrv groups)
{
    given->ambiguous = true;
    return true;
}

static bool take_time(Given *given, GStrv groups)
{
    int hour = number(groups[1]);
    int rest = number(groups[2]) * MINUTE + number(groups[3]);
    return hour < 24 && give(&given->second, hour * HOUR + rest);
}

static bool take_am_or_pm(Given *given, GStrv groups)
{
    int hour = number(groups[1]);
    int rest = number(groups[2]) * MINUTE + number(groups[3]);
    int half = *groups[4] == 'p' ? 12 : 0;
    return hour >= 1 && hour <= 12 && give(&given->second, (hour % 12 + half) * HOUR + rest);
}

static bool take_year(Given *given, GStrv groups)
{
    return give(&given->year, number(groups[0]));
}

static bool take_day(Given *given, GStrv groups)
{
    return give(&given->day, number(groups[0]));
}

/* Counts from 1, like GDate; 0 if the word begins no name. */
static int number_of_name(const char *const *names, const char *word)
{
    for (int i = 0; names[i]; i++) {
        if (strlen(word) >= 3 && g_ascii_strncasecmp(names[i], word, strlen(word)) == 0)
            return i + 1;
    }
    return 0;
}

static bool take_word(Given *given, GStrv groups)
{
    static const char *const near_days[] = {"yesterday", "today", "tomorrow", NULL};
    static const char *const fillers[] = {"at", "on", "of", "the", "next", NULL};
    const char *word = groups[1];
    int month = number_of_name(date_month_names, word);
    int weekday = number_of_name(date_weekday_names, word);
    int near_day = number_of_name(near_days, g_str_equal(word, "tonight") ? "today" : word);
    if (month)
        return give(&given->month, month);
    if (weekday)
        return give(&given->weekday, weekday);
    if (near_day)
        return give(&given->near_day, near_day - 1);
    if (g_str_equal(word, "noon"))
        return give(&given->second, 12 * HOUR);
    /* Whoever asks for "Friday midnight" means to have all of Friday. */
    if (g_str_equal(word, "midnight"))
        return give(&given->second, DAY - MINUTE);
    return g_strv_contains(fillers, word);
}

static bool take_zone(Given *given, GStrv groups)
{
    if (given->zone)
        return false;
    given->zone = zone_find(groups[0]);
    return given->zone != NULL;
}

/* The first form that both matches and is taken wins. */
static const struct {
    const char *pattern;
    bool (*take)(Given *given, GStrv groups);
} forms[] = {
    {"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})(?:t(?=[0-9])|(?![0-9]))", take_iso_date},
    {"([0-9]{1,2})(?:[:.]([0-5][0-9])(?::([0-5][0-9]))?)? *([ap])\\.?m\\b", take_am_or_pm},
    {"([0-9]{1,2}):([0-5][0-9])(?::([0-5][0-9])(?:\\.[0-9]+)?)?(?![0-9:]| *[ap]\\.?m\\b)",
     take_time},
    {"[0-9]{4}(?![0-9:])", take_year},
    {"[0-9]{1,2}([-/.])[0-9]{1,2}(?![0-9])(?:\\1[0-9]+)?", take_numeric_date},
    {"[0-9]{1,2}(?![0-9:])(?:st|nd|rd|th)?(?:-(?=[a-z]))?", take_day},
    {"([a-z]++)(?![/_])-?", take_word},
    {"(?:utc|gmt)? ?[-+][0-9]{1,2}(?::?[0-9]{2})?(?![0-9])", take_zone},
    {"[a-z][-+a-z0-9_/]* [a-z]+", take_zone},
    {"[a-z][-+a-z0-9_/]*", take_zone},
};

static size_t take_part(Given *given, const char *text)
{
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_auto(GStrv) groups = match_start(forms[i].pattern, text);
        if (groups && forms[i].take(given, groups))
            return strlen(groups[0]);
    }
    return 0;
}

static DateProblem gather(const char *text, Given *given)
{
    for (size_t length; *(text += strspn(text, " ,.()")); text += length) {
        length = take_part(given, text);
        if (!length)
            return DATE_UNREADABLE;
        if (given->ambiguous)
            return DATE_AMBIGUOUS;
    }
    return DATE_OK;
}

static bool is_whole(const Given *given)
{
    bool dated = given->month != UNSET || given->day != UNSET;
    if (given->year != UNSET)
        return given->month != UNSET && given->near_day == UNSET && given->year >= FIRST_YEAR &&
               given->year <= LAST_YEAR;
    if (given->near_day != UNSET)
        return !dated;
    return dated || given->weekday != UNSET || given->second != UNSET;
}

static bool has_date(const Given *given, const GDate *day)
{
    if (given->month != UNSET && given->month != (int)g_date_get_month(day))
        return false;
    return given->day == UNSET ? g_date_is_last_of_month(day) : given->day == g_date_get_day(day);
}

static void step(GDate *day, bool backward)
{
    if (backward)
        g_date_subtract_days(day, 1);
    else
        g_date_add_days(day, 1);
}

static DateProblem find_in_year(const Given *given, GDate *day)
{
    if (given->month < G_DATE_JANUARY || given->month > G_DATE_DECEMBER)
        return DATE_NO_SUCH_DAY;
    int last = g_date_get_days_in_month((GDateMonth)given->month, (GDateYear)given->year);
    int wanted = given->day == UNSET ? last : given->day;
    if (wanted < 1 || wanted > last)
        return DATE_NO_SUCH_DAY;
    g_date_set_dmy(day, (GDateDay)wanted, (GDateMonth)given->month, (GDateYear)given->year);
    return DATE_OK;
}

static DateProblem find_nearest(const Given *given, bool backward, GDate *day)
{
    for (int distance = 0; distance < DAYS_TO_SEARCH; distance++, step(day, backward)) {
        if (has_date(given, day))
            return backward || distance <= DAYS_WITHOUT_A_YEAR ? DATE_OK : DATE_NEEDS_YEAR;
    }
    return DATE_NO_SUCH_DAY;
}

/* Moves `day` from today to the day that is meant. */
static DateProblem find_day(const Given *given, bool backward, WallTime *wall)
{
    GDate *day = &wall->day;
    if (given->year != UNSET)
        return find_in_year(given, day);
    if (given->month != UNSET || given->day != UNSET)
        return find_nearest(given, backward, day);
    if (given->near_day != UNSET) {
        if (given->near_day != TODAY)
            step(day, given->near_day == YESTERDAY);
    } else if (given->weekday != UNSET) {
        do
            step(day, backward);
        while ((int)g_date_get_weekday(day) != given->weekday);
    } else if (backward ? given->second > wall->second : given->second <= wall->second) {
        step(day, backward);
    }
    return DATE_OK;
}

static DateProblem read_date(const char *text, const DateContext *context, Time *time)
{
    g_auto(Given) given = {UNSET, UNSET, UNSET, UNSET, UNSET, UNSET, NULL, false};
    DateProblem problem = gather(text, &given);
    if (problem || !is_whole(&given))
        return problem ? problem : DATE_UNREADABLE;
    GTimeZone *zone = given.zone ? given.zone : context->zone;
    WallTime wall = zone_wall_time(zone, context->now);
    problem = find_day(&given, context->backward, &wall);
    if (problem)
        return problem;
    if (given.weekday != UNSET && given.weekday != (int)g_date_get_weekday(&wall.day))
        return DATE_WRONG_WEEKDAY;
    wall.second = given.second == UNSET ? context->minute * MINUTE : given.second;
    *time = zone_time(zone, wall);
    return DATE_OK;
}

static int seconds_in_unit(char initial)
{
    switch (initial) {
    case 'm':
        return MINUTE;
    case 'h':
        return HOUR;
    case 'd':
        return DAY;
    default:
        return 7 * DAY;
    }
}

/* "now", "+36 hours", "in 2 days 6 hours" or "3 weeks ago", as seconds from now. */
static bool read_span(const char *text, Time *span)
{
    g_auto(GStrv) whole = match_start("(?:now|(?:\\+|in )(.+)|(.+) ago)\\z", text);
    if (!whole)
        return false;
    double seconds = 0;
    for (const char *rest = *whole[1] ? whole[1] : whole[2]; *rest;) {
        g_auto(GStrv) groups = match_start(" *([0-9]+(?:\\.[0-9]+)?) *(m(?:in(?:ute)?s?)?|"
                                           "h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)(?![a-z])[,.]?",
                                           rest);
        if (!groups)
            return false;
        seconds += g_ascii_strtod(groups[1], NULL) * seconds_in_unit(*groups[2]);
        rest += strlen(groups[0]);
    }
    if (seconds > LONGEST_SPAN)
        return false;
    *span = (Time)(*whole[2] ? -seconds : seconds);
    return true;
}

/* Small letters, plain dashes and single spaces. */
static char *tidy(const char *text)
{
    GString *out = g_string_new(NULL);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION || c == u'\u2212')
            g_string_append_c(out, '-');
        else if (!g_unichar_isspace(c))
            g_string_append_unichar(out, g_unichar_tolower(c));
        else if (!g_str_has_suffix(out->str, " "))
            g_string_append_c(out, ' ');
    }
    return g_strstrip(g_string_free(out, false));
}

DateProblem date_parse(const char *text, const DateContext *context, Time *time)
{
    if (strlen(text) > LONGEST_TEXT)
        return DATE_UNREADABLE;
    g_autofree char *clean = tidy(text);
    Time span = 0;
    if (!read_span(clean, &span))
        return read_date(clean, context, time);
    *time = context->now + span;
    return DATE_OK;
}

const char *date_problem_template(DateProblem problem)
{
    static const char *const names[] = {
        [DATE_UNREADABLE] = "dates/unreadable",   [DATE_AMBIGUOUS] = "dates/ambiguous",
        [DATE_NO_SUCH_DAY] = "dates/no-such-day", [DATE_WRONG_WEEKDAY] = "dates/wrong-weekday",
        [DATE_NEEDS_YEAR] = "dates/needs-year",
    };
    return names[problem];
}
