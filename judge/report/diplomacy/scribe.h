/* Puts the things of a board into words. Every text returned lasts as long as the scribe. */
#pragma once
#include "adjudicator/diplomacy/record.h"
#include "judge/report/results.h"

typedef struct {
    Page *page;
    const DipVariant *variant;
    bool blind; /* the game is, so orders are worded as in the classic judge's blind results */
    GPtrArray *texts;
} Scribe;

Scribe *scribe_new(Page *page, const DipVariant *variant);
Scribe *scribe_for(Page *page, const DipPosition *position); /* which may be of a blind game */
void scribe_free(Scribe *scribe);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scribe, scribe_free)

/* Takes over a text that would need freeing. */
const char *scribe_keep(Scribe *scribe, char *text);

/* A filled template, as from phrase(). */
#define scribe_phrase(scribe, ...)                                                                 \
    scribe_keep(scribe, phrase((scribe)->page->templates, __VA_ARGS__))

/* "Spain (north coast)"; and as it follows "in", "the North Sea". Empty for DIP_NONE. */
const char *scribe_place(Scribe *scribe, DipSpot spot);
const char *scribe_in_place(Scribe *scribe, DipSpot spot);

/* "Galicia or Trieste". */
const char *scribe_choices(Scribe *scribe, DipSpots spots);

/* "Army"; "Army Paris"; "French Army in Paris", or of no power "unit in Paris". */
const char *scribe_type(Scribe *scribe, DipUnit unit);
const char *scribe_unit(Scribe *scribe, DipUnit unit);
const char *scribe_unit_in(Scribe *scribe, DipUnit unit);

/* The text, with spaces after it up to a width. */
const char *scribe_padded(Scribe *scribe, const char *text, int width);

/* The width of a column of powers' names: `least`, or the longest name and `extra`. */
int scribe_column(const Scribe *scribe, int least, int extra);

/* "France:", padded to a width. */
const char *scribe_label(Scribe *scribe, DipPower power, int width);

/* Writes a heading as a paragraph of its own. Its template gets `season`, `game`, `number`, and a
 * flag for the kind of phase: `movement`, `retreat` or `adjustment`. */
void scribe_heading(Scribe *scribe, const char *name, const Occasion *occasion, DipPhase phase);

/* The pairs that set those three flags. */
#define PHASE_FLAGS(phase)                                                                         \
    "movement", FLAG((phase).kind == DIP_MOVEMENT), "retreat", FLAG((phase).kind == DIP_RETREAT),  \
        "adjustment", FLAG((phase).kind == DIP_ADJUSTMENT)
