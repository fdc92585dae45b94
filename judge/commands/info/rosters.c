/* LIST STANDBYS and LIST FINISHED. */
#include "db/digest.h"
#include "db/person.h"
#include "judge/club/careers.h"
#include "judge/commands/command.h"
#include "judge/game/dedication.h"
#include "judge/game/names.h"
#include "judge/post/outcome.h"

enum { MOST_LINES = 200 };

/* A master is shown the addresses, which he needs for SET SEAT. */
static void list_standbys(Request *request, const Args *args G_GNUC_UNUSED)
{
    Db *db = request->judge->db;
    g_autoptr(GPtrArray) addresses = db_standby_addresses(db);
    bool is_master = request->seat && request->seat->role == ROLE_MASTER;
    request_say(request, "remedies/standbys", "count", addresses->len ? DIGITS(addresses->len) : "",
                NULL);
    for (guint i = 0; i < MIN(addresses->len, MOST_LINES); i++) {
        g_autoptr(Person) person = db_person(db, addresses->pdata[i]);
        g_autofree char *name = name_of_person(db, person->address);
        page_add(request->reply, "remedies/standby", "name", name, "address",
                 is_master ? person->address : "", "dedication", DIGITS(person->dedication),
                 "on_time", DIGITS(100 * on_time_ratio(person)), NULL);
    }
}

static void list_finished(Request *request, const Args *args G_GNUC_UNUSED)
{
    g_autoptr(GArray) ids = db_games_ended(request->judge->db, 0);
    g_autoptr(Page) lines = page_new(request->judge->templates);
    int count = 0;
    for (guint i = ids->len; i-- > 0 && count < MOST_LINES;) {
        const Game *game = game_try_listed(request->judge, g_array_index(ids, int64_t, i));
        if (!game || !game_has_started(game))
            continue;
        g_autofree char *day = club_day(request->judge, game->row->ended_at);
        g_autofree char *outcome = outcome_words(game);
        page_add(lines, "remedies/finished-game", "game", game->row->name, "variant",
                 game->turn->variant, "day", day, "outcome", outcome, NULL);
        count++;
    }
    request_say(request, "remedies/finished", "any", FLAG(count), "most",
                count == MOST_LINES ? DIGITS(count) : "", NULL);
    page_add_text(request->reply, lines->text->str);
}

/* A game may have had that name first. */
static bool names_no_game(Request *request, const Args *args)
{
    return !db_game_id(request->judge->db, args->command->data);
}

const Command roster_commands[] = {
    {.syntax = "LIST STANDBYS",
     .aliases = "GET STANDBYS",
     .help = "remedies/help-standbys",
     .traits = COSTLY,
     .run = list_standbys,
     .data = "standbys",
     .is_meant = names_no_game},
    {.syntax = "LIST FINISHED",
     .aliases = "GET FINISHED",
     .help = "remedies/help-finished",
     .traits = COSTLY,
     .run = list_finished,
     .data = "finished",
     .is_meant = names_no_game},
    {0},
};
