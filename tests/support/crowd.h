/* A judge with many running games, and the cost of running the real binary on it. For benchmarks.
 */
#pragma once
#include "tests/support/judge.h"

typedef struct {
    TestJudge *home;
    char *reply_id; /* of a mail to FRANCE in the first game, to reply to */
} Crowd;

/* Each game has a master and seven players. If `ordered`, all orders are in and WAIT is set. */
Crowd *crowd_new(int games, bool ordered);
void crowd_free(Crowd *crowd);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Crowd, crowd_free)

/* A reply from FRANCE with three orders, which differ from those of the call before. */
char *crowd_order_mail(const Crowd *crowd, int number);

typedef struct {
    double wall_ms, cpu_ms, resident_mb;
} Cost;

/* Runs `program argument` in the crowd's home, with `input` (or nothing). It must exit 0. */
Cost crowd_measure(const Crowd *crowd, const char *program, const char *argument,
                   const char *input);

/* Sorts the values. */
double median(double *values, int count);
