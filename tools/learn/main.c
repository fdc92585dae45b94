/* Trains the diplomats' networks; see docs/training.md. Run it from the top of the source tree. */
#include <stdlib.h>

#include "adjudicator/diplomat/survey.h"
#include "tools/learn/lessons.h"

static const float PEOPLE_RATE = 0.01F, PEOPLE_DECAY = 0.01F;

static void learn_from_people(int passes, const char *folder, char **paths, Rng *rng)
{
    g_autoptr(Games) games = games_new(NULL);
    for (; *paths; paths++)
        games_read(games, *paths);
    g_autoptr(Trainer) policy = trainer_new(POLICY_ROWS, NULL, PEOPLE_DECAY, rng);
    for (int pass = 0; pass < passes; pass++)
        imitate(policy, games, pace_slowing(PEOPLE_RATE, pass, passes), rng);
    imitate_examine(policy, games, true, rng);
    imitate_examine(policy, games, false, rng);
    trainer_save(policy, folder, "people.net");
}

int main(int argc, char **argv)
{
    int count = argc > 3 ? (int)g_ascii_strtoll(argv[2], NULL, 10) : 0;
    Rng rng = rng_seeded(1);
    if (count > 0 && argc > 4 && g_str_equal(argv[1], "people")) {
        learn_from_people(count, argv[3], argv + 4, &rng);
    } else if (count > 0 && argc == 4 && g_str_equal(argv[1], "play")) {
        learn_from_play(count, argv[3], &rng);
    } else {
        g_printerr("usage: learn people PASSES FOLDER RECORDS...\n"
                   "       learn play ROUNDS FOLDER\n");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
