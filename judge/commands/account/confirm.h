/* Nobody's address is used for anything until its owner agrees, by sending back a mailed code. */
#pragma once
#include "db/code.h"
#include "judge/commands/command.h"

/* Mails `address` a code and says so; or refuses the line, if it has had too many. `game` and
 * `seat` are NULL for a purpose that has no seat. */
void confirm_ask(Request *request, CodePurpose purpose, const char *address, const Game *game,
                 const Seat *seat);
