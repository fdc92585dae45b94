/* PLAY DIPLOMACY: against a table of computers, or with friends. */
#include "adjudicator/diplomacy/names.h"
#include "adjudicator/diplomat/player.h"
#include "judge/actions/new_games.h"
#include "judge/base/boards.h"
#include "judge/base/text.h"
#include "judge/commands/account/friends.h"
#include "judge/commands/command.h"
#include "judge/commands/master/unsupported.h"
#include "judge/commands/values.h"

/* What the words of the line ask for, in any order. */
typedef struct {
    DipVariant *variant;
    const char *power; /* a word that is nothing else; or NULL */
    const char *extra; /* a second one */
    const char *level;
    Hiding hiding;
    bool gunboat;
    char **friends; /* the words after WITH, or NULL */
} Wish;

static void read_word(const Request *request, const char *word, Wish *wish)
{
    static const char *const fillers[] = {"as",  "on", "in",       "against",   "vs",
                                          "the", "a",  "computer", "computers", "board",
                                          "map", "of", "war",      "now",       NULL};
    DipPlayerKind kind;
    if (text_is_one_of(word, fillers))
        return;
    if (is_word(word, "gunboat"))
        wish->gunboat = true;
    else if (hiding_named(word) && !wish->hiding)
        wish->hiding = hiding_named(word);
    else if (dip_player_find(word, &kind))
        wish->level = kind == DIP_PLAYER_DIPLOMAT ? NULL : dip_player_name(kind);
    else if (wish->variant ||
             !(wish->variant = boards_load(request->judge->config->home, word, NULL)))
        *(wish->power ? &wish->extra : &wish->power) = word;
}

static Wish read_wish(const Request *request, const Args *args)
{
    Wish wish = {.friends = args->command->data ? args->words : NULL};
    for (char **word = args->words; *word; word++) {
        if (!wish.friends && is_word(*word, "with"))
            wish.friends = word + 1;
        else if (!wish.friends || (word > args->words && is_word(word[-1], "as")))
            read_word(request, *word, &wish);
    }
    if (wish.friends && *wish.friends && wish.friends[1] && is_word(wish.friends[1], "computer"))
        wish.friends = NULL; /* "with the computer" */
    if (!wish.variant)
        wish.variant = boards_load(request->judge->config->home, "standard", NULL);
    return wish;
}

static void refuse_power(Request *request, const DipVariant *variant, const char *word)
{
    const char *names[DIP_MAX_POWERS + 1] = {0};
    for (int power = 0; power < variant->power_count; power++)
        names[power] = variant->powers[power].name;
    g_autofree char *powers = phrase_list(request->judge->templates, names);
    request_refuse(request, "computer/play-unknown", "word", word, "variant", variant->name,
                   "powers", powers, NULL);
}

static void play_alone(Request *request, const Wish *wish, const NewGame *new_game, int side)
{
    Actor actor = *ACTOR(request);
    if (!request_try(request, act_play(&actor, new_game, side, wish->level)))
        return;
    request_act_as(request, actor.game, actor.seat);
    request_say(request, "computer/play-begun", "yours",
                actor.game->turn->sides[actor.seat->side].name, NULL);
}

static void play_with_friends(Request *request, const Wish *wish, const NewGame *new_game, int side)
{
    g_autoptr(GPtrArray) addresses = friends_read(request, wish->friends);
    Actor actor = *ACTOR(request);
    Seat *master = NULL;
    if (!addresses || !request_try(request, act_gather(&actor, new_game, side, &master)))
        return;
    actor.game->settings.gunboat = wish->gunboat;
    request_act_as(request, actor.game, actor.seat);
    actor.seat = actor.signed_on = master;
    friends_invite(request, &actor, addresses);
    request_say(request, "friends/made", "seats", DIGITS(actor.game->turn->side_count), NULL);
    request->buttons = "friends/made-buttons";
}

static void play_diplomacy(Request *request, const Args *args)
{
    if (unsupported_refuse_options(request, args->words))
        return;
    Wish wish = read_wish(request, args);
    g_autoptr(DipVariant) variant = wish.variant;
    if (!variant) {
        request_refuse(request, "create/no-such-variant", NULL);
        return;
    }
    int side = wish.power ? dip_find_power(variant, wish.power) : NO_SIDE;
    if (wish.extra || (wish.power && side == DIP_NONE)) {
        refuse_power(request, variant, side == DIP_NONE ? wish.power : wish.extra);
        return;
    }
    NewGame new_game = {.variant = variant->name, .hiding = wish.hiding};
    (wish.friends ? play_with_friends : play_alone)(request, &wish, &new_game, side);
}

const Command play_diplomacy_commands[] = {
    {.syntax = "PLAY DIPLOMACY [variant] [fog/blind] [power] [WITH address...]",
     .help = "computer/help-play",
     .traits = SIGNS_ON | COSTLY,
     .run = play_diplomacy},
    {.syntax = "PLAY WITH address...",
     .aliases = "NEW GAME WITH|START A [NEW] GAME WITH",
     .help = "computer/help-play",
     .traits = SIGNS_ON | COSTLY | UNLISTED,
     .run = play_diplomacy,
     .data = "with",
     .is_meant = friends_are_named},
    {.syntax = "PLAY AGAINST [THE] COMPUTER [words...]",
     .aliases = "PLAY THE COMPUTER|I WANT TO PLAY AGAINST THE COMPUTER",
     .help = "computer/help-play",
     .traits = SIGNS_ON | COSTLY | UNLISTED | EVERYDAY,
     .run = play_diplomacy},
    {0},
};
