#include "judge/commands/info/welcome.h"

#include "judge/commands/command.h"

void welcome_add(Request *request)
{
    request_say(request, "welcome/text", "code", request->judge->config->code, NULL);
    request->buttons = "welcome/buttons";
}

static void new_game(Request *request, const Args *args G_GNUC_UNUSED)
{
    welcome_add(request);
}

const Command welcome_commands[] = {
    {.syntax = "NEW GAME",
     .aliases = "PLAY|PLAY A GAME|START A [NEW] GAME|START NEW GAME|CREATE [A] [NEW] GAME|MAKE A "
                "[NEW] GAME",
     .help = "welcome/help",
     .traits = EVERYDAY | QUESTION | COSTLY,
     .run = new_game},
    {0},
};
