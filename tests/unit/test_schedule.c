#include "judge/base/date.h"
#include "judge/game/schedule.h"

/* A time in 2027, UTC, from "01-04 12:00". */
static Time at(const char *text)
{
    g_autofree char *iso = g_strdup_printf("2027-%s:00Z", text);
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(iso, NULL);
    return g_date_time_to_unix(time);
}

static void assert_schedule(PhaseStart start, const char *now, const char *zone_text,
                            const char *expected)
{
    g_autoptr(GTimeZone) zone = zone_find(zone_text);
    start.now = at(now);
    start.zone = zone;
    Schedule schedule = schedule_phase(&start);
    g_autofree char *deadline = date_format_iso(schedule.deadline);
    g_autofree char *grace = date_format_iso(schedule.grace);
    g_autofree char *earliest = date_format_iso(schedule.earliest);
    g_autofree char *got =
        g_strdup_printf("%.11s %.11s %.11s", deadline + 5, grace + 5, earliest + 5);
    g_assert_cmpstr(g_strdelimit(got, "T", ' '), ==, expected);
}

static void test_movement_examples(void)
{
    PhaseStart move = {.timing = timing_default(PHASE_MOVE)};
    assert_schedule(move, "01-04 12:00", "UTC", "01-07 23:30 01-14 22:30 01-05 00:00");
    assert_schedule(move, "01-04 23:35", "UTC", "01-07 23:30 01-14 22:30 01-05 11:35");
    assert_schedule(move, "01-06 23:31", "UTC", "01-11 23:30 01-18 22:30 01-07 11:31");

    PhaseStart first = {.timing = move.timing, .first_phase = true};
    assert_schedule(first, "01-04 12:00", "UTC", "01-11 23:30 01-18 22:30 01-05 00:00");
    first.no_press = true;
    assert_schedule(first, "01-04 12:00", "UTC", "01-07 23:30 01-14 22:30 01-05 00:00");

    PhaseStart slow = {.timing = {1410, 12 * HOUR, 72 * HOUR, 168 * HOUR, 0, "--TWTF-"}};
    assert_schedule(slow, "01-04 23:35", "UTC", "01-08 23:30 01-15 23:30 01-05 11:35");
    PhaseStart early = {.timing = {540, 12 * HOUR, 47 * HOUR, 48 * HOUR, 0, "-MTWTF-"}};
    assert_schedule(early, "01-04 12:00", "UTC", "01-07 09:00 01-11 09:00 01-05 00:00");

    move.absences = &(Interval){at("01-06 00:00"), at("01-15 23:59")};
    move.absence_count = 1;
    assert_schedule(move, "01-04 12:00", "UTC", "01-18 23:30 01-25 22:30 01-05 00:00");
}

static void test_retreat_examples(void)
{
    PhaseStart retreat = {.timing = timing_default(PHASE_RETREAT)};
    assert_schedule(retreat, "01-05 15:10", "UTC", "01-06 14:10 01-11 13:10 01-05 15:10");
    assert_schedule(retreat, "01-06 09:00", "UTC", "01-07 08:00 01-11 12:00 01-06 09:00");
    assert_schedule(retreat, "01-08 15:10", "UTC", "01-11 12:00 01-14 11:00 01-08 15:10");

    PhaseStart strict = {.timing = retreat.timing, .strict_grace = true};
    assert_schedule(strict, "01-05 15:10", "UTC", "01-06 14:10 01-09 13:10 01-05 15:10");
    PhaseStart after = {.timing = retreat.timing,
                        .previous = {at("01-07 23:30"), at("01-14 22:30"), 0}};
    assert_schedule(after, "01-05 09:00", "UTC", "01-07 23:30 01-14 22:30 01-05 09:00");

    retreat.absences = &(Interval){at("01-05 00:00"), at("01-07 23:59")};
    retreat.absence_count = 1;
    assert_schedule(retreat, "01-04 12:00", "UTC", "01-07 23:59 01-11 22:59 01-04 12:00");
}

/* New York's clocks go from 02:00 to 03:00 on 14 March, and from 02:00 to 01:00 on 7 November. */
static void test_daylight_saving(void)
{
    PhaseStart move = {.timing = timing_default(PHASE_MOVE)};
    assert_schedule(move, "03-11 12:00", "New York", "03-16 03:30 03-23 02:30 03-12 00:00");
    PhaseStart skipped = {.timing = {150, 0, 12 * HOUR, 0, 0, "SMTWTFS"}};
    assert_schedule(skipped, "03-13 12:00", "New York", "03-14 07:00 03-14 07:00 03-13 12:00");
    PhaseStart repeated = {.timing = {ANY_CLOCK, 0, HOUR, HOUR, 0, "SMTWTFS"}};
    assert_schedule(repeated, "11-07 04:30", "New York", "11-07 05:30 11-07 06:30 11-07 04:30");
    PhaseStart weekend = {.timing = {900, 0, 0, 24 * HOUR, 0, "-MTWTF-"}};
    assert_schedule(weekend, "11-05 12:00", "New York", "11-05 19:00 11-08 20:00 11-05 12:00");
}

static void test_bad_values(void)
{
    g_assert_cmpint(timing_check(&(Timing){1440, .days = "SMTWTFS"}), ==, TIMING_BAD_CLOCK);
    g_assert_cmpint(timing_check(&(Timing){.next = -1, .days = "SMTWTFS"}), ==, TIMING_BAD_HOURS);
    g_assert_cmpint(timing_check(&(Timing){.days = "MTWTFSS"}), ==, TIMING_BAD_DAYS);
    g_assert_cmpint(timing_check(&(Timing){.days = "SMT"}), ==, TIMING_BAD_DAYS);
    g_assert_cmpint(timing_check(&(Timing){-1, .days = "-------"}), ==, TIMING_NO_DEADLINE);
    g_assert_cmpint(timing_check(&(Timing){719, .days = "smtwtfs"}), ==, TIMING_NO_DEADLINE);
    g_assert_cmpint(timing_check(&(Timing){720, .days = "smtwtfs"}), ==, TIMING_OK);
}

static Timing random_timing(Rng *rng)
{
    Timing timing = {.clock = rng_below(rng, 3) ? rng_below(rng, 48) * 30 : ANY_CLOCK,
                     .min = rng_below(rng, 2 * DAY),
                     .next = rng_below(rng, 7 * DAY),
                     .grace = rng_below(rng, 7 * DAY)};
    for (int day = 0; day < 7; day++) {
        const char choices[] = {"SMTWTFS"[day], "smtwtfs"[day], '-', '-'};
        timing.days[day] = choices[rng_below(rng, 4)];
    }
    return timing_check(&timing) ? random_timing(rng) : timing;
}

static void test_deadlines_fall_in_open_hours(void)
{
    static const char *const names[] = {"New York", "Santiago", "Lord Howe", "Dublin"};
    Rng rng = rng_seeded(3);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(GTimeZone) zone = zone_find(names[i]);
        for (int round = 0; round < 5000; round++) {
            Time now = at("01-01 00:00") + rng_below(&rng, 365 * DAY);
            Interval away = {now + DAY, now + rng_below(&rng, 15 * DAY)};
            PhaseStart start = {now, zone, random_timing(&rng), .absences = &away,
                                .absence_count = 1};
            Schedule got = schedule_phase(&start);
            WallTime wall = zone_wall_time(zone, got.deadline);
            char day = start.timing.days[g_date_get_weekday(&wall.day) % 7];
            g_assert_true(g_ascii_isupper(day) || (day != '-' && wall.second >= 12 * HOUR));
            g_assert_true(got.deadline < away.start || got.deadline >= away.end);
            g_assert_cmpint(got.deadline, >=, now + start.timing.next);
            g_assert_cmpint(got.grace, >=, got.deadline + start.timing.grace);
            g_assert_cmpint(got.earliest, <=, got.deadline);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/schedule/movement", test_movement_examples);
    g_test_add_func("/schedule/retreat", test_retreat_examples);
    g_test_add_func("/schedule/daylight-saving", test_daylight_saving);
    g_test_add_func("/schedule/bad-values", test_bad_values);
    g_test_add_func("/schedule/open-hours", test_deadlines_fall_in_open_hours);
    return g_test_run();
}
