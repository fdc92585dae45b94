/* The classic judge's HISTORY output, sorted into turns. No board is needed yet. */
#pragma once
#include "adjudicator/diplomacy/phase.h"
#include <glib.h>

/* "Label: text", with any lines that continue it. */
typedef struct {
    int number;
    char *label;
    char *text;
} ClassicLine;

typedef struct {
    int number; /* of the heading's line */
    DipPhase phase;
    GArray *orders; /* ClassicLine */
    GArray *owners; /* ClassicLine: the table of centers after the turn, if it has one */
    char *victor;   /* or NULL */
} ClassicTurn;

typedef struct {
    char *game;         /* in lower case, or NULL */
    char *variant;      /* as the "::" line has it, less "Gunboat"; or NULL */
    GPtrArray *turns;   /* ClassicTurn, in order, without those that were rolled back */
    int centers_to_win; /* from the last notice of the settings, or 0 */
    bool builds_anywhere;
    char *ending; /* who shares a draw, as "Austria, England and France", or won by concession */
    int ending_line;
} ClassicHistory;

/* Never fails: a text that is no history has no turns. */
ClassicHistory *classic_history_read(const char *text);
void classic_history_free(ClassicHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClassicHistory, classic_history_free)
