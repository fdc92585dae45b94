/* Reads a mail line by line, and has each command carried out or refused. */
#pragma once
#include "judge/commands/command.h"

/* Runs request->script to its end, or until something stops it. */
void dispatch_script(Request *request);

/* Whether some lines hold a command with any of these traits (0: any command or order) outside
 * press. */
bool lines_have_command(Request *request, const MailLines *lines, unsigned traits);
