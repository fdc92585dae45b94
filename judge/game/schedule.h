/* When a phase is due: pure arithmetic on a game's timing values. */
#pragma once
#include "judge/base/zone.h"
#include "judge/rulesets/ruleset.h"

enum { ANY_CLOCK = -1, LONGEST_TIMING = 366 * DAY };

/* The values for one kind of phase. */
typedef struct {
    int clock;    /* the deadline's minute of the day, or ANY_CLOCK */
    int min;      /* seconds before the turn may run */
    int next;     /* seconds to the deadline */
    int grace;    /* seconds from the deadline to the end of grace */
    int delay;    /* seconds to wait after the last orders */
    char days[8]; /* "SMTWTFS": a capital is open, a small letter open from noon, '-' closed */
} Timing;

Timing timing_default(PhaseKind kind);

typedef enum {
    TIMING_OK,
    TIMING_BAD_CLOCK,
    TIMING_BAD_HOURS, /* below 0 or over LONGEST_TIMING */
    TIMING_BAD_DAYS,
    TIMING_NO_DEADLINE, /* no day is open at the clock's time */
} TimingProblem;

TimingProblem timing_check(const Timing *timing);

/* No deadline falls from `start` up to, but not including, `end`. */
typedef struct {
    Time start, end;
} Interval;

typedef struct {
    Time deadline, grace, earliest;
} Schedule;

/* A phase as it begins. */
typedef struct {
    Time now;
    GTimeZone *zone;
    Timing timing; /* passes timing_check; for a game's first phase, the move values */
    bool first_phase;
    bool no_press;
    bool strict_grace;
    Schedule previous; /* the last phase's, or zeros */
    const Interval *absences;
    size_t absence_count;
} PhaseStart;

Schedule schedule_phase(const PhaseStart *start);

/* The end of grace for a deadline, whatever the last phase's was. */
Time schedule_grace(Time deadline, const Timing *timing, GTimeZone *zone, bool strict_grace);
