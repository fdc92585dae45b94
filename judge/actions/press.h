/* Writing to the others. */
#pragma once
#include "judge/actions/actor.h"
#include "judge/game/press_rules.h"

extern const Permit permit_press;

/* Sets the press's writer, and its color and heading as the game has them. Refuses what the game
 * never allows. */
ACTION act_address_press(const Actor *actor, Press *press);

/* The same, and then sends it unless something bars it just now. An answer, which has
 * Press.answers, goes to the writer of that press alone. The door has masked any secret in it. */
ACTION act_press(const Actor *actor, Press *press);
