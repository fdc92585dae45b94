/* BECOME: a master acts as a power, for a part of his mail. */
#pragma once
#include "judge/commands/command.h"

/* If the mail is acting as a power, ends that part as if it were the player's whole mail, and
 * makes the master himself again. The player's copy of the reply stops here. */
void become_end(Request *request);
