/* The diplomat's speed, in games against `greedy`. */
#include <stdio.h>
#include <time.h>

#include "adjudicator/diplomat/match.h"
#include "judge/base/boards.h"

enum { YEARS = 10, WORK = 15000, GAMES = 7 };

static DipEffort fixed_work(void *work)
{
    return (DipEffort){.work = *(int64_t *)work};
}

static DipRecord *play(DipVariant *variant, int seat, int64_t work, Rng *rng)
{
    DipMatch match = {
        .last_year = variant->start.year + YEARS - 1, .allot = fixed_work, .data = &work};
    for (int power = 0; power < variant->power_count; power++) {
        DipPlayerKind kind = power == seat ? DIP_PLAYER_DIPLOMAT : DIP_PLAYER_GREEDY;
        match.players[power] = dip_player_new(kind, (DipPower)power);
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
    for (int game = 0; game < GAMES; game++) {
        g_autoptr(DipRecord) record = play(variant, game, WORK, rng);
        for (size_t i = 0; i + 1 < record->steps->len; i++)
            moves += dip_record_step(record, i)->position.phase.kind == DIP_MOVEMENT;
    }
    double milliseconds = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    printf("diplomat: %.0f units of work a millisecond of CPU time\n", moves * WORK / milliseconds);
}

int main(void)
{
    g_autoptr(DipVariant) variant = boards_load(NULL, "standard", NULL);
    Rng rng = rng_seeded(1);
    measure_speed(variant, &rng);
    return 0;
}
