/* A tournament's standings, as a reader may see them. */
#pragma once
#include "judge/club/tournament.h"

typedef struct {
    const Seat *seat;    /* the reader's in the tournament, or NULL for the public */
    const char *address; /* the reader's, who is always shown his own score; or NULL */
    bool addresses;      /* whether the players' are shown */
    guint most;          /* rows of the table, and then no boards; 0 for all */
} StandingsView;

/* The facts of the templates "standings/heading" and "standings/text". */
void standings_add_facts(const Tournament *tournament, const StandingsView *view, Facts *facts);

/* Only those that say what it is and how far it has come; no board is read. */
void standings_add_heading(const Game *game, Facts *facts);

/* "Round 1 of 2 is over". The caller frees it. */
char *standings_progress(const Game *game);

void standings_write(const Tournament *tournament, const StandingsView *view, Page *page);
