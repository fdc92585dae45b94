/* The calendar of a game. */
#pragma once
#include <stdbool.h>

typedef enum { DIP_SPRING, DIP_FALL } DipSeason;
typedef enum { DIP_MOVEMENT, DIP_RETREAT, DIP_ADJUSTMENT } DipPhaseKind;

/* Adjustments count as part of the fall: F1901B. */
typedef struct {
    int year;
    DipSeason season;
    DipPhaseKind kind;
} DipPhase;

enum { DIP_PHASE_TEXT = 16, DIP_PHASES_A_YEAR = 5 };

/* A year has four digits. A board starts early enough that no game by mail runs out of them. */
enum { DIP_LAST_YEAR = 9999, DIP_LAST_FIRST_YEAR = 5000 };

/* Reads "F1901M", "W1901A" or "Fall 1901 Movement", in any case. */
bool dip_phase_parse(const char *text, DipPhase *phase);

/* Writes "F1901M" and returns the buffer. DIP_PHASE_NAME lasts until the end of the block. */
const char *dip_phase_format(DipPhase phase, char buffer[DIP_PHASE_TEXT]);
#define DIP_PHASE_NAME(phase) dip_phase_format(phase, (char[DIP_PHASE_TEXT]){0})

/* Counts phases from the spring of year 0, so that later phases have larger numbers. */
int dip_phase_index(DipPhase phase);

/* The next phase on the calendar, whether or not a game would skip it. */
DipPhase dip_phase_next(DipPhase phase);
