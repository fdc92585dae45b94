/* From one turn to the next. */
#pragma once
#include "judge/game/game.h"

/* Readies game->turn for orders: clears the last phase's waits and votes, sets the deadline and
 * sets the computers thinking. Orders that are already in game->turn stay. */
void turn_begin(Game *game);

/* Adjudicates with what is on file, mails the results, and begins the next turn or ends the game.
 */
void turn_run(Game *game);

/* Whether the fall of that year has been played out. Year 0 stands for none, and never has. */
bool turn_is_past_year(const Turn *turn, int year);
