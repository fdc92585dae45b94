/* An open judge: one for each thread. play/transaction.h opens it and does its work. */
#pragma once
#include "adjudicator/chance/rng.h"
#include "db/db.h"
#include "judge/base/clock.h"
#include "judge/base/config.h"
#include "judge/template/template.h"

typedef struct {
    Config *config;
    Db *db;
    Templates *templates;
    GTimeZone *zone;
    Rng rng;
    Time now;       /* read once, when a transaction begins */
    GArray *queued; /* int64_t ids of the mail that it has committed; the sender empties this */
    guint queued_charged; /* how many of those are accounted for: see actions/spending.h */

    GHashTable *games;      /* by id: those loaded in this transaction, saved when it ends */
    GHashTable *slow_steps; /* by key */
    bool must_repeat;
    size_t bytes_read; /* by all runs of the work, if it counts them; see LIMIT_REREAD_BYTES */
} Judge;

typedef struct {
    const char *key; /* everything that the result depends on */
    void *(*run)(void *data);
    void *data;
    GDestroyNotify free_result;
} SlowStep;

/* The result of something too slow to do under the lock, such as checking a password.
 *
 * The first time, this gives up the transaction, runs the step, and has judge_transact start the
 * work again, which then finds the result waiting. The caller need not care which time it is.
 * The judge owns the result. NULL past LIMIT_SLOW_STEPS, after the first step also past
 * LIMIT_REREAD_BYTES, and in a transaction that has failed. */
void *judge_slow_step(Judge *judge, const SlowStep *step);

/* An empty table for Judge.slow_steps. */
GHashTable *slow_steps_new(void);

/* Adds some events, or none, to a count that lapses after `period`, and returns it. The addresses
 * of one mailbox share a count. Always 0 if the keeper has turned the limits on senders off. */
int64_t judge_count(Judge *judge, const char *what, const char *whose, int events, Time period);

/* Counts an event under `what` and `whose`, and says whether it is within `most` in `period`.
 * Always true if the keeper has turned the limits on senders off. */
bool judge_allows(Judge *judge, const char *what, const char *whose, int most, Time period);
