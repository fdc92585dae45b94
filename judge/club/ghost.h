/* The arithmetic of webDiplomacy's GhostRating. */
#pragma once
#include "adjudicator/scoring/scores.h"

enum { FIRST_RATING = 100 };

typedef enum { TALK_FULL = 1, TALK_PUBLIC = 2, TALK_NONE = 4 } Talk; /* each divides the stakes */

typedef struct {
    const Finish *finish;
    bool by_squares; /* else by the size of the draw */
    Talk talk;
    double ratings[DIP_MAX_POWERS]; /* of those who began the game */
} GhostGame;

/* The change for someone of this rating who held a power. One who left it scores nothing. */
double ghost_change(const GhostGame *game, int power, double rating, bool left);
