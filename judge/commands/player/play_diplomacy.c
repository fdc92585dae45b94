/* PLAY DIPLOMACY: one person against a table of computers. */
#include "judge/actions/new_games.h"
#include "judge/base/boards.h"
#include "judge/commands/command.h"
#include "judge/game/seats.h"

static void refuse_power(Request *request, const DipVariant *variant, const char *word)
{
    const char *names[DIP_MAX_POWERS + 1] = {0};
    for (int power = 0; power < variant->power_count; power++)
        names[power] = variant->powers[power].name;
    g_autofree char *powers = phrase_list(request->judge->templates, names);
    request_refuse(request, "computer/play-unknown", "word", word, "variant", variant->name,
                   "powers", powers, NULL);
}

/* The board that one of the words names, or else the standard one. `power` gets the other word. */
static DipVariant *find_board(const Request *request, const Args *args, const char **power)
{
    const char *home = request->judge->config->home;
    for (int i = 0; i < args->count; i++) {
        DipVariant *variant = boards_load(home, args->words[i], NULL);
        *power = args->words[1 - i];
        if (variant)
            return variant;
    }
    *power = args->words[0];
    return boards_load(home, "standard", NULL);
}

/* Copies the words but for "fog" or "blind", which it returns. */
static Hiding take_hiding(const Args *typed, Args *rest)
{
    Hiding hiding = HIDING_UNCHANGED;
    for (int i = 0; i < typed->count; i++) {
        if (!hiding && hiding_named(typed->words[i]))
            hiding = hiding_named(typed->words[i]);
        else
            rest->words[rest->count++] = typed->words[i];
    }
    return hiding;
}

static void play_diplomacy(Request *request, const Args *typed)
{
    Args rest = {.words = (char *[4]){0}};
    const Args *args = &rest;
    Hiding hiding = take_hiding(typed, &rest);
    if (args->count > 2) {
        request_refuse(request, "reply/usage", "syntax", typed->command->syntax, NULL);
        return;
    }
    const char *word;
    g_autoptr(DipVariant) variant = find_board(request, args, &word);
    if (!variant) {
        request_refuse(request, "create/no-such-variant", NULL);
        return;
    }
    int side = word ? dip_find_power(variant, word)
                    : rng_below(&request->judge->rng, variant->power_count);
    bool word_left = args->count == 2 && word == args->words[0] &&
                     g_ascii_strcasecmp(args->words[1], variant->name) != 0;
    if (side == DIP_NONE || word_left) {
        refuse_power(request, variant, side == DIP_NONE ? word : args->words[1]);
        return;
    }
    Actor actor = *ACTOR(request);
    if (request_try(
            request,
            act_play(&actor, &(NewGame){.variant = variant->name, .hiding = hiding}, side, NULL))) {
        request_act_as(request, actor.game, actor.seat);
        request_say(request, "computer/play-begun", "yours", variant->powers[side].name, NULL);
    }
}

const Command play_diplomacy_commands[] = {
    {.syntax = "PLAY DIPLOMACY [variant] [fog/blind] [power]",
     .help = "computer/help-play",
     .traits = SIGNS_ON | COSTLY,
     .run = play_diplomacy},
    {0},
};
