/* A player's habits, in terms that he can recognize. */
#pragma once
#include "adjudicator/pennies/machine.h"

typedef enum {
    HABIT_SIDE,       /* favors heads, or tails */
    HABIT_CHANGE,     /* changes his call, or repeats it */
    HABIT_AFTER_WIN,  /* does either after a round that he won */
    HABIT_AFTER_LOSS, /* or lost */
    HABIT_AFTER_RUN,  /* or after a run of exactly `run` like calls */
    HABIT_AFTER_CALLS /* calls heads, or tails, after `calls` */
} PennyHabitKind;

typedef struct {
    PennyHabitKind kind;
    int run;
    char calls[4];
    bool second; /* tails rather than heads, or repeats rather than changes */
    int times, chances;
} PennyHabit;

enum { PENNY_MOST_HABITS = 4 };

/* Finds the habits that are least like chance, one of a kind and the strongest first, and returns
 * how many. `guesses` has a letter for each call. */
int penny_find_habits(const char *calls, const char *guesses, PennyHabit habits[PENNY_MOST_HABITS]);
