#include "judge/game/schedule.h"

enum { NOON = 12 * HOUR, CLOSED = '-' };

static const char every_day[] = "SMTWTFS";

Timing timing_default(PhaseKind kind)
{
    static const Timing move = {
        .clock = 23 * 60 + 30,
        .min = 12 * HOUR,
        .next = 71 * HOUR,
        .grace = 167 * HOUR,
        .delay = HOUR / 2,
        .days = "-MTWTF-",
    };
    static const Timing minor = {
        .clock = ANY_CLOCK,
        .next = 23 * HOUR,
        .grace = 71 * HOUR,
        .delay = HOUR / 2,
        .days = "-mTWTF-",
    };
    return kind == PHASE_MOVE ? move : minor;
}

static bool is_span(int seconds)
{
    return seconds >= 0 && seconds <= LONGEST_TIMING;
}

static bool is_week(const char *days)
{
    for (size_t i = 0; every_day[i]; i++) {
        if (days[i] != CLOSED && g_ascii_toupper(days[i]) != every_day[i])
            return false;
    }
    return !days[strlen(every_day)];
}

TimingProblem timing_check(const Timing *timing)
{
    if (timing->clock < ANY_CLOCK || timing->clock >= DAY / MINUTE)
        return TIMING_BAD_CLOCK;
    if (!is_span(timing->min) || !is_span(timing->next) || !is_span(timing->grace) ||
        !is_span(timing->delay))
        return TIMING_BAD_HOURS;
    if (!is_week(timing->days))
        return TIMING_BAD_DAYS;
    bool morning = timing->clock != ANY_CLOCK && timing->clock * MINUTE < NOON;
    return strpbrk(timing->days, morning ? "SMTWF" : "SMTWFsmtwf") ? TIMING_OK : TIMING_NO_DEADLINE;
}

static char letter_of_day(const Timing *timing, const WallTime *wall)
{
    return timing->days[g_date_get_weekday(&wall->day) % 7];
}

static Time at_clock(Time time, const Timing *timing, GTimeZone *zone)
{
    if (timing->clock == ANY_CLOCK)
        return time;
    WallTime wall = zone_wall_time(zone, time);
    wall.second = timing->clock * MINUTE;
    while (zone_time(zone, wall) < time)
        g_date_add_days(&wall.day, 1);
    return zone_time(zone, wall);
}

/* Skips closed days, and the mornings of half-open ones. */
static Time in_open_hours(Time time, const Timing *timing, GTimeZone *zone, bool keep_time)
{
    WallTime wall = zone_wall_time(zone, time);
    bool moved = false;
    while (letter_of_day(timing, &wall) == CLOSED) {
        g_date_add_days(&wall.day, 1);
        wall.second = keep_time ? wall.second : 0;
        moved = true;
    }
    if (g_ascii_islower(letter_of_day(timing, &wall)) && wall.second < NOON) {
        wall.second = NOON;
        moved = true;
    }
    /* An hour that comes twice reads the same both times, so an unmoved time is not converted. */
    return moved ? zone_time(zone, wall) : time;
}

static Time after_absences(Time time, const PhaseStart *start)
{
    for (size_t i = 0; i < start->absence_count; i++) {
        if (time >= start->absences[i].start && time < start->absences[i].end)
            time = start->absences[i].end;
    }
    return time;
}

static Time find_deadline(const PhaseStart *start)
{
    int stretch = start->first_phase && !start->no_press ? 2 : 1;
    Time time = MAX(start->now + (Time)start->timing.next * stretch, start->previous.deadline);
    Time before;
    do {
        before = time;
        time = at_clock(time, &start->timing, start->zone);
        time = in_open_hours(time, &start->timing, start->zone, false);
        time = after_absences(time, start);
    } while (time != before);
    return time;
}

Time schedule_grace(Time deadline, const Timing *timing, GTimeZone *zone, bool strict_grace)
{
    Time end = deadline + timing->grace;
    g_return_val_if_fail(timing_check(timing) == TIMING_OK, end);
    return strict_grace ? end : in_open_hours(end, timing, zone, true);
}

Schedule schedule_phase(const PhaseStart *start)
{
    g_return_val_if_fail(timing_check(&start->timing) == TIMING_OK, start->previous);
    Time deadline = find_deadline(start);
    Time grace = schedule_grace(deadline, &start->timing, start->zone, start->strict_grace);
    return (Schedule){
        .deadline = deadline,
        .grace = MAX(grace, start->previous.grace),
        .earliest = MIN(start->now + start->timing.min, deadline),
    };
}
