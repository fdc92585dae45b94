#include <errno.h>
#include <unistd.h>

#include "adjudicator/chance/rng.h"
#include "judge/base/date.h"
#include "judge/template/template.h"
#include "tests/support/program.h"

enum { MONDAY_NOON = 1799064000 }; /* 4 January 2027 */

static void assert_reads(const char *text, bool backward, const char *expected)
{
    g_autoptr(GTimeZone) utc = zone_find("UTC");
    DateContext context = {MONDAY_NOON, utc, backward, 1410};
    Time time = 0;
    DateProblem problem = date_parse(text, &context, &time);
    g_autofree char *iso = date_format_iso(time);
    const char *got = problem ? date_problem_template(problem) : iso;
    if (!strstr(got, expected))
        g_test_fail_printf("'%s' gave %s, not %s", text, got, expected);
    g_autoptr(Templates) templates = templates_new(NULL);
    g_assert_true(!problem || templates_has(templates, got));
}

static void test_dates_ahead(void)
{
    static const char *const cases[][2] = {
        {"15 Mar", "2027-03-15T23:30"},
        {"Jun 15, 2027 18:00", "2027-06-15T18:00"},
        {"18:00 2027 JUNE 15th", "2027-06-15T18:00"},
        {"15-Jun-2027", "2027-06-15T23:30"},
        {"2027\u201306\u201315\u00a06\u202fPM", "2027-06-15T18:00"},
        {"2027-06-15T18:00:05Z", "2027-06-15T18:00:05"},
        {"2027-06-15T18:00-05:00", "2027-06-15T23:00"},
        {"Tue", "2027-01-05T23:30"},
        {"monday 1pm", "2027-01-11T13:00"},
        {"next Thurs. at 12:15 a.m.", "2027-01-07T00:15"},
        {"Friday midnight", "2027-01-08T23:59"},
        {"Feb", "2027-02-28T23:30"},
        {"Feb 2028", "2028-02-29T23:30"},
        {"the 3rd", "2027-02-03T23:30"},
        {"4 Jan", "2027-01-04T23:30"},
        {"6pm", "2027-01-04T18:00"},
        {"9:00", "2027-01-05T09:00"},
        {"tomorrow noon", "2027-01-05T12:00"},
        {"+36 hours", "2027-01-06T00:00"},
        {"in 1 day 1.5h", "2027-01-05T13:30"},
        {"now", "2027-01-04T12:00"},
        {"15 Apr 18:00 europe/paris", "2027-04-15T16:00"},
        {"15 Jan 18:00 EST", "2027-01-15T23:00"},
        {"15 Jan 6pm New York", "2027-01-15T23:00"},
        {"15 Jan 18:00 UTC+5:30", "2027-01-15T12:30"},
        {"tomorrow 9am Auckland", "2027-01-05T20:00"},
        {"4 May", "2027-05-04"},
        {"5 May", "needs-year"},
        {"3 Jan", "needs-year"},
        {"31 Feb", "no-such-day"},
        {"29 Feb 2027", "no-such-day"},
        {"2027-13-01", "no-such-day"},
        {"6/7/2027", "ambiguous"},
        {"6.7.2027", "ambiguous"},
        {"Mon 15 Jun 2027", "wrong-weekday"},
        {"", "unreadable"},
        {"2027", "unreadable"},
        {"15 Jan 27", "unreadable"},
        {"15 Jan 25:00", "unreadable"},
        {"Jan 13pm", "unreadable"},
        {"Tue soon", "unreadable"},
        {"+3 months", "unreadable"},
        {"+99999999999999999999 days", "unreadable"},
        {"\u00ff", "unreadable"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_reads(cases[i][0], false, cases[i][1]);
}

static void test_dates_behind(void)
{
    assert_reads("15 Jun", true, "2026-06-15");
    assert_reads("Mon", true, "2026-12-28");
    assert_reads("6pm", true, "2027-01-03T18:00");
    assert_reads("yesterday", true, "2027-01-03");
    assert_reads("2 weeks ago", true, "2026-12-21T12:00");
}

static void test_formats(void)
{
    g_autoptr(GTimeZone) zone = zone_find("america/st_johns");
    g_autofree char *local = date_format(MONDAY_NOON, zone);
    g_autofree char *history = date_format_history(1799124600, NULL);
    g_assert_cmpstr(local, ==, "Mon Jan 04 2027 08:30:00 -0330");
    g_assert_cmpstr(history, ==, "Tue Jan  5 04:50:00 2027 (1799124600)");
}

static void test_zones(void)
{
    static const char *const cases[][2] = {
        {" EUROPE/paris ", "Europe/Paris"},
        {"los angeles", "America/Los_Angeles"},
        {"america/argentina/salta", "America/Argentina/Salta"},
        {"pdt", "America/Los_Angeles"},
        {"gmt", "UTC"},
        {"UTC-5", "-05:00"},
        {"+0530", "+05:30"},
        {"+530", "+05:30"},
        {"+25", NULL},
        {"", NULL},
        {"Europe", NULL},
        {"Mars/Olympus", NULL},
        {"localtime", NULL},
        {"Europe/../UTC", NULL},
        {"/usr/share/zoneinfo/UTC", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GTimeZone) zone = zone_find(cases[i][0]);
        g_assert_cmpstr(zone ? zone_name(zone) : NULL, ==, cases[i][1]);
        g_autoptr(GTimeZone) again = zone_find(cases[i][1]);
        g_assert_cmpstr(again ? zone_name(again) : NULL, ==, cases[i][1]);
    }
}

static void test_written_dates_read_back(void)
{
    static const char *const names[] = {"UTC", "Kathmandu", "Lord Howe", "America/St_Johns"};
    Rng rng = rng_seeded(2);
    for (int round = 0; round < 400; round++) {
        g_autoptr(GTimeZone) zone = zone_find(names[round % 4]);
        Time time = (Time)MONDAY_NOON + rng_below(&rng, 5000 * DAY);
        g_autofree char *text = round % 3 ? date_format(time, zone) : date_format_iso(time);
        Time read = 0;
        g_assert_cmpint(date_parse(text, &(DateContext){MONDAY_NOON, zone, false, 0}, &read), ==,
                        DATE_OK);
        g_assert_cmpint(read, ==, time);
    }
}

/* A database that has the current zones and the list of old names, but no files for those. */
static void test_old_zone_names_need_no_files(void)
{
    g_autoptr(Scratch) database = scratch_new();
    g_free(scratch_write(database, "tzdata.zi",
                         "# zones\nL Asia/Kolkata Asia/Calcutta\nL Asia/Tokyo Japan\n"));
    g_autofree char *asia = g_build_filename(database, "Asia", NULL);
    g_assert_cmpint(g_mkdir_with_parents(asia, 0700), ==, 0);
    static const char *const cases[][2] = {
        {"japan", "Tokyo"}, {"Asia/Calcutta", "Kolkata"}, {"calcutta", "Kolkata"}};
    g_setenv("TZDIR", database, TRUE);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *real = g_build_filename("/usr/share/zoneinfo/Asia", cases[i][1], NULL);
        g_autofree char *link = g_build_filename(asia, cases[i][1], NULL);
        g_assert_true(symlink(real, link) == 0 || errno == EEXIST);
        g_autoptr(GTimeZone) zone = zone_find(cases[i][0]);
        g_assert_nonnull(zone);
        g_assert_true(g_str_has_suffix(zone_name(zone), cases[i][1]));
    }
    g_assert_null(zone_find("Jap"));
    g_unsetenv("TZDIR");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/date/ahead", test_dates_ahead);
    g_test_add_func("/date/behind", test_dates_behind);
    g_test_add_func("/date/formats", test_formats);
    g_test_add_func("/date/zones", test_zones);
    g_test_add_func("/date/round-trip", test_written_dates_read_back);
    g_test_add_func("/date/old-zones", test_old_zone_names_need_no_files);
    return g_test_run();
}
