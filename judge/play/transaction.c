#include "judge/play/transaction.h"

#include "db/upkeep.h"
#include "judge/base/entropy.h"
#include "judge/base/error.h"
#include "judge/game/game.h"
#include "judge/play/timer.h"

static GHashTable *games_new(void)
{
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, (GDestroyNotify)game_free);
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
    judge->games = games_new();
    judge->slow_steps = slow_steps_new();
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
        game_save(game, timer_next(game));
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
        judge->queued_charged = queued;
        db_rollback(judge->db);
        db_begin(judge->db);
        work(judge, data);
        save_games(judge);
        g_hash_table_remove_all(judge->games);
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

void judge_rehearse(Judge *judge, JudgeWork work, void *data)
{
    const Judge before = *judge;
    const guint queued = judge->queued->len;
    db_mark(judge->db);
    save_games(judge);
    judge->games = games_new();
    work(judge, data);
    g_hash_table_unref(judge->games);
    judge->games = before.games;
    judge->rng = before.rng;
    judge->queued_charged = before.queued_charged;
    g_array_set_size(judge->queued, queued);
    db_back_to_mark(judge->db);
}
