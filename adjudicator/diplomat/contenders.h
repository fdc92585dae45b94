/* The inside of a search: each power's plans, and the trial of one against the rest. */
#pragma once
#include "adjudicator/diplomat/line.h"
#include "adjudicator/diplomat/situation.h"

enum { MAX_CANDIDATES = 20, MAX_GUESSES = 256, EFFECTS = 8192 };

typedef struct {
    DipOrder *plan;
    double regret;
    double played; /* its part in the average strategy */
    double earned; /* the sum of its scores in the latest matching */
} Candidate;

/* A power with units to order. */
typedef struct {
    Planner planner;
    const Belief *belief;
    double predictable; /* the odds that it plays a guess, and no candidate */
    int offset;         /* of its plan in a scene */
    double attention;   /* its share of the work on rivals' plans */
    Evaluator evaluator;
    DipOrder *guesses; /* samples of its plan, from the policies */
    int guess_count;
    Candidate candidates[MAX_CANDIDATES];
    int candidate_count; /* 0 if it always plays a guess */
} Contender;

/* A move of mine that has been failing. */
typedef struct {
    int unit;
    DipSpot to;
    double cost; /* of failing with it once more */
} Rut;

/* What some difference between two results has been worth to a power. */
typedef struct {
    uint64_t key;
    int met, scored;
    double gain;
} Effect;

/* A "scene" is every contender's plan, end to end. */
struct Search {
    const Situation *situation;
    const DipEffort *effort;
    Rng *rng;
    Contender *contenders, *me;
    int contender_count;
    int scene_length;
    int64_t trials, most_trials, next_clock;
    bool stopped;
    Line line;
    int rut_count;
    Rut ruts[DIP_MAX_PROVINCES];
    Verdicts verdicts;
    Effect effects[EFFECTS];
    DipPosition after; /* the latest trial's result */
    uint64_t hash;     /* of its units */
};

/* Adjudicates a scene with a contender's plan put into it, and scores the result for that power. */
double search_try(Search *search, const Contender *contender, const DipOrder *plan,
                  DipOrder *scene);

/* The parts of a trial: the adjudication, the value of its result, and what ruts take off that. */
void search_resolve(Search *search, const Contender *contender, const DipOrder *plan,
                    DipOrder *scene);
double search_value(Search *search, const Contender *contender);
double search_penalty(const Search *search, const Contender *contender, const DipOrder *plan);

/* Whether there is time for more, before the count of trials reaches `until`. */
bool search_may_go_on(const Search *search, int64_t until);

/* Draws a plan for every contender, as the searcher expects it to play. */
void search_draw_scene(Search *search, DipOrder *scene);

/* Draws in proportion to regret. */
const Candidate *search_draw_candidate(Search *search, const Contender *contender);
const DipOrder *search_draw_guess(Search *search, const Contender *contender);

/* Adds a plan, unless it is there already; in place of the least played, if need be. */
Candidate *search_add_candidate(Contender *contender, const DipOrder *plan);

/* Improves a plan by hill climbing against fresh scenes, for so many trials. */
void search_climb(Search *search, const Contender *contender, int64_t trials, DipOrder *plan);

/* Regret matching among the candidates, for so many trials. Returns the number of rounds. */
int search_match(Search *search, int64_t trials);
