#include "judge/club/careers.h"

#include "judge/base/date.h"
#include "judge/club/columns.h"
#include "judge/club/ghost.h"
#include "judge/game/names.h"

enum { MOST_DEEDS = 100 };

char *club_day(const Judge *judge, Time time)
{
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(time);
    g_autoptr(GDateTime) local = g_date_time_to_timezone(utc, judge->zone);
    return g_strdup_printf("%d %.3s %d", g_date_time_get_day_of_month(local),
                           date_month_names[g_date_time_get_month(local) - 1],
                           g_date_time_get_year(local));
}

static int count_fate(const Career *career, Fate fate)
{
    int count = 0;
    for (guint i = 0; i < career->deeds->len; i++)
        count += g_array_index(career->deeds, Deed, i).fate == fate;
    return count;
}

static void set_career(Judge *judge, const Career *career, Facts *facts)
{
    g_autofree char *name = name_of_person(judge->db, career->address);
    g_autofree char *rating = g_strdup_printf("%.2f", career->rating);
    g_autofree char *columns =
        columns_of(DIGITS(career->rank), name, career->rating, DIGITS(career->rated_games));
    facts_set(facts, "name", name, "person", DIGITS(career->person_id), "rating", rating, "rank",
              career->rank ? DIGITS(career->rank) : "", "rated", DIGITS(career->rated_games),
              "columns", columns, "finished", career->deeds->len ? DIGITS(career->deeds->len) : "",
              "wins", DIGITS(count_fate(career, FATE_WON)), "draws",
              DIGITS(count_fate(career, FATE_DREW)), "losses",
              DIGITS(count_fate(career, FATE_LOST)), "desertions",
              DIGITS(count_fate(career, FATE_LEFT)), NULL);
}

void ladder_add_facts(Judge *judge, const Ladder *ladder, guint most, Facts *facts)
{
    guint shown = MIN(most, ladder->ranked);
    facts_list(facts, "rungs");
    for (guint i = 0; i < shown; i++)
        set_career(judge, ladder->careers->pdata[i], facts_add_item(facts, "rungs"));
    facts_set(facts, "has_rungs", FLAG(shown), "more_rungs",
              ladder->ranked > shown ? DIGITS(ladder->ranked - shown) : "", NULL);
}

static void set_deed(Judge *judge, const Deed *deed, Facts *facts)
{
    static const char *const fates[] = {[FATE_LOST] = "rating/lost",
                                        [FATE_DREW] = "rating/drew",
                                        [FATE_WON] = "rating/won",
                                        [FATE_LEFT] = "rating/left"};
    g_autofree char *day = club_day(judge, deed->ended_at);
    g_autofree char *fate = phrase(judge->templates, fates[deed->fate], NULL);
    g_autofree char *change = deed->rated ? g_strdup_printf("%+.2f", deed->change) : NULL;
    facts_set(facts, "board", deed->game, "power", deed->power, "day", day, "fate", fate, "centers",
              DIGITS(deed->centers), "replacement", FLAG(deed->replacement), "change", change,
              NULL);
}

void career_add_facts(Judge *judge, const Career *career, const char *address, Facts *facts)
{
    g_autoptr(GArray) none = g_array_new(FALSE, FALSE, sizeof(Deed));
    Career newcomer = {.address = address, .rating = FIRST_RATING, .deeds = none};
    career = career ? career : &newcomer;
    set_career(judge, career, facts);
    facts_list(facts, "deeds");
    for (guint i = 0; i < MIN(career->deeds->len, MOST_DEEDS); i++)
        set_deed(judge, &g_array_index(career->deeds, Deed, career->deeds->len - 1 - i),
                 facts_add_item(facts, "deeds"));
}
