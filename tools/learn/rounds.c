/* Self-play in rounds. While one round is played, the networks learn from those before it. */
#include "adjudicator/diplomat/forecast.h"
#include "adjudicator/diplomat/survey.h"
#include "tools/learn/lessons.h"

enum {
    THREADS = 2,
    SESSIONS = 8, /* in a round; each plays all the bouts */
    ROUNDS_KEPT = 16,
    VALUE_PASSES = 2,
};

static const float POLICY_RATE = 0.004F, VALUE_RATE = 0.003F;
static const float POLICY_DECAY = 0.01F, VALUE_DECAY = 0.03F;
static const double ROUNDS_A_PASS = 2.5; /* the seats that a pass draws, in rounds' worth */

/* Equals seldom beat each other, so it takes long games to learn to finish one. */
static const struct {
    int times;
    Bout bout;
} BOUTS[] = {
    {15, {"standard", .years = 9}},
    {3, {"standard", .years = 20}},
    {8, {"standard", .years = 4, .skirmish = true}},
    {1, {"ancient_med", .years = 9}},
    {1, {"loeb9", .years = 9}},
    {1, {"chaos", .years = 7}},
    {1, {"modern", .years = 8}},
    {1, {"1898", .years = 9}},
    {1, {"france_austria", .years = 9}},
};

typedef struct {
    int number, count;
    Trainer *policy, *value;
    DipWeights weights; /* as they were when the round began */
    GPtrArray *batches; /* the Games of the last few rounds */
} Round;

/* Each has its own chance, so that the result does not depend on which thread is quicker. */
typedef struct Task {
    void (*work)(const Round *round, struct Task *task);
    Rng rng;
    Games *games;
} Task;

static void teach_value(const Round *round, Task *task)
{
    for (int pass = 0; round->batches->len && pass < VALUE_PASSES; pass++)
        hindsight_teach(round->value, round->batches, ROUNDS_A_PASS / round->batches->len,
                        pace_slowing(VALUE_RATE, round->number * VALUE_PASSES + pass,
                                     round->count * VALUE_PASSES),
                        &task->rng);
}

/* The first two rounds' plans were chosen by a value that knew nothing. */
static void teach_policy(const Round *round, Task *task)
{
    if (round->number > 2)
        imitate(round->policy, round->batches->pdata[round->batches->len - 1],
                pace_slowing(POLICY_RATE, round->number, round->count), &task->rng);
}

static void play_session(const Round *round, Task *task)
{
    for (size_t i = 0; i < G_N_ELEMENTS(BOUTS); i++)
        for (int time = 0; time < BOUTS[i].times; time++)
            spar(task->games, &BOUTS[i].bout, &round->weights, &task->rng);
}

static void run_task(void *task, void *round)
{
    ((Task *)task)->work(round, task);
}

static NetRow *copy_net(const Trainer *trainer)
{
    return g_memdup2(trainer->net, (size_t)trainer->row_count * sizeof(NetRow));
}

static void run_round(Round *round, const Games *boards, Rng *rng)
{
    g_autofree NetRow *policy = copy_net(round->policy);
    g_autofree NetRow *value = copy_net(round->value);
    round->weights = dip_learned_weights;
    round->weights.policies[STYLE_SEARCH] = policy;
    round->weights.value = value;
    Task tasks[2 + SESSIONS] = {{.work = teach_value}, {.work = teach_policy}};
    GThreadPool *pool = g_thread_pool_new(run_task, round, THREADS, TRUE, NULL);
    for (Task *task = tasks; task < tasks + G_N_ELEMENTS(tasks); task++) {
        task->work = task->work ? task->work : play_session;
        task->rng = rng_seeded(rng_next(rng));
        task->games = games_new(boards);
        g_thread_pool_push(pool, task, NULL);
    }
    g_thread_pool_free(pool, FALSE, TRUE);
    Games *batch = games_new(boards);
    for (Task *task = tasks; task < tasks + G_N_ELEMENTS(tasks); task++) {
        games_merge(batch, task->games);
        games_free(task->games);
    }
    if (round->batches->len == ROUNDS_KEPT)
        g_ptr_array_remove_index(round->batches, 0);
    g_ptr_array_add(round->batches, batch);
}

void learn_from_play(int rounds, const char *folder, Rng *rng)
{
    g_autoptr(Games) boards = games_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(BOUTS); i++)
        games_atlas(boards, BOUTS[i].bout.board);
    g_autoptr(Trainer) policy =
        trainer_new(POLICY_ROWS, dip_learned_weights.policies[STYLE_PEOPLE], POLICY_DECAY, rng);
    g_autoptr(Trainer) value = trainer_new(VALUE_ROWS, NULL, VALUE_DECAY, rng);
    g_autoptr(GPtrArray) batches = g_ptr_array_new_with_free_func((GDestroyNotify)games_free);
    Round round = {.count = rounds, .policy = policy, .value = value, .batches = batches};
    for (; round.number < rounds; round.number++) {
        g_printerr("round %d of %d\n", round.number + 1, rounds);
        run_round(&round, boards, rng);
        trainer_save(policy, folder, "search.net");
        trainer_save(value, folder, "value.net");
    }
}
