/* Who is kept apart, who sits out and who is a reserve. None of it is announced. */
#include "judge/commands/values.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"

/* The addresses on a line; NULL if it is refused. */
static GStrv read_addresses(Request *request, const char *text)
{
    g_auto(GStrv) words = g_strsplit_set(text, " ,;", -1);
    g_autoptr(GStrvBuilder) addresses = g_strv_builder_new();
    for (char **word = words; *word; word++) {
        if (!**word || is_word(*word, "AND"))
            continue;
        g_autofree char *address = value_address(request, *word);
        if (!address)
            return NULL;
        g_strv_builder_add(addresses, address);
    }
    return g_strv_builder_end(addresses);
}

static bool names_any(const char *item, GStrv addresses)
{
    g_auto(GStrv) members = g_strsplit(item, ",", -1);
    for (char **member = members; *member; member++)
        if (g_strv_contains((const char *const *)addresses, *member))
            return true;
    return false;
}

/* A stored list, less the items that name any of `dropped`, and then `added`. Either may be NULL.
 */
static bool edit_list(Request *request, char **stored, GStrv dropped, const char *added)
{
    g_auto(GStrv) items = g_strsplit(*stored ? *stored : "", " ", -1);
    g_autoptr(GString) list = g_string_new(NULL);
    for (char **item = items; *item; item++)
        if (!(dropped && names_any(*item, dropped)) && g_strcmp0(*item, added) != 0)
            g_string_append_printf(list, "%s ", *item);
    g_string_append(list, added ? added : "");
    g_auto(GStrv) all = g_strsplit_set(g_strchomp(list->str), " ,", -1);
    if (g_strv_length(all) > MOST_ENTRANTS) {
        request_refuse(request, "settings/list-full", "most", DIGITS(MOST_ENTRANTS), NULL);
        return false;
    }
    g_free(*stored);
    *stored = g_strdup(list->str);
    return true;
}

/* Someone may be named before he enters, but a slip in an address must not pass unseen. */
static void show_list(Request *request, const char *name, const char *list, GStrv named)
{
    const Game *game = request->game;
    bool known = may_know_players(game, request->seat);
    request_say(request, name, "list", known ? list : "", "hidden", FLAG(!known), NULL);
    for (char **address = named; known && *address; address++)
        if (!seat_of_person(game, *address))
            page_add_wrapped(request->reply, "tournament/not-entered", "address", *address, NULL);
}

static void set_apart(Request *request, const Args *args)
{
    Settings *settings = &request->game->settings;
    g_auto(GStrv) addresses = read_addresses(request, args->text);
    if (!addresses)
        return;
    g_autofree char *group = g_strjoinv(",", addresses);
    if (args->on && g_strv_length(addresses) < 2)
        request_refuse(request, "tournament/apart-from-whom", NULL);
    else if (edit_list(request, &settings->apart, args->on ? NULL : addresses,
                       args->on ? group : NULL))
        show_list(request, "tournament/apart", settings->apart, addresses);
}

/* The director names people, and an entrant only himself. */
static void mark(Request *request, const Args *args, char **list, const char *for_director,
                 const char *for_entrant)
{
    bool directs = request->seat->role == ROLE_MASTER;
    if (directs != (args->count > 0)) {
        request_refuse(request, directs ? "tournament/name-them" : "tournament/only-yourself",
                       NULL);
        return;
    }
    g_auto(GStrv) addresses =
        read_addresses(request, directs ? args->text : request->seat->address);
    g_autofree char *added = addresses && args->on ? g_strjoinv(" ", addresses) : NULL;
    if (!addresses || !edit_list(request, list, addresses, added))
        return;
    if (directs)
        show_list(request, for_director, *list, addresses);
    else
        request_say(request, for_entrant, "on", FLAG(args->on), NULL);
}

static void set_bye(Request *request, const Args *args)
{
    mark(request, args, &request->game->settings.byes, "tournament/byes", "tournament/own-bye");
}

static void set_reserve(Request *request, const Args *args)
{
    mark(request, args, &request->game->settings.reserves, "tournament/reserves",
         "tournament/own-reserve");
}

#define MARK(words, topic, roles)                                                                  \
    .syntax = "SET [NO] " words, .help = "tournament/help-" topic, .who = (roles),                 \
    .when = UNFINISHED, .traits = TOURNAMENT_ONLY

const Command entrant_commands[] = {
    {MARK("APART address...", "apart", ROLE_MASTER), .run = set_apart},
    {MARK("BYE [address...]", "bye", ROLE_MASTER | ROLE_PLAYER), .run = set_bye},
    {MARK("RESERVE [address...]", "reserve", ROLE_MASTER | ROLE_PLAYER), .run = set_reserve},
    {0},
};
