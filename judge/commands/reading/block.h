/* Checks on press, or other text that runs to ENDPRESS. With its first line mistyped it would run
 * as orders; with its last, the orders below it would be mailed to its readers. */
#pragma once
#include "judge/commands/command.h"

/* `command` may be NULL. */
bool block_is_opened_by(const Command *command);

/* Whether the current line, "Message to Germany" say, has an ENDPRESS below it that no command
 * has opened. */
bool block_lies_unopened(Request *request);

/* Refuses the text just taken from `start` if it is too long, or if it runs on past a line such as
 * "ENDPRES" into commands or orders. */
bool block_admit(Request *request, const char *text, Script start);
