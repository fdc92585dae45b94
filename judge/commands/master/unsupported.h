/* What the classic judge has and this one does not. Asking for a setting is no error. */
#pragma once
#include "judge/commands/command.h"

/* Refuses the line if a NULL-ended list names a rule set such as "wings": an ordinary game is not
 * what was asked for. Returns whether it did. */
bool unsupported_refuse_options(Request *request, char **words);
