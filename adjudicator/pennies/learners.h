/* The oracle's parts: learners that give log-odds of a sign, +1 or -1.
 *
 * They use only + - * / and square roots, which IEEE 754 rounds alike on every CPU. The C
 * library's exp and log differ between systems in the last bit, so they are not used. */
#pragma once
#include <stdint.h>

/* The odds, from 0 to 1, for some log-odds; and the way back. */
double odds_from_log(double log_odds);
double log_from_odds(double odds);

enum { TREE_DEEPEST = 8 };

/* Context-tree weighting (Willems, Shtarkov and Tjalkens, 1995): a blend of all ways to predict a
 * sign by counting what followed the latest bits of a context. Set the first three fields. */
typedef struct {
    int depth;
    double prior; /* the count that each sign starts with */
    double decay; /* of a context's counts, each time that it is seen */
    struct TreeNode {
        double plus, minus;
        double doubt; /* how far the trust in this node, against its children, is below half */
    } nodes[2 << TREE_DEEPEST];
} ContextTree;

/* The lowest bit of `context` is the latest. */
double tree_predict(const ContextTree *tree, unsigned context);
void tree_learn(ContextTree *tree, unsigned context, int sign);

enum { FILTER_WIDEST = 14 };

/* A logistic regression that learns as it goes: an extended Kalman filter over its weights. */
typedef struct {
    int width;
    double drift; /* the variance that each weight gains in a round */
    double weights[FILTER_WIDEST];
    double covariance[FILTER_WIDEST][FILTER_WIDEST];
} Filter;

Filter filter_with(int width, double variance, double drift);

/* `offset` is log-odds from elsewhere, which the filter corrects. */
double filter_predict(const Filter *filter, const double *inputs, double offset);
void filter_learn(Filter *filter, const double *inputs, double offset, int sign);

double dot_product(const double *a, const double *b, int count);
