/* How much of a line a reply may repeat. */
#pragma once
#include "judge/commands/command.h"

/* Sets request->quote: the line, cut short if it is long, or only its first word if `secret`. */
void quote_line(Request *request, const char *line, bool secret);

/* The same for a line that is no command, and so may be a mistyped one with a password in it. */
void quote_with_care(Request *request, const char *line);
