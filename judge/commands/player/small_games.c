/* The commands of GOPS and penny matching. */
#include "adjudicator/gops/player.h"
#include "adjudicator/pennies/machine.h"
#include "judge/actions/new_games.h"
#include "judge/commands/command.h"
#include "judge/commands/player/orders.h"
#include "judge/game/seats.h"
#include "judge/rulesets/small/small_rules.h"

typedef struct {
    const Ruleset *rules;
    const char *(*level_named)(const char *word); /* its proper name, or NULL */
    const char *bad_level, *wrong_game;           /* templates */
} SmallGame;

static const char *gops_level(const char *word)
{
    GopsLevel level;
    return gops_level_named(word, &level) ? gops_level_name(level) : NULL;
}

static const char *pennies_machine(const char *word)
{
    for (int i = 0; penny_machine_name(i); i++)
        if (g_ascii_strcasecmp(word, penny_machine_name(i)) == 0)
            return penny_machine_name(i);
    return NULL;
}

static const SmallGame GOPS = {&gops_ruleset, gops_level, "gops/bad_level", "gops/wrong_game"};
static const SmallGame PENNIES = {&pennies_ruleset, pennies_machine, "pennies/bad_level",
                                  "pennies/wrong_game"};

/* The level comes last, so that a password's place never depends on it. */
static void play(Request *request, const Args *args)
{
    const SmallGame *kind = args->command->data;
    bool named = args->count >= 2;
    const char *word = args->count % 2 ? args->words[args->count - 1] : NULL;
    const char *level = word ? kind->level_named(word) : NULL;
    if (word && !level) {
        request_refuse(request, kind->bad_level, NULL);
        return;
    }
    NewGame wish = {named ? args->words[0] : NULL, named ? args->words[1] : NULL,
                    .variant = kind->rules->name};
    Actor actor = *ACTOR(request);
    request_keep_secret(request, wish.password);
    if (request_try(request, act_play(&actor, &wish, SIDE_A, level)))
        request_act_as(request, actor.game, actor.seat);
}

static void move(Request *request, const Args *args)
{
    const SmallGame *kind = args->command->data;
    Game *game = request->game;
    if (game->rules != kind->rules) {
        request_refuse(request, kind->wrong_game, NULL);
        return;
    }
    /* Each CALL is played, but only a mail's last BID, since each has its own commitment. */
    const Side *side = seat_side(game, request->seat);
    if (side && side->complete && kind == &PENNIES)
        orders_play_now(request);
    bool replaces = kind == &GOPS && side && side->complete;
    if (orders_take(request, args->text) && replaces)
        request_say(request, "gops/replaced", NULL);
}

/* "Call me tomorrow" is no command in a game of Diplomacy. */
static bool is_a_move(Request *request, const Args *args)
{
    if (request->game && !request->game->rules->board)
        return true;
    g_autofree char *stray = NULL;
    g_autofree char *calls = penny_read_calls(args->text, &stray);
    return args->count <= 1 || calls;
}

const Command small_game_commands[] = {
    {.syntax = "PLAY GOPS [game] [password] [level]",
     .help = "gops/help-play",
     .traits = SIGNS_ON | HAS_PASSWORD,
     .run = play,
     .data = &GOPS},
    {.syntax = "PLAY PENNIES [game] [password] [machine]",
     .help = "pennies/help-play",
     .traits = SIGNS_ON | HAS_PASSWORD,
     .run = play,
     .data = &PENNIES},
    {.syntax = "BID card...",
     .help = "gops/help-bid",
     .who = ROLE_PLAYER,
     .traits = BY_REPLY | SMALL_MOVE,
     .run = move,
     .data = &GOPS,
     .is_meant = is_a_move},
    {.syntax = "CALL letters...",
     .help = "pennies/help-call",
     .who = ROLE_PLAYER,
     .traits = BY_REPLY | SMALL_MOVE,
     .run = move,
     .data = &PENNIES,
     .is_meant = is_a_move},
    {0},
};
