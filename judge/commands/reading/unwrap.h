/* Puts together a command or a line of orders that the sender's mail program has wrapped. */
#pragma once
#include "judge/commands/request.h"

/* Whether the line has the form of a command, or of orders. */
bool line_reads_well(Request *request, const char *line);

/* The text of the line just taken from the script, with any lines that go on from it, which it
 * takes too. Sets request->ends_in_stop. The caller frees the text. */
char *unwrap_line(Request *request, const ScriptLine *line);
