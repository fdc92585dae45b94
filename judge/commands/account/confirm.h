/* Nobody's address is used for anything until its owner agrees, by sending back a mailed code. */
#pragma once
#include "db/code.h"
#include "judge/commands/command.h"

/* Mails `address` a code and says so; or refuses the line, if it has had too many. A link has
 * no `game` or `seat`, and needs a second code, which goes to the sender. */
void confirm_ask(Request *request, CodePurpose purpose, const char *address, const Game *game,
                 const Seat *seat);
