/* Times the solver on full decks, with each kind of vector that this CPU has. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#include "adjudicator/gops/solver.h"

enum { DECKS = 9 };

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double times[DECKS])
{
    qsort(times, DECKS, sizeof *times, compare_times);
    return times[DECKS / 2];
}

static void measure(GopsVectors vectors, int threads)
{
    static const char *const names[] = {"plain", "AVX2", "AVX-512"};
    double wall[DECKS], cpu[DECKS];
    Rng rng = rng_seeded(1);
    for (int i = 0; i < DECKS; i++) {
        GopsGame game = gops_deal(&rng);
        GopsPosition start = gops_position(&game, 0);
        gint64 began = g_get_monotonic_time();
        clock_t cpu_began = clock();
        gops_table_free(gops_table_new_with(&start, vectors, threads));
        cpu[i] = 1000.0 * (double)(clock() - cpu_began) / CLOCKS_PER_SEC;
        wall[i] = (double)(g_get_monotonic_time() - began) / 1000;
    }
    printf("%-8s %7d %8.0f %8.0f\n", names[vectors], threads, median(wall), median(cpu));
}

int main(void)
{
    printf("GOPS solver, median of %d full decks\nvectors  threads  wall ms   CPU ms\n", DECKS);
    for (GopsVectors vectors = GOPS_PLAIN; vectors <= gops_widest_vectors(); vectors++)
        measure(vectors, 1);
    measure(gops_widest_vectors(), (int)g_get_num_processors());
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("peak memory %ld MB\n", usage.ru_maxrss / 1024);
    return 0;
}
