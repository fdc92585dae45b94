#include "judge/game/judge.h"

#include "db/tally.h"
#include "db/upkeep.h"
#include "judge/base/entropy.h"
#include "judge/base/error.h"
#include "judge/base/limits.h"
#include "judge/game/game.h"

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

static bool open_database(Judge *judge, GError **error)
{
    g_autofree char *path = g_build_filename(judge->config->home, "judge.db", NULL);
    judge->db = db_open(path, error);
    if (!judge->db)
        return false;
    if (!db_heartbeat(judge->db))
        db_heartbeat_set(judge->db, judge->now);
    return db_check(judge->db, error);
}

Judge *judge_open(const char *home, GError **error)
{
    g_autoptr(Judge) judge = g_new0(Judge, 1);
    judge->rng = entropy_rng();
    judge->queued = g_array_new(FALSE, FALSE, sizeof(int64_t));
    judge->games =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, (GDestroyNotify)game_free);
    judge->slow_steps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, slow_result_free);
    judge->now = clock_now();
    if (!judge->now) {
        fail(error, JUDGE_ERROR_CONFIG, "JUDGE_NOW must look like 2027-01-04T12:00:00Z");
        return NULL;
    }
    g_autofree char *folder = config_home(home);
    judge->config = config_load(folder, error);
    if (!judge->config)
        return NULL;
    judge->templates = templates_new(judge->config->home);
    judge->zone = g_time_zone_new_identifier(judge->config->timezone);
    if (!judge->zone)
        judge->zone = g_time_zone_new_utc();
    return open_database(judge, error) ? g_steal_pointer(&judge) : NULL;
}

void judge_close(Judge *judge)
{
    if (!judge)
        return;
    g_hash_table_unref(judge->games);
    g_hash_table_unref(judge->slow_steps);
    g_array_unref(judge->queued);
    g_clear_pointer(&judge->zone, g_time_zone_unref);
    g_clear_pointer(&judge->templates, templates_free);
    g_clear_pointer(&judge->db, db_close);
    g_clear_pointer(&judge->config, config_free);
    g_free(judge);
}

static void save_games(Judge *judge)
{
    GHashTableIter games;
    gpointer game;
    g_hash_table_iter_init(&games, judge->games);
    while (!db_failed(judge->db) && g_hash_table_iter_next(&games, NULL, &game))
        game_save(game);
    g_hash_table_remove_all(judge->games);
}

bool judge_transact(Judge *judge, JudgeWork work, void *data, GError **error)
{
    const Rng rng = judge->rng;
    const guint queued = judge->queued->len;
    judge->now = clock_now();
    judge->bytes_read = 0;
    do {
        judge->must_repeat = false;
        judge->rng = rng; /* the same draws again, or the slow steps' keys would differ */
        g_array_set_size(judge->queued, queued);
        db_rollback(judge->db);
        db_begin(judge->db);
        work(judge, data);
        save_games(judge);
    } while (judge->must_repeat);
    g_hash_table_remove_all(judge->slow_steps);

    bool committed = db_commit(judge->db, error);
    if (!committed)
        g_array_set_size(judge->queued, queued);
    return committed;
}

bool judge_look(Judge *judge, JudgeWork work, void *data, GError **error)
{
    judge->now = clock_now();
    db_begin_reading(judge->db);
    work(judge, data);
    g_hash_table_remove_all(judge->games);
    return db_commit(judge->db, error);
}

void *judge_slow_result(const Judge *judge, const char *key)
{
    const SlowResult *result = g_hash_table_lookup(judge->slow_steps, key);
    return result ? result->value : NULL;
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

bool judge_allows(Judge *judge, const char *what, const char *whose, int most, Time period)
{
    if (!judge->config->mails_per_hour)
        return true;
    g_autofree char *key = g_strconcat(what, " ", whose, NULL);
    return db_tally_add(judge->db, key, judge->now, period) <= most;
}
