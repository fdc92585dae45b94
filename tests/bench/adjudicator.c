/* Movement phases a second on one core, with the orders already parsed and checked.
 * With no argument it plays random games; a file of records may be given instead. */
#include <stdio.h>
#include <time.h>

#include "adjudicator/diplomacy/movement.h"
#include "judge/base/boards.h"
#include "tests/support/random_orders.h"

enum { GAMES = 20, PHASES_A_GAME = 60, ROUNDS = 21, PHASES_A_ROUND = 20000 };

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static GPtrArray *generate_games(void)
{
    g_autoptr(DipVariant) variant = boards_load(NULL, "standard", NULL);
    GPtrArray *records = g_ptr_array_new_with_free_func((GDestroyNotify)dip_record_free);
    Rng rng = rng_seeded(1);
    DipOrder orders[DIP_MAX_PROVINCES];
    for (int game = 0; game < GAMES; game++) {
        DipRecord *record = dip_record_new(NULL, variant, NULL);
        while (record->steps->len <= PHASES_A_GAME) {
            size_t count = random_orders(&dip_record_last(record)->position, &rng, orders);
            for (size_t i = 0; i < count; i++)
                dip_record_add_order(record, &orders[i]);
            dip_record_play(record);
        }
        g_ptr_array_add(records, record);
    }
    return records;
}

static GPtrArray *list_movement_steps(const GPtrArray *records, guint *orders)
{
    GPtrArray *steps = g_ptr_array_new();
    for (guint i = 0; i < records->len; i++) {
        const DipRecord *record = records->pdata[i];
        for (guint j = 0; j + 1 < record->steps->len; j++) {
            DipStep *step = dip_record_step(record, j);
            if (step->position.phase.kind == DIP_MOVEMENT) {
                g_ptr_array_add(steps, step);
                *orders += step->orders->len;
            }
        }
    }
    return steps;
}

static double time_round(const GPtrArray *steps, DipOutcome *outcomes)
{
    DipPosition after;
    double start = cpu_seconds();
    guint phases = 0;
    for (; phases < PHASES_A_ROUND; phases += steps->len)
        for (guint i = 0; i < steps->len; i++) {
            const DipStep *step = steps->pdata[i];
            dip_resolve_movement(&step->position, (const DipOrder *)step->orders->data,
                                 step->orders->len, &after, outcomes);
        }
    return phases / (cpu_seconds() - start);
}

static int compare_rates(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_rate(const GPtrArray *steps, DipOutcome *outcomes, const char *what)
{
    double rates[ROUNDS];
    for (int round = 0; round < ROUNDS; round++)
        rates[round] = time_round(steps, outcomes);
    qsort(rates, ROUNDS, sizeof *rates, compare_rates);
    printf("  %9.0f %s (median of %d rounds; best %.0f)\n", rates[ROUNDS / 2], what, ROUNDS,
           rates[ROUNDS - 1]);
}

static double microseconds_to_load(const char *name)
{
    enum { TIMES = 500 };
    g_autofree char *text = boards_text(NULL, name, NULL);
    double start = cpu_seconds();
    for (int i = 0; i < TIMES; i++)
        dip_variant_unref(dip_variant_parse(text, NULL));
    return (cpu_seconds() - start) * 1e6 / TIMES;
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) records =
        argc > 1 ? boards_read_records(NULL, argv[1], &error) : generate_games();
    guint orders = 0;
    g_autoptr(GPtrArray) steps = records ? list_movement_steps(records, &orders) : NULL;
    if (!steps || !steps->len) {
        fprintf(stderr, "%s\n", error ? error->message : "the file has no movement phase");
        return 1;
    }
    g_autofree DipOutcome *outcomes = g_new(DipOutcome, DIP_MAX_OUTCOMES);
    printf("adjudicator: %u movement phases of %s, %.1f orders each\n", steps->len,
           argc > 1 ? argv[1] : "random games", (double)orders / steps->len);
    print_rate(steps, NULL, "movement phases a CPU second");
    print_rate(steps, outcomes, "with the reason for every ruling");
    printf("  %9.0f microseconds to read the standard board\n", microseconds_to_load("standard"));
    return 0;
}
