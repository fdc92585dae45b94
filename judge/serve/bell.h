/* Wakes a thread that is waiting for work. A zeroed Bell is ready for use. */
#pragma once
#include <glib.h>
#include <stdbool.h>

typedef struct {
    GMutex mutex;
    GCond condition;
    bool rung;
} Bell;

void bell_ring(Bell *bell);

/* Returns after `seconds`, or as soon as the bell has been rung since the last wait. */
void bell_wait(Bell *bell, int seconds);
