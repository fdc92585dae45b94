/* Each person's record of getting orders in. */
#pragma once
#include "db/person.h"
#include "judge/game/game.h"

typedef enum {
    CONDUCT_JOINED,
    CONDUCT_ON_TIME,
    CONDUCT_NOT_ON_TIME,
    CONDUCT_LATE_NOTICE,
    CONDUCT_ABANDONED,
    CONDUCT_MISSED_GRACE,
    CONDUCT_DISORDER,
    CONDUCT_LATE_NOTICE_UNDONE,
    CONDUCT_ABANDONED_UNDONE,
} Conduct;

/* Adds to the record of the seat's holder, if it has one and the game is rated. */
void dedication_count(const Game *game, const Seat *seat, Conduct conduct);

double on_time_ratio(const Person *person);
double disorder_ratio(const Person *person);
