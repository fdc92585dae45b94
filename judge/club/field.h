/* Which entrants play in a tournament's next round. */
#pragma once
#include "judge/club/tournament.h"

typedef struct {
    GPtrArray *playing; /* Competitor */
    GPtrArray *resting; /* those who get a bye; a reserve who is not needed gets none */
} Field;

/* Takes every entrant but those named for a bye, and reserves as they are needed. If the last board
 * is still short, Settings.short_boards may give more byes. */
Field field_choose(const Tournament *tournament);
void field_clear(Field *field);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Field, field_clear)

/* The place among the players of the person who has this address, or -1. */
int field_place(const Field *field, const Tournament *tournament, const char *address);
