/* The master's settings for hidden units. */
#include "judge/commands/master/settings.h"
#include "judge/game/setup.h"

static void change_hiding(Request *request, Hiding hiding)
{
    game_set_house_rules(request->game, (HouseRules){.hiding = hiding});
    request_note_change(request);
}

static void set_hiding(Request *request, const Args *args)
{
    Hiding named = *(const Hiding *)args->command->data;
    if (game_hides_as(request->game, named) == args->on)
        change_hiding(request, HIDING_UNCHANGED);
    else
        change_hiding(request, args->on ? named : HIDING_NONE);
}

static void set_blind_centers(Request *request, const Args *args)
{
    Game *game = request->game;
    Hiding now = game->turn->house.hiding;
    Hiding wanted = args->on ? HIDING_BLIND_WITH_CENTERS : HIDING_BLIND;
    if (!hiding_is_blind(now)) {
        request_refuse(request, "hidden/only-blind", NULL);
        return;
    }
    change_hiding(request, wanted);
    if (wanted != now && game_has_started(game)) {
        game->settings.irregular = true;
        setting_note_effect(request, "hidden/irregular");
    }
}

#define HIDING_ROW .who = ROLE_MASTER, .traits = DIPLOMACY_ONLY | COSTLY

const Command hiding_commands[] = {
    {.syntax = "SET [NOT] VARIANT FOG",
     .aliases = "SET [NO] FOG|SET [NO] FOG OF WAR",
     .help = "hidden/help-fog",
     HIDING_ROW,
     .when = GAME_FORMING,
     .run = set_hiding,
     .data = &(const Hiding){HIDING_FOG}},
    {.syntax = "SET [NOT] VARIANT BLIND",
     .aliases = "SET [NO] BLIND",
     .help = "hidden/help-blind",
     HIDING_ROW,
     .when = GAME_FORMING,
     .run = set_hiding,
     .data = &(const Hiding){HIDING_BLIND}},
    {.syntax = "SET [NO] BCENTERS",
     .aliases = "SET [NO] BCENTRES",
     .help = "hidden/help-bcenters",
     HIDING_ROW,
     .when = UNFINISHED,
     .run = set_blind_centers},
    {0},
};
