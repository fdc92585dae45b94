/* Reads a mail line by line, and has each command carried out or refused. */
#pragma once
#include "judge/commands/command.h"

/* Runs request->script to its end, or until something stops it. */
void dispatch_script(Request *request);

/* Runs some lines as if they stood in the mail at this point. */
void dispatch_lines(Request *request, const char *text);

/* Does not run a line, but asks the sender to confirm it by answering the reply. Only the seat's
 * own address gets that, so the answer proves as much as a password. */
void dispatch_ask(Request *request, const char *line);

/* Runs some lines as the answer to request->question, which is then used up. */
void dispatch_confirmed(Request *request, const char *text);

/* Whether some lines hold a command with any of these traits (0: any command or order) outside
 * press. */
bool lines_have_command(Request *request, const MailLines *lines, unsigned traits);
