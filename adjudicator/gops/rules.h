/* GOPS with the whole deck face up, where a tied stake is carried to the next round. */
#pragma once
#include <glib.h>
#include <stdbool.h>

#include "adjudicator/chance/rng.h"

enum { GOPS_CARDS = 13, GOPS_POINTS = 91, GOPS_SIDES = 2 };

#define GOPS_ERROR (g_quark_from_static_string("gops"))

/* A set of cards, one bit each. */
typedef unsigned GopsHand;
#define GOPS_CARD_BIT(card) (1U << ((card)-1))

/* All that matters for the rest of a game, as one player sees it. */
typedef struct {
    int count;            /* of rounds left, and of cards in each hand */
    int deck[GOPS_CARDS]; /* the up card first */
    GopsHand mine;
    GopsHand yours;
    int carry; /* points left by ties */
} GopsPosition;

typedef struct {
    int deck[GOPS_CARDS];
    int played; /* rounds */
    int bids[GOPS_SIDES][GOPS_CARDS];
} GopsGame;

GopsGame gops_deal(Rng *rng);
bool gops_over(const GopsGame *game);

/* Plays a round. Each side must hold its bid. */
void gops_play(GopsGame *game, int first_bid, int second_bid);

/* The game as it stood after that many rounds. */
GopsGame gops_rewound(const GopsGame *game, int played);

GopsHand gops_hand(const GopsGame *game, int side);
bool gops_holds(GopsHand hand, int card);
int gops_score(const GopsGame *game, int side);
int gops_carry(const GopsGame *game);
GopsPosition gops_position(const GopsGame *game, int side);

/* Lists a hand from its lowest card up, and returns how many there are. */
int gops_hand_cards(GopsHand hand, int cards[GOPS_CARDS]);
GopsHand gops_hand_of(const int *cards, int count);

/* A card's place in that list. */
int gops_hand_rank(GopsHand hand, int card);

/* The card that a word names: 1 to 13, or A, J, Q or K in either case. 0 if it names none. */
int gops_read_card(const char *word);

/* Reads different cards, set apart by commas or spaces, and returns how many; -1 on an error. */
int gops_read_cards(const char *text, int cards[GOPS_CARDS], GError **error);

/* "12,13,1". The caller frees it. */
char *gops_write_cards(const int *cards, int count);
