/* CREATE: makes a game, and signs on as its master. */
#include "judge/actions/new_games.h"
#include "judge/commands/account/signon.h"
#include "judge/commands/master/unsupported.h"
#include "judge/post/parameters.h"

static void create(Request *request, const Args *args)
{
    const char *variant = NULL;
    bool gunboat = false;
    Hiding hiding = HIDING_UNCHANGED;
    request_keep_secret(request, args->words[1]);
    if (unsupported_refuse_options(request, args->words + 2))
        return;
    for (char **option = args->words + 2; *option; option++) {
        if (g_ascii_strcasecmp(*option, "gunboat") == 0) {
            gunboat = true;
        } else if (hiding_named(*option) && !hiding) {
            hiding = hiding_named(*option);
        } else if (variant || hiding_named(*option)) {
            request_refuse(request, "reply/usage", "syntax", args->command->syntax, NULL);
            return;
        } else {
            variant = *option;
        }
    }
    NewGame wish = {args->words[0], args->words[1], variant ? variant : "standard", hiding};
    Actor actor = *ACTOR(request);
    if (!request_try(request, act_create(&actor, &wish)))
        return;
    Game *game = actor.game;
    game->settings.gunboat = gunboat;
    request_act_as(request, game, actor.seat);
    g_autofree char *hidden = parameters_hiding(game);
    request_say(request, "create/done", "variant", game->turn->variant, "hiding", hidden, "needed",
                DIGITS(game_players_needed(game)), NULL);
}

/* "Create a diversion" is no command. */
static bool names_a_new_game(Request *request G_GNUC_UNUSED, const Args *args)
{
    return !sign_on_is_prose(args, 5);
}

const Command create_commands[] = {
    {.syntax = "CREATE game password [variant] [fog/blind] [gunboat]",
     .help = "create/help",
     .traits = SIGNS_ON | HAS_PASSWORD,
     .run = create,
     .is_meant = names_a_new_game},
    {0},
};
