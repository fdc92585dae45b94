/* SAGACE, after Meyer, Ganascia and Zucker: one genetic classifier system forecasts the player's
 * call, and a second decides whether to follow the forecast. */
#include "adjudicator/pennies/kind.h"

enum {
    CALLS_READ = 5,
    HITS_READ = 3,
    VERDICTS_READ = 3,
    MODEL_RULES = 200,
    PLAY_RULES = 40,
    ROUNDS_A_GENERATION = 10,
    RULES_FOR_EACH_CHILD = 20,
};
enum { FOLLOW, OPPOSE };

static const double NEUTRAL = 0.5;
static const double LEARNING_RATE = 0.05;

typedef struct {
    unsigned cares; /* the places of the condition that are not # */
    unsigned wants;
    int answer;
    double fitness;
} Rule;

typedef struct {
    int count, places;
    unsigned message; /* the one last voted on */
    Rule rules[MODEL_RULES];
} Classifier;

typedef struct {
    Classifier model, play;
    int forecast;
    unsigned verdicts; /* whether each forecast was right, the latest lowest */
} Sagace;

static void draw_place(Rule *rule, int place, Coins *coins)
{
    unsigned bit = 1U << place;
    int draw = coins_below(coins, 20); /* three in twenty each for 0 and 1 */
    rule->cares = draw < 6 ? rule->cares | bit : rule->cares & ~bit;
    rule->wants = draw < 3 ? rule->wants | bit : rule->wants & ~bit;
}

static void populate(Classifier *system, int count, int places, Coins *coins)
{
    system->count = count;
    system->places = places;
    for (Rule *rule = system->rules; rule < system->rules + count; rule++) {
        for (int place = 0; place < places; place++)
            draw_place(rule, place, coins);
        rule->answer = coins_below(coins, 2);
        rule->fitness = NEUTRAL;
    }
}

static bool matches(const Rule *rule, unsigned message)
{
    return (message & rule->cares) == rule->wants;
}

/* The votes for answer 0, less those for answer 1. */
static double vote(Classifier *system, unsigned message)
{
    double lean = 0;
    system->message = message;
    for (const Rule *rule = system->rules; rule < system->rules + system->count; rule++)
        if (matches(rule, message))
            lean += rule->answer == 0 ? rule->fitness - NEUTRAL : NEUTRAL - rule->fitness;
    return lean;
}

static void reward(Classifier *system, int right_answer)
{
    for (Rule *rule = system->rules; rule < system->rules + system->count; rule++)
        if (matches(rule, system->message))
            rule->fitness += LEARNING_RATE * ((rule->answer == right_answer) - rule->fitness);
}

static const Rule *choose_parent(const Classifier *system, Coins *coins)
{
    const Rule *one = &system->rules[coins_below(coins, system->count)];
    const Rule *other = &system->rules[coins_below(coins, system->count)];
    return other->fitness > one->fitness ? other : one;
}

static Rule breed(const Classifier *system, Coins *coins)
{
    const Rule *first = choose_parent(system, coins);
    const Rule *second = choose_parent(system, coins);
    unsigned from_first = (2U << coins_below(coins, system->places - 1)) - 1;
    Rule child = {.cares = (first->cares & from_first) | (second->cares & ~from_first),
                  .wants = (first->wants & from_first) | (second->wants & ~from_first),
                  .answer = first->answer,
                  .fitness = NEUTRAL};
    for (int place = 0; place < system->places; place++)
        if (coins_below(coins, 10) == 0)
            draw_place(&child, place, coins);
    return child;
}

static void evolve(Classifier *system, Coins *coins)
{
    const Classifier parents = *system;
    bool replaced[MODEL_RULES] = {0};
    for (int child = 0; child < system->count / RULES_FOR_EACH_CHILD; child++) {
        int weakest = 0;
        for (int i = 1; i < system->count; i++)
            if (!replaced[i] &&
                (replaced[weakest] || parents.rules[i].fitness < parents.rules[weakest].fitness))
                weakest = i;
        replaced[weakest] = true;
        system->rules[weakest] = breed(&parents, coins);
    }
}

static void start(void *state, Coins *coins)
{
    Sagace *sagace = state;
    populate(&sagace->model, MODEL_RULES, CALLS_READ + HITS_READ, coins);
    populate(&sagace->play, PLAY_RULES, 1 + VERDICTS_READ, coins);
}

static int guess(void *state, const History *history, Coins *coins)
{
    Sagace *sagace = state;
    if (history->count < CALLS_READ)
        return TOSS;
    unsigned recent = 0;
    for (int ago = 1; ago <= CALLS_READ; ago++)
        recent = recent << 1 | (unsigned)call_ago(history, ago);
    for (int ago = 1; ago <= HITS_READ; ago++)
        recent = recent << 1 | hit_ago(history, ago);
    int forecast = side_favored(vote(&sagace->model, recent));
    sagace->forecast = forecast == TOSS ? coins_below(coins, 2) : forecast;

    unsigned verdicts = sagace->verdicts & ((1U << VERDICTS_READ) - 1);
    bool opposes = vote(&sagace->play, verdicts << 1 | (unsigned)sagace->forecast) < 0;
    return sagace->forecast ^ opposes;
}

static void learn(void *state, const History *history, Coins *coins)
{
    Sagace *sagace = state;
    if (history->count <= CALLS_READ)
        return;
    bool right = sagace->forecast == call_ago(history, 1);
    reward(&sagace->model, call_ago(history, 1));
    reward(&sagace->play, right ? FOLLOW : OPPOSE);
    sagace->verdicts = sagace->verdicts << 1 | right;
    if (history->count % ROUNDS_A_GENERATION == 0) {
        evolve(&sagace->model, coins);
        evolve(&sagace->play, coins);
    }
}

const MachineKind sagace_kind = {
    .name = "sagace", .size = sizeof(Sagace), .start = start, .guess = guess, .learn = learn};
