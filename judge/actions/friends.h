/* Gathering people for a game, and starting it without those who do not come. */
#pragma once
#include "judge/actions/actor.h"

extern const Permit permit_invite, permit_start;

/* Mails someone an invitation, and admits him if the game admits only some. */
ACTION act_invite(const Actor *actor, const char *address);

/* Gives the empty seats to the computer, and starts the game. Sets *computers to how many. */
ACTION act_start(const Actor *actor, int *computers);
