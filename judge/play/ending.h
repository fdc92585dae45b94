/* How games end. */
#pragma once
#include "judge/game/game.h"

/* Ends the game and announces it. `winners` is empty only for ENDING_TERMINATED. */
void game_end(Game *game, Ending ending, SideSet winners);

/* Ends a game made by PLAY that has lain idle for LIMIT_IDLE_DAYS. */
void game_expire(Game *game);

/* Ends the game if the survivors' votes agree. */
void game_count_votes(Game *game);

/* Takes back an ending that was not reached on the board, and the votes for it. The game is left
 * paused, and nothing is announced. */
void game_reopen(Game *game);
