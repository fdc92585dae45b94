/* The one source of time. */
#pragma once
#include <stdint.h>

/* Seconds since 1970, UTC. 0 stands for "none". */
typedef int64_t Time;

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

/* The time now, or JUDGE_NOW if that is set. 0 if JUDGE_NOW is not an ISO 8601 time. */
Time clock_now(void);
