/* A computer diplomat's time to think. */
#pragma once
#include "adjudicator/diplomat/player.h"

typedef struct {
    gint64 deadline; /* by g_get_monotonic_time */
} Thinking;

/* The work that fits well within so many milliseconds on an idle machine. */
int64_t thinking_work(int milliseconds);

/* That work, cut short if the time, counted from now, runs out first. The effort points to
 * `thinking`, which must outlive it. */
DipEffort thinking_start(Thinking *thinking, int milliseconds);
