/* The answer to someone who has read nothing. */
#pragma once
#include "judge/commands/request.h"

/* Adds the three ways to begin. */
void welcome_add(Request *request);
