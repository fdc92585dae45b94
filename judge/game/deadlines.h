/* Sets a game's deadline, grace and earliest time. None of these announces anything. */
#pragma once
#include "judge/game/game.h"

/* The values for the current phase. A game's first phase, of any kind, has the move values. */
const Timing *deadlines_timing(const Game *game);

/* For a phase that has just begun: nothing falls earlier than the last phase's did. */
void deadlines_begin_phase(Game *game);

/* As if the current phase began now. */
void deadlines_start_over(Game *game);

/* Exactly these times. Nobody is late any more, and reminders start again. */
void deadlines_set(Game *game, Schedule schedule);
