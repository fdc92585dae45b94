/* What the judge will say about people. */
#pragma once
#include "judge/commands/request.h"

/* Adds a person's record for punctuality to the reply. */
void who_add_record(Request *request, const char *address);
