/* CREATE: makes a game, and signs on as its master. */
#include "judge/actions/new_games.h"
#include "judge/commands/account/signon.h"
#include "judge/commands/master/unsupported.h"

static void create(Request *request, const Args *args)
{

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
    NewGame wish = {args->words[0], args->words[1], variant ? variant : "standard"};
    Actor actor = *ACTOR(request);
    request_keep_secret(request, wish.password);
    if (!request_try(request, act_create(&actor, &wish)))
        return;
    Game *game = actor.game;
    game->settings.gunboat = gunboat;
    request_act_as(request, game, actor.seat);
    request_say(request, "create/done", "variant", game->turn->variant, "needed",
                DIGITS(game_players_needed(game)), NULL);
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
