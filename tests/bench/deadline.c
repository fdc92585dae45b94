/* 1,000 games reach one deadline, while `judge filter` goes on answering mail. */
#include <stdio.h>
#include <time.h>

#include "db/sql.h"
#include "db/upkeep.h"
#include "judge/play/tick.h"
#include "judge/play/transaction.h"
#include "tests/support/crowd.h"
#include "tests/support/inside.h"

enum { GAMES = 1000, MOST_MAILS = 1000 };

typedef struct {
    Judge *judge;
    double seconds, cpu_seconds;
    int done;
} Rush;

static gpointer run_turns(gpointer data)
{
    Rush *rush = data;
    gint64 began = g_get_monotonic_time();
    g_assert_true(tick_all(rush->judge, NULL, NULL));
    rush->seconds = (double)(g_get_monotonic_time() - began) / 1e6;
    struct timespec cpu;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &cpu);
    rush->cpu_seconds = (double)cpu.tv_sec + (double)cpu.tv_nsec / 1e9;
    g_atomic_int_set(&rush->done, 1);
    return NULL;
}

int main(void)
{
    g_autoptr(Crowd) crowd = crowd_new(GAMES, true);
    g_autoptr(Judge) judge = judge_open(crowd->home->home, NULL);
    crowd->home->now = db_games_next_wake(judge->db);
    inside_set_clock(crowd->home->now);
    db_heartbeat_set(judge->db, crowd->home->now - MINUTE);

    Rush rush = {.judge = judge};
    GThread *ticker = g_thread_new("tick", run_turns, &rush);
    double waits[MOST_MAILS];
    int mails = 0;
    do {
        g_autofree char *mail = crowd_order_mail(crowd, mails);
        waits[mails++] = crowd_measure(crowd, program_path(), "filter", mail).wall_ms;
        g_usleep(100 * G_TIME_SPAN_MILLISECOND);
    } while (mails < MOST_MAILS && !g_atomic_int_get(&rush.done));
    g_thread_join(ticker);

    int64_t results =
        sql_number(judge->db, "SELECT count(*) FROM outbox WHERE subject LIKE '% Results'", NULL);
    g_assert_cmpint(results, ==, 8 * GAMES);
    double typical = median(waits, mails);
    printf("deadline: %d turns run and %d results queued in %.1f s (%.1f s of CPU); meanwhile %d "
           "mails "
           "were answered, in a median of %.0f ms and at worst %.0f ms\n",
           GAMES, (int)results, rush.seconds, rush.cpu_seconds, mails, typical, waits[mails - 1]);
    return 0;
}
