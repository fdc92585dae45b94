/* CREATE and OBSERVE: the sign-ons that make a master or an observer. */
#include "judge/base/error.h"
#include "judge/base/limits.h"
#include "judge/commands/left_out.h"
#include "judge/commands/signon.h"
#include "judge/game/notice.h"
#include "judge/game/seats.h"
#include "judge/game/start.h"

static bool is_within_limit(Request *request, unsigned roles, guint most, const char *refusal)
{
    g_autoptr(GArray) games = db_games_of(request->judge->db, request->from, roles);
    if (games->len < most || !request->judge->config->mails_per_hour)
        return true;
    request_refuse(request, refusal, "most", DIGITS(most), NULL);
    return false;
}

static bool may_create(Request *request, const char *name)
{
    const char *refusal = request->throttled                     ? "reply/sign-on-first"
                          : !game_name_is_valid(name)            ? "create/bad-name"
                          : db_game_id(request->judge->db, name) ? "create/name-taken"
                                                                 : NULL;
    if (refusal)
        request_refuse(request, refusal, "game", name, NULL);
    return !refusal && is_within_limit(request, ROLE_MASTER | ROLE_PLAYER, LIMIT_GAMES_MASTERED,
                                       "create/too-many");
}

Game *sign_on_create(Request *request, const char *name, const char *variant)
{
    if (!may_create(request, name))
        return NULL;
    g_autoptr(GError) error = NULL;
    Game *game = game_create(request->judge, name, variant, &error);
    /* The error may name a path on this machine, and the variant may be half of a password. */
    if (error && !g_error_matches(error, JUDGE_ERROR, JUDGE_ERROR_MISSING))
        g_message("%s", error->message);
    if (!game)
        request_refuse(request, "create/no-such-variant", NULL);
    return game;
}

static void create(Request *request, const Args *args)
{
    const char *name = args->words[0] + (*args->words[0] == '?');
    const char *variant = NULL;
    bool gunboat = false;
    left_out_drop_options(request, args->words + 2);
    for (char **option = args->words + 2; *option; option++) {
        if (g_ascii_strcasecmp(*option, "gunboat") == 0) {
            gunboat = true;
        } else if (variant) {
            request_refuse(request, "reply/usage", "syntax", args->command->syntax, NULL);
            return;
        } else {
            variant = *option;
        }
    }
    if (variant && g_ascii_strcasecmp(variant, "pennies") == 0) {
        request_refuse(request, "pennies/only_by_play", NULL);
        return;
    }
    const char *hash = request->throttled ? "" : sign_on_hash(request, args->words[1]);
    Game *game = hash ? sign_on_create(request, name, variant ? variant : "standard") : NULL;
    if (!game)
        return;
    game->settings.gunboat = gunboat;
    request_act_as(request, game, seat_add(game, ROLE_MASTER, request->from, hash));
    request_say(request, "create/done", "variant", game->turn->variant, "needed",
                DIGITS(game_players_needed(game)), NULL);
    notice_send(game, &(Notice){.name = "create/notice", .about = request->seat, .to = ROLE_ANY},
                NULL);
}

static void become_master(Request *request, const Args *args G_GNUC_UNUSED)
{
    request_say(request, "create/already-master", NULL);
}

static void add_observer(Request *request, Game *game, const char *password)
{
    if (!sign_on_admits(request, game, ROLE_OBSERVER) ||
        !is_within_limit(request, ROLE_OBSERVER, LIMIT_GAMES_OBSERVED, "create/too-many-observed"))
        return;
    const char *hash = password ? sign_on_hash(request, password) : NULL;
    if (password && !hash)
        return;
    request_act_as(request, game, seat_add(game, ROLE_OBSERVER, request->from, hash));
    request_say(request, "create/observing", NULL);
    notice_send(
        game, &(Notice){.name = "seat/observing", .about = request->seat, .to = ROLE_MASTER}, NULL);
}

static void observe(Request *request, const Args *args)
{
    char letter;
    Game *game = game_named(request->judge, args->words[0]);
    game = game ? game : sign_on_find(request, args->words[0], &letter);
    if (!game)
        return;
    Seat *own = game_seat_at(game, request->from, ROLE_OBSERVER);
    if (!own)
        add_observer(request, game, args->words[1]);
    else if (request->throttled || request->mail->dmarc_failed)
        request_refuse(request, "reply/sign-on-first", NULL);
    else
        sign_on(request, game, own);
}

/* "Watch your back" is not a command, nor is "Watch out" among orders; "WATCH berezna" is one
 * with a typo. */
static bool names_a_game(Request *request, const Args *args)
{
    bool among_orders = request->seat || request->mail->token;
    if (args->count == 1 && !among_orders)
        return true;
    return args->count >= 1 && args->count <= 2 && db_game_id(request->judge->db, args->words[0]);
}

const Command create_commands[] = {
    {.syntax = "CREATE game password [variant] [gunboat]",
     .help = "create/help",
     .traits = SIGNS_ON | HAS_PASSWORD,
     .run = create},
    {.syntax = "BECOME MASTER",
     .aliases = "BECOME M",
     .help = "create/help-become-master",
     .who = ROLE_MASTER,
     .traits = BY_REPLY | CRUCIAL,
     .run = become_master},
    {.syntax = "OBSERVE game [password]",
     .help = "create/help-observe",
     .traits = SIGNS_ON | HAS_PASSWORD,
     .run = observe},
    {.syntax = "WATCH game [password]",
     .help = "create/help-watch",
     .traits = SIGNS_ON | HAS_PASSWORD,
     .run = observe,
     .is_meant = names_a_game},
    {0},
};
