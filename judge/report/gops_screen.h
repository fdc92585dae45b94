/* GOPS as a player sees it, by mail and in the terminal. */
#pragma once
#include "adjudicator/gops/solver.h"
#include "judge/template/template.h"

typedef struct {
    enum { GOPS_VERSUS_COMPUTER, GOPS_VERSUS_PERSON, GOPS_WATCHING } kind;
    int side; /* 0 for one who is watching */
} GopsReader;

/* The score, the stake and the cards. */
void gops_show_screen(Page *page, const GopsGame *game, GopsReader reader);

/* Both bids of the last round, and who took the stake. */
void gops_show_round(Page *page, const GopsGame *game, GopsReader reader);

/* Who won a finished game. */
void gops_show_verdict(Page *page, const GopsGame *game, GopsReader reader);

/* The card that `word` names, if the side holds it. If not, says why and returns 0. */
int gops_accept_bid(const GopsGame *game, int side, const char *word, Page *why);

/* These two speak to side 0. `table` must cover the whole game. */
void gops_show_hint(Page *page, const GopsGame *game, const GopsTable *table);
void gops_show_review(Page *page, const GopsGame *game, const GopsTable *table);

/* The promise of a bid in the coming round, and the text that keeps it. */
char *gops_commitment(const GopsGame *game, int bid, const char *nonce);
void gops_show_commitment(Page *page, const GopsGame *game, int bid, const char *nonce);
void gops_show_reveal(Page *page, const GopsGame *game, int bid, const char *nonce);
