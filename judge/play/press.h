/* Delivers press, headed for each reader with only what he may know. */
#pragma once
#include "judge/game/press_rules.h"

/* Sends settled press or, if it is postal, holds it. Nothing is checked. */
void press_send(Game *game, const Press *press);

/* Sends the postal press that has been held. */
void press_release(Game *game);

/* Its first line, as `reader` sees it; NULL is the public. The caller frees it. */
char *press_heading(const Game *game, const Press *press, const Seat *reader);

/* The seat of stored press's writer or, if he has left it, a likeness of it made in `spare`. */
const Seat *press_writer(const Game *game, const PressRow *row, Seat *spare);

/* The powers that a computer's seat may send white press to just now. */
SideSet press_computer_readers(const Game *game, const Seat *seat);

/* Sends white press to one power, if the game allows it. */
void press_from_computer(Game *game, const Seat *seat, int side, const char *text);
