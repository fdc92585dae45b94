/* The master's settings. */
#include "judge/commands/command.h"

static void set_nmr(Request *request, const Args *args)
{
    request->game->settings.nmr = args->on;
    request_note_change(request);
}

const Command setting_commands[] = {
    {.syntax = "SET [NO] NMR",
     .aliases = "SET [NO] CD",
     .help = "settings/help-nmr",
     .who = ROLE_MASTER,
     .when = UNFINISHED,
     .run = set_nmr},
    {0},
};
