/* STANDINGS, LADDER and RATING. */
#include "db/person.h"
#include "judge/club/careers.h"
#include "judge/club/standings.h"
#include "judge/commands/info/who.h"
#include "judge/commands/values.h"

enum { LADDER_ROWS = 100, LADDER_COST = 9, TOURNAMENTS_LISTED = 30 };

static void list_tournaments(Request *request)
{
    g_autoptr(GArray) ids = db_tournaments(request->judge->db);
    int count = 0;
    for (guint i = 0; i < ids->len && count < TOURNAMENTS_LISTED; i++) {
        Game *game = game_try_listed(request->judge, g_array_index(ids, int64_t, i));
        if (!game)
            continue;
        if (!count++)
            request_say(request, "standings/list", NULL);
        g_autoptr(Facts) facts = facts_new();
        standings_add_heading(game, facts);
        page_add_facts(request->reply, "standings/line", facts);
    }
    if (!count)
        request_say(request, "standings/none", NULL);
}

static void standings(Request *request, const Args *args)
{
    if (!args->count && !request->game) {
        list_tournaments(request);
        return;
    }
    Game *named = request_game(request, args->words[0]);
    Game *game = named ? tournament_around(named) : NULL;
    if (named && !game)
        request_refuse(request, "standings/not-a-tournament", "game", named->row->name, NULL);
    if (!game)
        return;
    g_autoptr(Tournament) tournament = tournament_read(game);
    /* A reply that is copied to another address must not show the sender's secret score. */
    StandingsView view = {.seat = request_reader(request, game),
                          .address = request->copies->len ? NULL : request->from,
                          .addresses = true};
    page_break(request->reply);
    standings_write(tournament, &view, request->reply);
}

static void add_career(Request *request, const Ladder *ladder, const char *address,
                       const char *name)
{
    g_autoptr(Person) person = db_person(request->judge->db, address);
    g_autoptr(Facts) facts = facts_new();
    career_add_facts(request->judge, ladder_career(ladder, person->id), address, facts);
    page_break(request->reply);
    page_add_wrapped_facts(request->reply, name, facts);
}

/* It reads every finished game, so one mail may do so only a few times. */
static Ladder *read_ladder(Request *request)
{
    request->mailings += LADDER_COST;
    return ladder_read(request->judge);
}

static void show_ladder(Request *request, const Args *args G_GNUC_UNUSED)
{
    g_autoptr(Ladder) ladder = read_ladder(request);
    g_autoptr(Facts) facts = facts_new();
    ladder_add_facts(request->judge, ladder, LADDER_ROWS, facts);
    page_break(request->reply);
    page_add_facts(request->reply, "rating/ladder", facts);
    add_career(request, ladder, request->from, "rating/own");
}

static void rating(Request *request, const Args *args)
{
    g_autofree char *address = value_address(request, args->count ? args->text : request->from);
    if (!address)
        return;
    g_autoptr(Ladder) ladder = read_ladder(request);
    add_career(request, ladder, address, "rating/career");
    who_add_record(request, address);
}

const Command table_commands[] = {
    {.syntax = "STANDINGS [tournament]",
     .aliases = "TOURNAMENTS",
     .help = "standings/help",
     .traits = COSTLY,
     .run = standings},
    {.syntax = "LADDER", .help = "rating/help-ladder", .traits = COSTLY, .run = show_ladder},
    {.syntax = "RATING [address]", .help = "rating/help", .traits = COSTLY, .run = rating},
    {0},
};
