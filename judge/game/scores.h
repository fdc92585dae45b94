/* A finished game's scores. They are worked out from its stored turns and result each time, so a
 * game that is rolled back or reopened has none. */
#pragma once
#include "adjudicator/scoring/scores.h"
#include "judge/game/game.h"

/* False for a game that is unfinished, has no board, or ended with no result. */
bool game_has_scores(const GameRow *row);

/* Reads how such a game finished. Only with `deaths`, which reads every turn and which only Carnage
 * needs, does it say when powers died. False if a position is damaged. */
bool finish_read(Db *db, const GameRow *row, const DipVariant *variant, bool deaths,
                 Finish *finish);

/* The same for a game in memory; false also if it has no scores. */
bool game_finish(const Game *game, bool deaths, Finish *finish);

bool game_suits_scoring(const Game *game, ScoreSystem system);

/* The system that the master chose; draw size if it does not suit the board. */
ScoreSystem game_scoring(const Game *game);

/* For a game with scores: "scoring", the name of its own system; the list "systems", each with its
 * "system"; and the list "scored", best first, each with "power", "centers", "player" (a name, if
 * the public may know it), "won", "score", and a list "scores" with a "score" in each system.
 * Otherwise the lists are empty. */
void scores_add_facts(const Game *game, Facts *facts);
