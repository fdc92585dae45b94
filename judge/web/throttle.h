/* Counts each client's requests, minute by minute, in memory: reading a page writes nothing. */
#pragma once
#include <stdbool.h>

#include "judge/base/clock.h"

typedef struct Throttle Throttle;

Throttle *throttle_new(void);
void throttle_free(Throttle *throttle);

/* Counts a request, from any thread, and says whether it is within the limits. */
bool throttle_allows(Throttle *throttle, const char *client, bool posts, Time now);
