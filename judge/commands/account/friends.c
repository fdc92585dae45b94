#include "judge/commands/account/friends.h"

#include "judge/actions/friends.h"
#include "judge/actions/tournaments.h"
#include "judge/base/limits.h"
#include "judge/mail/address.h"

/* False if a word that seems meant as an address is none. */
static bool add_addresses(GPtrArray *addresses, const char *text)
{
    g_auto(GStrv) words = g_strsplit_set(text, " ,;<>()\"", -1);
    for (char **word = words; *word; word++) {
        if (!strchr(*word, '@') && !g_regex_match_simple("\\w\\.\\w\\w", *word, 0, 0))
            continue;
        char *address = address_normalize(*word);
        if (!address)
            return false;
        if (g_ptr_array_find_with_equal_func(addresses, address, g_str_equal, NULL))
            g_free(address);
        else
            g_ptr_array_add(addresses, address);
    }
    return true;
}

static bool is_list_of_addresses(const char *line)
{
    return g_regex_match_simple("^(and )?\\S+@\\S+([ ,;]+(and )?\\S+@\\S+)*$", line,
                                G_REGEX_CASELESS, 0);
}

GPtrArray *friends_read(Request *request, char **words)
{
    g_autoptr(GPtrArray) addresses = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *text = g_strjoinv(" ", words);
    bool good = add_addresses(addresses, text);
    while (good && addresses->len <= LIMIT_INVITATIONS_SENT) {
        Script ahead = request->script;
        g_autoptr(ScriptLine) line = script_next(&ahead);
        if (!line || !is_list_of_addresses(line->text))
            break;
        request->script = ahead;
        good = add_addresses(addresses, line->text);
    }
    if (good && addresses->len && addresses->len <= LIMIT_INVITATIONS_SENT)
        return g_steal_pointer(&addresses);
    request_refuse(request, "friends/addresses", "most", DIGITS(LIMIT_INVITATIONS_SENT), NULL);
    return NULL;
}

void friends_invite(Request *request, const Actor *master, const GPtrArray *addresses)
{
    g_autoptr(GPtrArray) invited = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (guint i = 0; i < addresses->len; i++) {
        /* One who cannot be invited is no reason to stop reading, or to flag the mail. */
        g_autoptr(Refusal) refusal = act_invite(master, addresses->pdata[i]);
        page_break(request->reply);
        if (refusal)
            refusal_write(refusal, request->reply);
        else
            g_ptr_array_add(invited, addresses->pdata[i]);
    }
    g_autofree char *list =
        phrase_list(request->judge->templates, (const char *const *)invited->pdata);
    if (invited->len)
        request_say(request, "friends/invited", "addresses", list, NULL);
}

static void invite(Request *request, const Args *args)
{
    g_autoptr(GPtrArray) addresses = friends_read(request, args->words);
    if (addresses)
        friends_invite(request, ACTOR(request), addresses);
}

bool friends_are_named(Request *request G_GNUC_UNUSED, const Args *args)
{
    return args->in_capitals || strchr(args->text, '@');
}

/* With no game yet, the welcome tells him more than a refusal would. */
static bool means_to_invite(Request *request, const Args *args)
{
    return (request->seat || args->in_capitals) && friends_are_named(request, args);
}

static void start(Request *request, const Args *args G_GNUC_UNUSED)
{
    int computers = 0;
    if (game_is_tournament(request->game))
        request_try(request, act_start_round(ACTOR(request), request->reply));
    else if (request_try(request, act_start(ACTOR(request), &computers)))
        request_say(request, "friends/started", "computers", computers ? DIGITS(computers) : "",
                    NULL);
}

static void set_invitations(Request *request, const Args *args)
{
    bool wants = args->on && !args->command->data;
    db_set_wants_invitations(request->judge->db, request->from, wants);
    request_say(request, wants ? "friends/invitations-on" : "friends/invitations-off", NULL);
}

static bool answers_an_invitation(Request *request, const Args *args G_GNUC_UNUSED)
{
    return request->question && request->question->is_invitation;
}

const Command friend_commands[] = {
    {.syntax = "INVITE [address...]",
     .help = "friends/help-invite",
     .permit = &permit_invite,
     .traits = COSTLY,
     .run = invite,
     .aliases = "ALSO INVITE|ADD",
     .is_meant = means_to_invite},
    {.syntax = "START",
     .aliases = "LETS START|START [THE] GAME|START NOW|START [THE] [NEXT] ROUND",
     .help = "friends/help-start",
     .permit = &permit_start,
     .traits = EVERYDAY | COSTLY | RUNS_A_TURN,
     .run = start},
    {.syntax = "SET [NO] INVITATIONS", .help = "friends/help-invitations", .run = set_invitations},
    {.syntax = "STOP INVITATIONS",
     .aliases = "NO [MORE] INVITATIONS",
     .help = "friends/help-stop",
     .run = set_invitations,
     .data = "off"},
    {.syntax = "STOP",
     .aliases = "NEVER",
     .help = "friends/help-stop",
     .traits = EVERYDAY | UNLISTED,
     .run = set_invitations,
     .data = "off",
     .is_meant = answers_an_invitation},
    {0},
};
