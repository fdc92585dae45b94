/* What the classic judge has and this one does not. Asking for it is no error. */
#pragma once
#include "judge/commands/command.h"

/* Whether the word is one of the classic judge's options, such as "blind". If so, says so. */
bool left_out_option(Request *request, const char *word);

/* Frees and removes each such option in a NULL-ended list, and says so. */
void left_out_drop_options(Request *request, char **words);
