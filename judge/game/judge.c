#include "judge/game/judge.h"

#include "db/tally.h"
#include "judge/base/error.h"
#include "judge/base/limits.h"
#include "judge/mail/address.h"

typedef struct {
    void *value;
    GDestroyNotify free;
} SlowResult;

static void slow_result_free(gpointer data)
{
    SlowResult *result = data;
    if (result->free && result->value)
        result->free(result->value);
    g_free(result);
}

GHashTable *slow_steps_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, slow_result_free);
}

void *judge_slow_step(Judge *judge, const SlowStep *step)
{
    SlowResult *result = g_hash_table_lookup(judge->slow_steps, step->key);
    if (result)
        return result->value;
    guint taken = g_hash_table_size(judge->slow_steps);
    if (db_failed(judge->db) || taken >= LIMIT_SLOW_STEPS ||
        (taken && judge->bytes_read > LIMIT_REREAD_BYTES))
        return NULL;

    db_fail(judge->db, g_error_new_literal(JUDGE_ERROR, JUDGE_ERROR_TEMPORARY, "to be repeated"));
    judge->must_repeat = true;
    result = g_new(SlowResult, 1);
    *result = (SlowResult){step->run(step->data), step->free_result};
    g_hash_table_insert(judge->slow_steps, g_strdup(step->key), result);
    return result->value;
}

int64_t judge_count(Judge *judge, const char *what, const char *whose, int events, Time period)
{
    if (!judge->config->mails_per_hour)
        return 0;
    g_autofree char *mailbox = address_mailbox(whose);
    g_autofree char *key = g_strconcat(what, " ", mailbox, NULL);
    return events ? db_tally_add_many(judge->db, key, events, judge->now, period)
                  : db_tally(judge->db, key, judge->now);
}

bool judge_allows(Judge *judge, const char *what, const char *whose, int most, Time period)
{
    return judge_count(judge, what, whose, 1, period) <= most;
}
