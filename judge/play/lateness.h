/* What happens to the powers whose orders are missing, as the deadline and grace go by. */
#pragma once
#include "judge/game/game.h"

/* Before the deadline: mails each his orders on file. */
void lateness_remind(Game *game);

/* At the deadline they are late, and everyone is told. Each day after, they are told again. */
void lateness_announce(Game *game);
void lateness_nag(Game *game);

/* Their seats open. */
void lateness_abandon(Game *game);

/* Under NMR they fall into civil disorder; otherwise they are abandoned. */
void lateness_end_grace(Game *game);

void lateness_call_for_replacements(Game *game);

/* The deadline has not come after all: takes back the lateness, and what it cost. */
void lateness_excuse(Game *game);
