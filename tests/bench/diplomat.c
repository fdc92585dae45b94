/* The diplomat's speed; or, with `tune GAMES [WORK]`, better weights for it.
 *
 * Tuning is an evolution strategy. In each game every seat plays with its own random change to the
 * weights, and the weights then move toward the seats that did better than that power usually does.
 */
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "adjudicator/diplomat/match.h"
#include "adjudicator/diplomat/weights.h"
#include "judge/base/boards.h"

enum {
    WEIGHTS = sizeof(DipWeights) / sizeof(double),
    YEARS = 10,
    TUNING_WORK = 800,
    GAMES_PER_REPORT = 250,
    SPEED_WORK = 5000,
    SPEED_GAMES = 7,
};

static const double SPREAD = 0.3;  /* of a change, as a part of the weight */
static const double RATE = 0.0025; /* the step for each center gained */

typedef union {
    DipWeights named;
    double list[WEIGHTS];
} Genome;

static DipEffort fixed_work(void *work)
{
    return (DipEffort){.work = *(int64_t *)work};
}

/* With `genomes`, by power, all seats search; without, only `seat` does. */
static DipRecord *play(DipVariant *variant, const Genome *genomes, int seat, int64_t work, Rng *rng)
{
    DipMatch match = {
        .last_year = variant->start.year + YEARS - 1, .allot = fixed_work, .data = &work};
    for (int power = 0; power < variant->power_count; power++) {
        DipPlayerKind rival = power == seat ? DIP_PLAYER_DIPLOMAT : DIP_PLAYER_GREEDY;
        match.players[power] = dip_player_new(genomes ? DIP_PLAYER_WARY : rival, (DipPower)power);
        if (genomes)
            dip_player_set_weights(match.players[power], &genomes[power].named);
    }
    DipRecord *record = dip_record_new(NULL, variant, NULL);
    dip_match_play(&match, record, rng);
    for (int power = 0; power < variant->power_count; power++)
        dip_player_free(match.players[power]);
    return record;
}

static void measure_speed(DipVariant *variant, Rng *rng)
{
    int moves = 0;
    clock_t start = clock();
    for (int game = 0; game < SPEED_GAMES; game++) {
        g_autoptr(DipRecord) record = play(variant, NULL, game, SPEED_WORK, rng);
        for (size_t i = 0; i + 1 < record->steps->len; i++)
            moves += dip_record_step(record, i)->position.phase.kind == DIP_MOVEMENT;
    }
    double milliseconds = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    printf("diplomat: %.0f trials a millisecond of CPU time\n", moves * SPEED_WORK / milliseconds);
}

/* Some weights are near 0 and may cross it, so none changes by less than this. */
static double scale_of(double weight, size_t index)
{
    bool is_odds = index <= offsetof(DipWeights, title) / sizeof(double);
    return is_odds ? 0.35 : SPREAD * MAX(fabs(weight), 0.01);
}

static void tune_once(DipVariant *variant, Genome *mean, double *usual, int64_t work, Rng *rng)
{
    Genome genomes[DIP_MAX_POWERS] = {0};
    for (int power = 0; power < variant->power_count; power++)
        for (size_t i = 0; i < WEIGHTS; i++)
            genomes[power].list[i] =
                mean->list[i] + (rng_below(rng, 2) ? 1 : -1) * scale_of(mean->list[i], i);
    g_autoptr(DipRecord) record = play(variant, genomes, 0, work, rng);
    DipCounts counts;
    dip_position_count(&dip_record_last(record)->position, &counts);
    Genome before = *mean;
    for (int power = 0; power < variant->power_count; power++) {
        double gain = counts.centers[power] - usual[power];
        usual[power] += 0.02 * gain;
        for (size_t i = 0; i < WEIGHTS; i++)
            mean->list[i] += RATE * gain * (genomes[power].list[i] - before.list[i]);
    }
}

/* Prints the weights in the order of DipWeights. */
static void tune(DipVariant *variant, int games, int64_t work, Rng *rng)
{
    Genome mean = {.named = dip_tuned_weights};
    double usual[DIP_MAX_POWERS];
    for (int power = 0; power < variant->power_count; power++)
        usual[power] = (double)variant->center_count / variant->power_count;
    for (int game = 1; game <= games; game++) {
        tune_once(variant, &mean, usual, work, rng);
        if (game % GAMES_PER_REPORT && game != games)
            continue;
        printf("%d:", game);
        for (size_t i = 0; i < WEIGHTS; i++)
            printf(" %.3f", mean.list[i]);
        putchar('\n');
        fflush(stdout);
    }
}

int main(int argc, char **argv)
{
    g_autoptr(DipVariant) variant = boards_load(NULL, "standard", NULL);
    Rng rng = rng_seeded(1);
    if (argc > 2 && g_str_equal(argv[1], "tune"))
        tune(variant, (int)g_ascii_strtoll(argv[2], NULL, 10),
             argc > 3 ? g_ascii_strtoll(argv[3], NULL, 10) : TUNING_WORK, &rng);
    else
        measure_speed(variant, &rng);
    return 0;
}
