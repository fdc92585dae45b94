/* Press on one line: "tell Germany: hello" and "@Germany hello". */
#pragma once
#include "judge/commands/request.h"
#include "judge/game/audience.h"

/* Reads whom the words after TELL are for, and returns the message, which may be empty; or NULL if
 * they name nobody. */
const char *tell_read_readers(const Request *request, const char *text, Audience *readers);
