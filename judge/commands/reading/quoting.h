/* How much of a line a reply may repeat. */
#pragma once
#include "judge/commands/command.h"

/* Whether a line that is no command might be a mistyped one with a password in it. */
bool might_hold_password(const Request *request, const char *line);

/* Sets request->quote: the line, cut short if it is long, or only its first word if `secret`. */
void quote_line(Request *request, const char *line, bool secret);
