/* What a classic judge has written about one game, sorted into turns. No board is needed yet. */
#pragma once
#include "adjudicator/classic/section.h"

typedef struct {
    char *game;          /* in lower case, or NULL */
    char *variant;       /* as the "::" line has it, less "Gunboat"; or NULL */
    GPtrArray *turns;    /* ClassicTurn, in order, without those that were rolled back */
    GPtrArray *listings; /* the same, for positions */
    int centers_to_win;  /* from the last notice of the settings, or 0 */
    bool builds_anywhere;
    bool hides_units; /* the text shows only what one reader could see */
    char *ending; /* who shares a draw, as "Austria, England and France", or won by concession */
    int ending_line;
} ClassicHistory;

/* What a text may be believed about. Each includes those before it. */
typedef enum {
    CLASSIC_TRUST_NOTICES,  /* and listings */
    CLASSIC_TRUST_HEADINGS, /* results that are plainly headed so */
    CLASSIC_TRUST_SUBJECT,  /* it is known to be a mail of results */
} ClassicTrust;

/* Reads a HISTORY, a LIST or results. Never fails: any other text has no game. */
ClassicHistory *classic_history_read(const char *text);

/* The same, one mail's body at a time, in the order of their dates. Results that come again
 * unchanged, or late, take back nothing. `offset` lines of the file come before the text. */
ClassicHistory *classic_history_new(void);
void classic_history_add_mail(ClassicHistory *history, const char *text, int offset,
                              ClassicTrust trust);

static inline bool classic_history_has_game(const ClassicHistory *history)
{
    return history->turns->len || history->listings->len;
}

/* Whether a Subject is that of press. */
bool classic_is_press_subject(const char *subject);

void classic_history_free(ClassicHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClassicHistory, classic_history_free)
