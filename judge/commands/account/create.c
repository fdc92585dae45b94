/* CREATE: makes a game, and signs on as its master. */
#include "judge/base/error.h"
#include "judge/base/limits.h"
#include "judge/commands/account/signon.h"
#include "judge/commands/master/unsupported.h"
#include "judge/game/seats.h"
#include "judge/game/setup.h"
#include "judge/play/start.h"
#include "judge/post/notice.h"

static bool may_create(Request *request, const char *name)
{
    const char *refusal = request->throttled                     ? "reply/sign-on-first"
                          : !game_name_is_valid(name)            ? "create/bad-name"
                          : db_game_id(request->judge->db, name) ? "create/name-taken"
                                                                 : NULL;
    if (refusal)
        request_refuse(request, refusal, "game", name, NULL);
    return !refusal && sign_on_is_within_limit(request, ROLE_MASTER | ROLE_PLAYER,
                                               LIMIT_GAMES_MASTERED, "create/too-many");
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
    unsupported_drop_options(request, args->words + 2);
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
    const Ruleset *rules = variant ? ruleset_named(variant) : NULL;
    if (rules && rules->solitaire) {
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

/* "Create a diversion" is no command. */
static bool names_a_new_game(Request *request G_GNUC_UNUSED, const Args *args)
{
    return !sign_on_is_prose(args, 4);
}

const Command create_commands[] = {
    {.syntax = "CREATE game password [variant] [gunboat]",
     .help = "create/help",
     .traits = SIGNS_ON | HAS_PASSWORD,
     .run = create,
     .is_meant = names_a_new_game},
    {0},
};
