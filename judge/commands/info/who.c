#include "judge/commands/info/who.h"

#include "judge/commands/command.h"
#include "judge/game/dedication.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/mail/address.h"

enum { MOST_ADDRESSES = 50 };

static void describe_person(Request *request, const char *address, const char *title)
{
    g_autoptr(Person) person = db_person(request->judge->db, address);
    page_break(request->reply);
    page_add(request->reply, "who/person", "title", title, "address", address, "name", person->name,
             "site", person->site, "level", person->level, NULL);
}

/* Empty if the line is refused. */
static GPtrArray *addresses_in(Request *request, const char *text)
{
    g_auto(GStrv) words = g_strsplit_set(text, " ,;", -1);
    GPtrArray *addresses = g_ptr_array_new_with_free_func(g_free);
    for (char **word = words; *word; word++) {
        char *address = **word ? address_normalize(*word) : NULL;
        if (address)
            g_ptr_array_add(addresses, address);
        if ((**word && !address) || addresses->len > MOST_ADDRESSES) {
            request_refuse(request, "who/whole-addresses", "most", DIGITS(MOST_ADDRESSES), NULL);
            g_ptr_array_set_size(addresses, 0);
            break;
        }
    }
    return addresses;
}

static void whois(Request *request, const Args *args)
{
    g_autoptr(GPtrArray) addresses = addresses_in(request, args->text);
    for (guint i = 0; i < addresses->len; i++)
        describe_person(request, addresses->pdata[i], NULL);
}

static void describe_seat(Request *request, const Game *game, const Seat *seat)
{
    const Seat *reader = request_reader(request, game);
    g_autofree char *title = seat_title(game, seat);
    g_autofree char *holder = seeming_holder(game, reader, seat);
    if (seems_a_computer(game, reader, seat))
        request_say(request, "who/computer", "title", title, NULL);
    else if (holder)
        describe_person(request, holder, title);
}

/* By power, since the order of the seats shows which changed hands last. */
static void describe_seats(Request *request, const Game *game, Role role)
{
    for (int side = NO_SIDE; side < game->turn->side_count; side++)
        for_each_seat (seat, game)
            if (seat->role == role && seat->side == side)
                describe_seat(request, game, seat);
}

static void whogame(Request *request, const Args *args)
{
    char **words = args->words;
    bool only_full = *words && g_ascii_strcasecmp(*words, "full") == 0;
    const Game *game =
        only_full ? request_game(request, NULL) : request_optional_game(request, &words);
    if (!game)
        return;
    if (*words && g_ascii_strcasecmp(*words, "full") != 0) {
        request_refuse(request, "reply/usage", "syntax", args->command->syntax, NULL);
        return;
    }
    request_say(request, "who/game", "game", game->row->name, "hidden",
                FLAG(!may_know_players(game, request_reader(request, game))), NULL);
    describe_seats(request, game, ROLE_MASTER);
    describe_seats(request, game, ROLE_PLAYER);
    if (*words)
        describe_seats(request, game, ROLE_OBSERVER);
}

void who_add_record(Request *request, const char *address)
{
    /* An answer that is copied to a seat's address has a second reader. */
    bool is_private = g_str_equal(address, request->from) && !request->copies->len;
    Db *db = request->judge->db;
    g_autoptr(Person) person =
        is_private ? dedication_in_full(db, address) : db_person(db, address);
    g_autofree char *on_time = g_strdup_printf("%.3f", on_time_ratio(person));
    g_autofree char *disorder = g_strdup_printf("%.3f", disorder_ratio(person));
    request_say(request, "who/dedication", "address", address, "points", DIGITS(person->dedication),
                "owed", DIGITS(person->phases_owed), "punctual", DIGITS(person->phases_on_time),
                "on-time", on_time, "games", DIGITS(person->games), "missed",
                DIGITS(person->graces_missed), "disorder", disorder, NULL);
}

static void dedication(Request *request, const Args *args)
{
    g_autoptr(GPtrArray) addresses =
        addresses_in(request, args->count ? args->text : request->from);
    for (guint i = 0; i < addresses->len; i++)
        who_add_record(request, addresses->pdata[i]);
}

/* "Who is with me?" is not a command. */
static bool has_an_address(Request *request G_GNUC_UNUSED, const Args *args)
{
    return strchr(args->text, '@') || args->in_capitals || !args->count ||
           (args->count == 1 && !strchr(args->text, '?'));
}

const Command who_commands[] = {
    {.syntax = "WHOIS address...",
     .aliases = "WHO",
     .help = "who/help-whois",
     .traits = COSTLY,
     .run = whois,
     .is_meant = has_an_address},
    {.syntax = "WHOGAME [game] [full]",
     .help = "who/help-whogame",
     .traits = COSTLY,
     .run = whogame},
    {.syntax = "GET DEDICATION", .help = "who/help-dedication", .run = dedication},
    {.syntax = "INFO PLAYER address...",
     .help = "who/help-info",
     .traits = COSTLY,
     .run = dedication},
    {0},
};
