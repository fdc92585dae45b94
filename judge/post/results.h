/* The two mails that show the board: the start of a game, and the results of a turn. */
#pragma once
#include "judge/game/game.h"

/* A turn that has just run. The game is already at the next one. */
typedef struct {
    const Turn *played;

    Time deadline;  /* that it had */
    SideSet voters; /* whose votes lapse with it */
    SideSet minor_winners;
    bool final;
} Results;

/* Both go to every seat, and into the history. */
void results_send(Game *game, const Results *results);
void results_send_start(Game *game);

/* Writes the last results or, before any, the start: for the seat that is Game.told_at_the_door. */
void results_write_latest(const Game *game, const Seat *reader, Page *page);
