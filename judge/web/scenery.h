/* A board as one reader sees it: a turn of the game, or what would follow from orders that he is
 * trying out. A page and the addresses of its pictures name it in the same way. */
#pragma once
#include "judge/web/visit.h"

enum { MOST_TRIED_TURNS = 6 };

/* In `tried`, these part the orders of one turn, and the turns. */
#define ORDER_MARK ";"
#define TURN_MARK "|"

typedef struct {
    TurnRow *row;
    char *tried; /* from that turn on; "" if there are none */
    View *view;  /* of that turn, or of the last one that was tried */
} Scenery;

/* An empty `phase` is the current one. If there is no such turn, answers and gives NULL. */
Scenery *scenery_open(Visit *visit, const char *phase, const char *tried);
void scenery_free(Scenery *scenery);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scenery, scenery_free)

/* The turn in which the next orders would be given. */
const Turn *scenery_turn(const Scenery *scenery);
