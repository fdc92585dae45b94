/* What the classic judge has and this one does not. Asking for it is no error. */
#pragma once
#include "judge/commands/command.h"

/* Frees and removes each option such as "blind" in a NULL-ended list, and says so. */
void unsupported_drop_options(Request *request, char **words);
