/* The numbers that tuning may change (tests/bench/diplomat.c). Scores are in centers. */
#pragma once
#include "adjudicator/diplomat/player.h"

/* The log odds of having a center after the next fall. */
typedef struct {
    double base;
    double per_friend; /* for each of my units beside it */
    double per_foe;    /* against, for each of the strongest rival's */
} DipOdds;

/* Only doubles, so that the tuner may treat them as an array. */
typedef struct {
    DipOdds held;    /* my unit is in it */
    DipOdds lost;    /* another's unit is in it */
    DipOdds open;    /* it is mine and empty */
    DipOdds offered; /* it is empty and not mine */
    double title;    /* added to `held` and `lost` if I own it */
    double focus;    /* how fast a unit's hopes thin out over several centers */

    double spring_outlook; /* the worth of those chances after a spring */
    double fall_outlook;   /* and after a fall, when ownership itself counts 1 */
    double unit;
    double foe;       /* against each unit that I fear */
    double dislodged; /* the part of a unit's worth that a retreat costs */
    double build;     /* a build that is due and has a free site */
    double leader;    /* against each center of a rival past half way to winning */

    double nearness; /* for each step closer to the nearest center that I want */
    double pull;     /* toward all of them */
    double decay;    /* of that pull, with each step */
    double guard;    /* the pull of my own threatened centers */
    double mobility; /* for each spot that a unit borders */
    double fleet;    /* the share of fleets that it aims for */
    double balance;  /* how much that share matters */
} DipWeights;

extern const DipWeights dip_tuned_weights;

/* Has a player use other weights, which must outlive it. */
void dip_player_set_weights(DipPlayer *player, const DipWeights *weights);
