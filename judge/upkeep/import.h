/* A game that began somewhere else. */
#pragma once
#include "adjudicator/diplomacy/record.h"
#include "judge/game/game.h"

/* Addresses are normalized, and each may be NULL. */
typedef struct {
    const char *name;
    const DipRecord *record;
    const char *master;
    const char *players[DIP_MAX_POWERS];
    bool gunboat;
} GameImport;

/* Makes a game with all the record's turns, and its pending orders on file. A power with no player
 * is open. Unless the game is over, each holder is mailed the position and a code with which to
 * choose a password. Fails if the name is bad or taken, or if one person has two powers. */
Game *import_game(Judge *judge, const GameImport *import, GError **error);
