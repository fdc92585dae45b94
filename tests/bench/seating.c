/* Seats tournaments of several sizes round after round, and prints the time and the repeats. */
#include <stdio.h>
#include <time.h>

#include "judge/club/seating.h"

enum { SIDES = 7, ROUNDS = 5 };

static void seat_tournament(int players, Rng *rng)
{
    g_autoptr(Seating) seating = seating_new(players, SIDES);
    for (int round = 1; round <= ROUNDS; round++) {
        clock_t start = clock();
        g_autofree int *plan = seating_plan(seating, rng);
        double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        SeatingFaults faults = seating_faults(seating, plan);
        printf("%7d %5d %11.2f %15d %15d\n", players, round, seconds, faults.meetings_again,
               faults.powers_again);
        for (int first = 0; first < players; first += SIDES)
            seating_note_board(seating, plan + first);
    }
}

int main(void)
{
    static const int sizes[] = {21, 49, 98, 343};
    Rng rng = rng_seeded(1);
    puts("players round CPU seconds pairs met again powers repeated");
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++)
        seat_tournament(sizes[i], &rng);
    return 0;
}
