/* Trains the diplomats' networks; see docs/training.md. Run it from the top of the source tree. */
#include <stdlib.h>

#include "adjudicator/diplomat/evaluate.h"
#include "adjudicator/diplomat/survey.h"
#include "tools/learn/lessons.h"

enum { GAMES_A_ROUND = 400, ROUNDS_KEPT = 4, VALUE_PASSES = 2 };

static const float PEOPLE_RATE = 0.01F, POLICY_RATE = 0.004F, VALUE_RATE = 0.003F;
static const float POLICY_DECAY = 0.01F, VALUE_DECAY = 0.03F;

/* Self-play takes these in turn. */
static const char *const BOARDS[] = {
    "standard", "standard", "standard", "ancient_med", "standard", "standard",
    "standard", "loeb9",    "standard", "standard",    "standard", "chaos",
    "standard", "standard", "standard", "milan",       "standard", "standard",
    "standard", "modern",   "standard", "standard",    "1898",     "france_austria",
};

/* The part of a fall from `rate` to 0 that belongs to one of so many lessons. */
static Pace slowing(float rate, int lesson, int lessons)
{
    Pace whole = {rate, 0};
    return (Pace){pace_at(whole, lesson, lessons), pace_at(whole, lesson + 1, lessons)};
}

static void learn_from_people(int passes, const char *folder, char **paths, Rng *rng)
{
    g_autoptr(Games) games = games_new();
    for (; *paths; paths++)
        games_read(games, *paths);
    g_autoptr(Trainer) policy = trainer_new(POLICY_ROWS, NULL, POLICY_DECAY, rng);
    for (int pass = 0; pass < passes; pass++)
        imitate(policy, games, slowing(PEOPLE_RATE, pass, passes), rng);
    imitate_examine(policy, games, true, rng);
    imitate_examine(policy, games, false, rng);
    trainer_save(policy, folder, "people.net");
}

/* The policy follows the latest round's games, and the value those of the last few. */
static void learn_from_play(int rounds, const char *folder, Rng *rng)
{
    const NetRow *people = dip_learned_weights.policies[STYLE_PEOPLE];
    g_autoptr(Trainer) policy = trainer_new(POLICY_ROWS, people, POLICY_DECAY, rng);
    g_autoptr(Trainer) value = trainer_new(VALUE_ROWS, NULL, VALUE_DECAY, rng);
    DipWeights weights = {{people, policy->net}, value->net};
    Hindsight *hindsight = hindsight_new();
    for (int round = 0; round < rounds; round++) {
        g_printerr("round %d of %d\n", round + 1, rounds);
        g_autoptr(Games) games = games_new();
        for (size_t game = 0; game < GAMES_A_ROUND; game++) {
            spar(games, BOARDS[game % G_N_ELEMENTS(BOARDS)], false, &weights, rng);
            spar(games, "standard", true, &weights, rng);
        }
        hindsight_add(hindsight, games, value->net, ROUNDS_KEPT);
        for (int pass = 0; pass < VALUE_PASSES; pass++)
            hindsight_teach(hindsight, value,
                            slowing(VALUE_RATE, round * VALUE_PASSES + pass, rounds * VALUE_PASSES),
                            rng);
        /* The first round's plans were chosen by a value that knew nothing. */
        if (round > 0)
            imitate(policy, games, slowing(POLICY_RATE, round, rounds), rng);
        trainer_save(policy, folder, "search.net");
        trainer_save(value, folder, "value.net");
    }
    hindsight_free(hindsight);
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
