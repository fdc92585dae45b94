/* What follows PRESS or BROADCAST on its line. */
#pragma once
#include "judge/game/press_rules.h"

/* Sets the readers, color and heading that `text` asks for, or says on `why` what is wrong. */
bool press_options_read(const Game *game, const char *text, Press *press, Page *why);
