/* BROADCAST and PRESS. */
#pragma once
#include "judge/commands/command.h"
#include "judge/game/press_rules.h"

/* Sends press and confirms it, or refuses the line. */
void press_submit(Request *request, Press *press);

/* At the end of a mail: sends or refuses the press that waited to see its orders. */
void press_finish(Request *request);
