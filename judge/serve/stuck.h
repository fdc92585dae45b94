/* The part of `judge check` that looks for mail that is not moving. */
#pragma once
#include "judge/game/judge.h"

/* Adds a line to `problems` if mail has long been unable to go out, or to be read. */
void stuck_mail_check(Judge *judge, GPtrArray *problems);
