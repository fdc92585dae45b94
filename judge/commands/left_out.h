/* What the classic judge has and this one does not. Asking for it is no error. */
#pragma once
#include "judge/commands/command.h"

/* Whether the word is one of the classic judge's options, such as "blind". If so, says so. */
bool left_out_option(Request *request, const char *word);
