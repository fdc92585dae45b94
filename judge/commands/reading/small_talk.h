/* Greetings, thanks and a name at the foot: lines that ask the judge for nothing. */
#pragma once
#include "judge/commands/request.h"

/* If a line that is no command is plainly small talk, says that it was skipped and returns true.
 * That is no refusal, and sets no error flag. Any line that might be a mistyped order or command,
 * or a request in plain words, is left for the caller to refuse. */
bool small_talk_skip(Request *request, const char *line);
