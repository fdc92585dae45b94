/* A whole game between computer players. */
#pragma once
#include "adjudicator/diplomat/player.h"

typedef struct {
    DipPlayer *players[DIP_MAX_POWERS]; /* by power */
    DipPowerSet talkers;                /* who may negotiate, among themselves */
    int last_year;
    DipEffort (*allot)(void *data); /* called as each player starts to think */
    void *data;
} DipMatch;

/* Plays on from the record's last position, to a solo or to a draw after the last year. */
void dip_match_play(const DipMatch *match, DipRecord *record, Rng *rng);
