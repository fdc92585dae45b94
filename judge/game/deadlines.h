/* Sets a game's deadline, grace and earliest time. None of these announces anything. */
#pragma once
#include "judge/game/game.h"

enum { REMINDER_LEAD = 8 * HOUR, PAUSE_NAG = 3 * DAY };

/* The values for the current phase. A game's first phase, of any kind, has the move values. */
const Timing *deadlines_timing(const Game *game);

/* For a phase that has just begun: nothing falls earlier than the last phase's did. */
void deadlines_begin_phase(Game *game);

/* The times that the current phase would have if it began now; and setting them. */
Schedule deadlines_afresh(const Game *game);
void deadlines_start_over(Game *game);

/* Moves all the phase's times, and leaves whoever is late late. A deadline that moves by a day or
 * more goes on to an open day that is in nobody's absence. */
void deadlines_move(Game *game, Time by);

/* When the seat of a player who stays late opens to others. */
Time deadlines_seats_open_at(const Game *game);

/* Exactly these times. Nobody is late any more, and reminders start again. */
void deadlines_set(Game *game, Schedule schedule);

/* Begins a new series of repeated notices, of which the first is due at `first` (0: none). */
void deadlines_restart_nags(Game *game, Time first);

/* Stops the clock, and starts it again with a new deadline. Neither is announced. */
void deadlines_pause(Game *game);
void deadlines_resume(Game *game);
