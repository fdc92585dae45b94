/* How a game is hosted. */
#pragma once
#include "adjudicator/diplomat/player.h"

typedef struct Host Host;
typedef struct Client Client;

typedef struct {
    int computers;
    DipPlayerKind player;
    int milliseconds;  /* of thought, for a computer's orders */
    int until;         /* the last year, or 0 */
    int seconds;       /* each phase's deadline, or 0 */
    gboolean no_press; /* level 0: nobody may send any */
    Rng rng;
} HostOptions;
