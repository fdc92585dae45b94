/* Fits the oracle's weights to people's calls, by logistic regression.
 * Usage: fit_oracle FILE, where each line of FILE starts with one person's calls.
 * Prints the weights as C, and on standard error how well they do on people left out of the fit. */
#include <glib.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <sysexits.h>

#include "adjudicator/pennies/clues.h"

enum { FOLDS = 7, NO_FOLD = -1, NEWTON_STEPS = 6 };

static const double RIDGE = 10;

typedef struct {
    int fold; /* all of a person's calls are in one */
    int sign;
    double clues[CLUES];
} Sample;

typedef struct {
    double hits, bits;
} Score;

static void add_person(GArray *samples, const char *calls, int fold)
{
    g_autofree Clues *clues = g_new(Clues, 1);
    clues_start(clues);
    for (; *calls == 'H' || *calls == 'T'; calls++) {
        Sample sample = {.fold = fold, .sign = *calls == 'H' ? 1 : -1};
        clues_read(clues, sample.clues);
        clues_learn(clues, sample.sign);
        g_array_append_val(samples, sample);
    }
}

/* Gauss-Jordan elimination; the answer is left in the last column. The matrix is positive
 * definite, so no rows need swapping. */
static void solve(double system[CLUES][CLUES + 1])
{
    for (int pivot = 0; pivot < CLUES; pivot++) {
        for (int j = CLUES; j >= pivot; j--)
            system[pivot][j] /= system[pivot][pivot];
        for (int i = 0; i < CLUES; i++)
            for (int j = CLUES; j >= pivot && i != pivot; j--)
                system[i][j] -= system[i][pivot] * system[pivot][j];
    }
}

static void add_sample(double system[CLUES][CLUES + 1], const Sample *sample, const double *weights)
{
    double odds = odds_from_log(dot_product(weights, sample->clues, CLUES));
    for (int i = 0; i < CLUES; i++) {
        for (int j = 0; j < CLUES; j++)
            system[i][j] += odds * (1 - odds) * sample->clues[i] * sample->clues[j];
        system[i][CLUES] += ((sample->sign > 0) - odds) * sample->clues[i];
    }
}

static void fit(const GArray *samples, int left_out, double weights[CLUES])
{
    memset(weights, 0, CLUES * sizeof *weights);
    for (int step = 0; step < NEWTON_STEPS; step++) {
        double system[CLUES][CLUES + 1] = {0};
        for (int i = 0; i < CLUES; i++) {
            system[i][i] = RIDGE;
            system[i][CLUES] = -RIDGE * weights[i];
        }
        for (guint at = 0; at < samples->len; at++)
            if (g_array_index(samples, Sample, at).fold != left_out)
                add_sample(system, &g_array_index(samples, Sample, at), weights);
        solve(system);
        for (int i = 0; i < CLUES; i++)
            weights[i] += system[i][CLUES];
    }
}

static void score_fold(const GArray *samples, int fold, const double *weights, Score *score)
{
    for (guint at = 0; at < samples->len; at++) {
        const Sample *sample = &g_array_index(samples, Sample, at);
        if (fold != NO_FOLD && sample->fold != fold)
            continue;
        double lean = sample->sign * dot_product(weights, sample->clues, CLUES);
        score->hits += lean == 0 ? 0.5 : lean > 0;
        score->bits -= log2(odds_from_log(lean));
    }
}

static void report(const char *title, Score score, guint calls)
{
    fprintf(stderr, "%s: accuracy %.4f, %.5f bits a call\n", title, score.hits / calls,
            score.bits / calls);
}

static void print_weights(const double *weights)
{
    puts("/* Made by `make oracle-weights`. Fitted to the calls of 42 people in Guseva, Bogler,\n"
         " * Allefeld, Ziya and Haynes, \"Neural Correlates of Different Randomization Tasks\" "
         "(2025),\n"
         " * doi:10.1162/jocn_a_02280. */\n"
         "#include \"adjudicator/pennies/clues.h\"\n\n"
         "const double oracle_weights[CLUES] = {");
    for (int i = 0; i < CLUES; i++)
        printf("    %.4f,\n", weights[i]);
    puts("};");
}

static GArray *read_samples(const char *text)
{
    GArray *samples = g_array_new(FALSE, FALSE, sizeof(Sample));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int person = 0; lines[person]; person++)
        add_person(samples, lines[person], person % FOLDS);
    return samples;
}

int main(int argc, char **argv)
{
    g_autofree char *text = NULL;
    bool read = argc == 2 && g_file_get_contents(argv[1], &text, NULL, NULL);
    g_autoptr(GArray) samples = read_samples(read ? text : "");
    if (samples->len == 0) {
        fputs("usage: fit_oracle FILE, where each line starts with calls such as HTTH\n", stderr);
        return EX_USAGE;
    }
    double weights[CLUES];
    Score unseen = {0}, seen = {0};
    for (int fold = 0; fold < FOLDS; fold++) {
        fit(samples, fold, weights);
        score_fold(samples, fold, weights, &unseen);
    }
    fit(samples, NO_FOLD, weights);
    score_fold(samples, NO_FOLD, weights, &seen);
    report("people left out of the fit", unseen, samples->len);
    report("people in the fit", seen, samples->len);
    print_weights(weights);
    return EX_OK;
}
