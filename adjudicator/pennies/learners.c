#include "adjudicator/pennies/learners.h"

#include <float.h>
#include <glib.h>
#include <math.h>

#if FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16
#error "The oracle needs doubles to be rounded as doubles. On 32-bit x86, add -msse2 -mfpmath=sse."
#endif

/* A short series for a small power of e, squared up to the one wanted. */
double odds_from_log(double log_odds)
{
    enum { SQUARINGS = 8 };
    double x = -CLAMP(log_odds, -20, 20) / (1 << SQUARINGS);
    double power = 1 + x * (1 + x / 2 * (1 + x / 3 * (1 + x / 4 * (1 + x / 5))));
    for (int i = 0; i < SQUARINGS; i++)
        power *= power;
    return 1 / (1 + power);
}

/* Square roots bring the ratio near 1, where a short series gives its logarithm. */
double log_from_odds(double odds)
{
    enum { ROOTS = 6 };
    odds = CLAMP(odds, 1e-6, 1 - 1e-6);
    double ratio = odds / (1 - odds);
    for (int i = 0; i < ROOTS; i++)
        ratio = sqrt(ratio);
    double x = (ratio - 1) / (ratio + 1);
    return (2 << ROOTS) * x * (1 + x * x * (1.0 / 3 + x * x / 5));
}

static unsigned node_at(unsigned context, int depth)
{
    return 1U << depth | (context & ((1U << depth) - 1));
}

static double counted_odds(const ContextTree *tree, const struct TreeNode *node)
{
    return (node->plus + tree->prior) / (node->plus + node->minus + 2 * tree->prior);
}

/* Sets the odds of +1 as blended from each depth down. */
static void blend(const ContextTree *tree, unsigned context, double odds[TREE_DEEPEST + 1])
{
    odds[tree->depth] = counted_odds(tree, &tree->nodes[node_at(context, tree->depth)]);
    for (int depth = tree->depth - 1; depth >= 0; depth--) {
        const struct TreeNode *node = &tree->nodes[node_at(context, depth)];
        double trust = 0.5 - node->doubt;
        odds[depth] = trust * counted_odds(tree, node) + (1 - trust) * odds[depth + 1];
    }
}

double tree_predict(const ContextTree *tree, unsigned context)
{
    double odds[TREE_DEEPEST + 1] = {0};
    blend(tree, context, odds);
    return log_from_odds(odds[0]);
}

void tree_learn(ContextTree *tree, unsigned context, int sign)
{
    /* Trust never gets so firm that a player who changes his ways cannot shift it. */
    const double firmest = 0.499;
    double odds[TREE_DEEPEST + 1] = {0};
    blend(tree, context, odds);
    for (int depth = 0; depth <= tree->depth; depth++) {
        struct TreeNode *node = &tree->nodes[node_at(context, depth)];
        double own = counted_odds(tree, node);
        double merit = sign > 0 ? own / odds[depth] : (1 - own) / (1 - odds[depth]);
        double doubt = 0.5 - (0.5 - node->doubt) * merit;
        node->doubt = CLAMP(doubt, -firmest, firmest);
        node->plus = node->plus * tree->decay + (sign > 0);
        node->minus = node->minus * tree->decay + (sign < 0);
    }
}

double dot_product(const double *a, const double *b, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

Filter filter_with(int width, double variance, double drift)
{
    Filter filter = {.width = width, .drift = drift};
    for (int i = 0; i < width; i++)
        filter.covariance[i][i] = variance;
    return filter;
}

double filter_predict(const Filter *filter, const double *inputs, double offset)
{
    return offset + dot_product(filter->weights, inputs, filter->width);
}

void filter_learn(Filter *filter, const double *inputs, double offset, int sign)
{
    int width = filter->width;
    double odds = odds_from_log(filter_predict(filter, inputs, offset));
    double spread = odds * (1 - odds);
    double gain[FILTER_WIDEST] = {0};
    for (int i = 0; i < width; i++)
        gain[i] = dot_product(filter->covariance[i], inputs, width);
    double damping = 1 + spread * dot_product(gain, inputs, width);
    for (int i = 0; i < width; i++) {
        filter->weights[i] += gain[i] * ((sign > 0) - odds) / damping;
        for (int j = 0; j < width; j++)
            filter->covariance[i][j] -= gain[i] * gain[j] * (spread / damping);
        filter->covariance[i][i] += filter->drift;
    }
}
