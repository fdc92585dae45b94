/* CREATE: makes a game, and signs on as its master. */
#include "judge/actions/new_games.h"
#include "judge/actions/tournaments.h"
#include "judge/base/text.h"
#include "judge/commands/account/signon.h"
#include "judge/commands/master/unsupported.h"
#include "judge/commands/values.h"
#include "judge/post/parameters.h"

/* The words after the password. */
typedef struct {
    const char *variant;
    Hiding hiding;
    bool gunboat, unlisted, tournament;
} Options;

/* False if two of them could only be variants. */
static bool read_options(char **words, Options *options)
{
    for (; *words; words++) {
        if (is_word(*words, "gunboat"))
            options->gunboat = true;
        else if (is_word(*words, "tournament"))
            options->tournament = true;
        else if (text_is_one_of(*words, (const char *[]){"private", "unlisted", "public", NULL}))
            options->unlisted = !is_word(*words, "public");
        else if (hiding_named(*words) && !options->hiding)
            options->hiding = hiding_named(*words);
        else if (options->variant || hiding_named(*words))
            return false;
        else
            options->variant = *words;
    }
    return true;
}

static void create(Request *request, const Args *args)
{
    Options options = {0};
    request_keep_secret(request, args->words[1]);
    if (unsupported_refuse_options(request, args->words + 2))
        return;
    if (!read_options(args->words + 2, &options)) {
        request_refuse(request, "reply/usage", "syntax", args->command->syntax, NULL);
        return;
    }
    NewGame wish = {args->words[0], args->words[1], options.variant ? options.variant : "standard",
                    options.hiding};
    Actor actor = *ACTOR(request);
    if (!request_try(request,
                     (options.tournament ? act_create_tournament : act_create)(&actor, &wish)))
        return;
    Game *game = actor.game;
    game->settings.gunboat = options.gunboat;
    game->settings.listed = !options.unlisted;
    request_act_as(request, game, actor.seat);
    g_autofree char *hidden = parameters_hiding(game);
    request_say(request, options.tournament ? "tournament/created" : "create/done", "variant",
                game->turn->variant, "hiding", hidden, "needed", DIGITS(game_players_needed(game)),
                "rounds", DIGITS(game->settings.rounds), "scoring",
                score_system_name(game->settings.scoring), NULL);
}

/* "Create a diversion" is no command. */
static bool names_a_new_game(Request *request G_GNUC_UNUSED, const Args *args)
{
    return !sign_on_is_prose(args, 7);
}

const Command create_commands[] = {
    {.syntax = "CREATE game password [variant] [fog/blind] [gunboat] [private] [tournament]",
     .help = "create/help",
     .traits = SIGNS_ON | HAS_PASSWORD,
     .run = create,
     .is_meant = names_a_new_game},
    {0},
};
