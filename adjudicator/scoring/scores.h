/* What a finished game of Diplomacy is worth to each power. docs/club.md gives the formulas. */
#pragma once
#include "adjudicator/diplomacy/record.h"
#include "adjudicator/scoring/system.h"

/* All that any system needs to know of a game. */
typedef struct {
    int powers;
    int board_centers;
    int centers[DIP_MAX_POWERS];
    int died[DIP_MAX_POWERS]; /* the year in which it lost its last center; 0 if unknown */
    DipPowerSet winners;      /* one power for a solo, or the members of the draw */
} Finish;

/* Fills in one score for each power. The system must suit the board. */
void score_finish(const Finish *finish, ScoreSystem system, double scores[DIP_MAX_POWERS]);

/* Brings a zeroed Finish up to each of a game's positions in turn. The winners are then all who
 * have a center. */
void finish_advance(Finish *finish, const DipPosition *position);

/* A record's last position and result; with no result, a draw of the survivors. */
Finish finish_of_record(const DipRecord *record);

/* A score to two decimals at most: "100", "41.32". It lasts until the end of the block. */
#define SCORE_TEXT(score) score_text((score), (char[G_ASCII_DTOSTR_BUF_SIZE]){0})
const char *score_text(double score, char buffer[G_ASCII_DTOSTR_BUF_SIZE]);
