/* The values from which later phases get their deadlines. */
#include "judge/commands/master/settings.h"
#include "judge/commands/values.h"
#include "judge/game/deadlines.h"

enum { WEEK = 7, MOST_ABSENCE = 31 };

/* "1410", "23:30" or "-1". */
static bool read_clock(const char *text, int *clock)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", 2);
    gint64 number = 0;
    guint64 minutes = 0;
    if (!g_ascii_string_to_signed(parts[0], 10, parts[1] ? 0 : ANY_CLOCK, DAY, &number, NULL) ||
        (parts[1] && !g_ascii_string_to_unsigned(parts[1], 10, 0, 59, &minutes, NULL)))
        return false;
    *clock = parts[1] ? (int)number * 60 + (int)minutes : (int)number;
    return true;
}

static bool read_hours(const char *text, int *seconds)
{
    double hours;
    if (!is_decimal(text, &hours) || hours * HOUR > LONGEST_TIMING)
        return false;
    *seconds = (int)(hours * HOUR + 1e-6);
    return true;
}

/* Phones turn "--" into one long dash, so a week that is a day short gets it back, if there is
 * only one place where it fits. */
static bool read_days(const char *text, Timing *timing)
{
    size_t length = strlen(text);
    if (length == WEEK)
        g_strlcpy(timing->days, text, sizeof timing->days);
    int readings = length == WEEK;
    for (int i = 0; length == WEEK - 1 && text[i]; i++) {
        Timing tried = {.clock = ANY_CLOCK};
        g_snprintf(tried.days, sizeof tried.days, "%.*s-%s", i, text, text + i);
        if (text[i] == '-' && text[i + 1] != '-' && timing_check(&tried) == TIMING_OK) {
            g_strlcpy(timing->days, tried.days, sizeof timing->days);
            readings++;
        }
    }
    return readings == 1;
}

static int *hours_named(Timing *timing, const char *key)
{
    return is_word(key, "min")     ? &timing->min
           : is_word(key, "next")  ? &timing->next
           : is_word(key, "grace") ? &timing->grace
           : is_word(key, "delay") ? &timing->delay
                                   : NULL;
}

/* The template that says what is wrong with a key and its value, or NULL. */
static const char *take_pair(Timing *timing, const char *key, const char *value)
{
    int *seconds = hours_named(timing, key);
    if (seconds)
        return read_hours(value, seconds) ? NULL : "timing/bad-hours";
    if (is_word(key, "clock"))
        return read_clock(value, &timing->clock) ? NULL : "timing/bad-clock";
    if (is_word(key, "days") || is_word(key, "day"))
        return read_days(value, timing) ? NULL : "timing/bad-days";
    return "timing/bad-keys";
}

static const char *take_pairs(Timing *timing, const char *text)
{
    static const char *const problems[] = {
        [TIMING_BAD_CLOCK] = "timing/bad-clock",
        [TIMING_BAD_HOURS] = "timing/bad-hours",
        [TIMING_BAD_DAYS] = "timing/bad-days",
        [TIMING_NO_DEADLINE] = "timing/no-deadline",
    };
    g_auto(GStrv) words = g_regex_split_simple("[ ,=]+", text, 0, 0);
    for (char **pair = words; *pair && **pair; pair += 2) {
        const char *problem =
            pair[1] && *pair[1] ? take_pair(timing, pair[0], pair[1]) : "timing/bad-keys";
        if (problem)
            return problem;
    }
    return *words && **words ? problems[timing_check(timing)] : "timing/bad-keys";
}

static void note_timing_change(Request *request)
{
    request_note_change(request);
    if (game_has_started(request->game))
        setting_note_effect(request, "timing/from-next-phase");
}

static void set_timing(Request *request, const Args *args)
{
    Timing *stored = &request->game->settings.timing[*(const PhaseKind *)args->command->data];
    Timing timing = *stored;
    const char *problem = take_pairs(&timing, args->text);
    if (problem) {
        request_refuse(request, problem, "most", DIGITS(LONGEST_TIMING / HOUR), NULL);
        return;
    }
    *stored = timing;
    note_timing_change(request);
}

/* A game among friends has no lateness until its organizer chooses a pace. */
static void note_new_pace(Request *request)
{
    Game *game = request->game;
    if (!game->settings.casual) {
        note_timing_change(request);
        return;
    }
    game->settings.casual = false;
    if (game->row->state == GAME_RUNNING)
        deadlines_start_over(game);
    request_note_change(request);
    setting_note_effect(request, "friends/deadlines-on");
}

static void set_pace(Game *game, Timing move, Timing minor)
{
    bool has_no_delay = game->rules->runs_at_once || game->settings.casual;
    for (int kind = 0; kind < PHASE_KINDS; kind++) {
        Timing *timing = &game->settings.timing[kind];
        *timing = kind == PHASE_MOVE ? move : minor;
        if (has_no_delay)
            timing->min = timing->delay = 0;
    }
}

/* "24 hours", "2 days", "a week" or "90 min". 0 if it is none. */
static int read_length(const char *text)
{
    g_autoptr(GRegex) form = g_regex_new(
        "^(an? |one |[0-9.]+ ?)(m|h|d|w)(in|inute|our|r|ay|eek)?s?$", G_REGEX_CASELESS, 0, NULL);
    g_auto(GStrv) parts = g_regex_split(form, text, 0);
    double count = 1;
    if (g_strv_length(parts) < 3 ||
        (!g_ascii_isalpha(*parts[1]) && !is_decimal(g_strchomp(parts[1]), &count)))
        return 0;
    char unit = g_ascii_tolower(*parts[2]);
    double seconds = count * (unit == 'm'   ? MINUTE
                              : unit == 'h' ? HOUR
                              : unit == 'd' ? DAY
                                            : WEEK * DAY);
    return seconds >= 5 * MINUTE && seconds <= LONGEST_TIMING ? (int)seconds : 0;
}

static void set_turn_length(Request *request, const Args *args)
{
    int length = read_length(args->text);
    if (!length) {
        request_refuse(request, "everyday/bad-length", NULL);
        return;
    }
    int delay = length >= 12 * HOUR ? HOUR / 2 : 0;
    set_pace(request->game, (Timing){ANY_CLOCK, 0, length, length, delay, "SMTWTFS"},
             (Timing){ANY_CLOCK, 0, MAX(length / 2, 5 * MINUTE), length, delay, "SMTWTFS"});
    note_new_pace(request);
}

static void set_speed(Request *request, const Args *args)
{
    /* Movement, then retreats and adjustments: clock, min, next, grace, delay and days. */
    const Timing speeds[][2] = {
        {{ANY_CLOCK, 0, 15 * MINUTE, 5 * MINUTE, 0, "SMTWTFS"},
         {ANY_CLOCK, 0, 5 * MINUTE, 5 * MINUTE, 0, "SMTWTFS"}},
        {{ANY_CLOCK, 0, DAY, DAY, HOUR / 2, "SMTWTFS"},
         {ANY_CLOCK, 0, 12 * HOUR, DAY, HOUR / 2, "SMTWTFS"}},
        {timing_default(PHASE_MOVE), timing_default(PHASE_RETREAT)},
        {{23 * 60 + 30, DAY, 167 * HOUR, 167 * HOUR, HOUR / 2, "SMTWTFS"},
         {23 * 60 + 30, 0, 47 * HOUR, 71 * HOUR, HOUR / 2, "SMTWTFS"}},
    };
    int speed = value_choice(request, args->text, "LIVE DAILY STANDARD WEEKLY");
    if (speed < 0)
        return;
    set_pace(request->game, speeds[speed][0], speeds[speed][1]);
    note_new_pace(request);
}

static void set_game_zone(Request *request, const Args *args)
{
    g_autoptr(GTimeZone) zone = zone_find(args->text);
    if (!zone) {
        request_refuse(request, "timing/bad-zone", NULL);
        return;
    }
    g_free(request->game->settings.timezone);
    request->game->settings.timezone = g_strdup(zone_name(zone));
    note_timing_change(request);
}

static void set_max_absence(Request *request, const Args *args)
{
    if (value_whole(request, args->text, 0, MOST_ABSENCE, &request->game->settings.max_absence))
        request_note_change(request);
}

#define TIMES(kind)                                                                                \
    .traits = UNMODERATED, .run = set_timing, .data = &(const PhaseKind)                           \
    {                                                                                              \
        kind                                                                                       \
    }

const Command timing_commands[] = {
    {SETTING("MOVE key value...", "move"), .aliases = "SET MOVEMENT", TIMES(PHASE_MOVE)},
    {SETTING("RETREAT key value...", "retreat"), TIMES(PHASE_RETREAT)},
    {SETTING("ADJUST key value...", "adjust"), .aliases = "SET BUILD|SET ADJUSTMENT",
     TIMES(PHASE_ADJUST)},
    {SETTING("SPEED live/daily/standard/weekly", "speed"), .aliases = "SET SPEED TO",
     .traits = UNMODERATED | BY_ORGANIZER, .run = set_speed},
    {SETTING("TURNS [TO] length...", "turns"),
     .aliases = "SET TURN LENGTH [TO]|SET TURN TIME [TO]|MAKE TURNS",
     .traits = UNMODERATED | BY_ORGANIZER, .run = set_turn_length},
    {SETTING("GAME TIMEZONE zone...", "zone"), .traits = UNMODERATED, .run = set_game_zone},
    {SETTING("MAX ABSENCE days", "max-absence"), .aliases = "SET MAXIMUM ABSENCE",
     .run = set_max_absence},
    {0},
};
