/* The club's pages: tournaments, the ladder, a person's career, and a finished game's scores. */
#include "db/person.h"
#include "judge/club/careers.h"
#include "judge/club/standings.h"
#include "judge/club/zine/issue.h"
#include "judge/game/dedication.h"
#include "judge/web/routing.h"

enum { TOURNAMENTS_LISTED = 30, RUNGS_AT_A_GLANCE = 10, RUNGS_LISTED = 500 };

static void show_club(Visit *visit)
{
    Judge *judge = visit->judge;
    g_autoptr(Facts) facts = facts_new();
    g_autoptr(GArray) ids = db_tournaments(judge->db);
    facts_list(facts, "tournaments");
    for (guint i = 0, count = 0; i < ids->len && count < TOURNAMENTS_LISTED; i++) {
        Game *game = game_try_listed(judge, g_array_index(ids, int64_t, i));
        if (game)
            standings_add_heading(game, facts_add_item(facts, "tournaments"));
        count += game != NULL;
    }
    g_autoptr(Ladder) ladder = ladder_read(judge);
    g_autoptr(Issue) latest = db_issue(judge->db, 0);
    g_autofree char *title = zine_title(judge);
    ladder_add_facts(judge, ladder, RUNGS_AT_A_GLANCE, facts);
    g_autofree char *table = visit_fill(visit, "web/club/rungs", facts);
    facts_set(facts, "table", table, "zine", title, "number", latest ? DIGITS(latest->id) : "",
              "headline", latest ? latest->headline : "", NULL);
    visit_page(visit, "web/club/page", facts);
}

static void show_tournament(Visit *visit)
{
    if (!game_is_tournament(visit->game)) {
        visit_fail(visit, HTTP_NOT_FOUND);
        return;
    }
    g_autoptr(Tournament) tournament = tournament_read(visit->game);
    g_autoptr(Facts) facts = facts_new();
    StandingsView view = {.seat = visit->master, .address = visit->address};
    standings_add_facts(tournament, &view, facts);
    facts_set(facts, "entered", FLAG(routing_seat(visit->game, visit->address, ROLE_PLAYER)),
              "directs", FLAG(visit->master), NULL);
    visit_page(visit, "web/club/tournament", facts);
}

static void show_ladder(Visit *visit)
{
    g_autoptr(Ladder) ladder = ladder_read(visit->judge);
    g_autoptr(Facts) facts = facts_new();
    ladder_add_facts(visit->judge, ladder, RUNGS_LISTED, facts);
    g_autofree char *table = visit_fill(visit, "web/club/rungs", facts);
    facts_set(facts, "table", table, NULL);
    visit_page(visit, "web/club/ladder", facts);
}

static void add_punctuality(Db *db, const char *address, Facts *facts)
{
    g_autoptr(Person) person = db_person(db, address);
    g_autofree char *on_time = g_strdup_printf("%.0f", 100 * on_time_ratio(person));
    facts_set(facts, "dedication", DIGITS(person->dedication), "on_time", on_time, "owed",
              DIGITS(person->phases_owed), "missed", DIGITS(person->graces_missed), NULL);
}

/* Only someone with a public game has a page, so that the numbers list nobody else. */
static void show_person(Visit *visit)
{
    Judge *judge = visit->judge;
    bool own = visit->address && g_str_equal(visit->stars[0], "me");
    g_autoptr(Person) reader = own ? db_person(judge->db, visit->address) : NULL;
    g_autoptr(Ladder) ladder = ladder_read(judge);
    const Career *career =
        ladder_career(ladder, own ? reader->id : g_ascii_strtoll(visit->stars[0], NULL, 10));
    if (!career && !own) {
        visit_fail(visit, HTTP_NOT_FOUND);
        return;
    }
    const char *address = career ? career->address : visit->address;
    g_autoptr(Facts) facts = facts_new();
    career_add_facts(judge, career, address, facts);
    add_punctuality(judge->db, address, facts);
    visit_page(visit, "web/club/person", facts);
}

const Route club_routes[] = {
    {"/club", .get = show_club},
    {"/tournaments/*", FOR_GAME, .get = show_tournament},
    {"/ladder", .get = show_ladder},
    {"/people/*", .get = show_person},
    {0},
};
