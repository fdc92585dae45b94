/* Which of a mail's texts holds its commands. */
#pragma once
#include "judge/commands/request.h"

/* Points request->script at the body if that has a command or an order. Else it is the first
 * attached file that has one, or the subject above the body. */
void choose_lines(Request *request);
