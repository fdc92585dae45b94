/* The answer to a line that is neither a command nor an order. */
#pragma once
#include "judge/commands/reading/reader.h"

/* Lists prose as not read. Refuses a near miss, and says what would work. If the line seems meant
 * to open press, the text below it is dropped; if to sign on anew, reading stops. */
void unread_answer(Request *request, const Reading *line);
