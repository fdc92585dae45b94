#include <math.h>
#include <stdio.h>

#include "adjudicator/gops/solver.h"
#include "judge/cli/subcommand.h"

static int read_cards(const char *option, const char *text, int cards[GOPS_CARDS], GError **error)
{
    int count = gops_read_cards(text, cards, error);
    if (count < 0)
        g_prefix_error(error, "%s: ", option);
    else if (count == 0)
        fail(error, JUDGE_ERROR_DATA, "%s has no cards; write them like 12,13,1", option);
    return count;
}

static bool read_hand(const char *option, const char *text, int size, GopsHand *hand,
                      GError **error)
{
    *hand = (1U << size) - 1;
    if (!text)
        return true;
    int cards[GOPS_CARDS];
    int count = read_cards(option, text, cards, error);
    if (count <= 0)
        return false;
    *hand = gops_hand_of(cards, count);
    return count == size ||
           fail(error, JUDGE_ERROR_DATA, "%s needs one card for each in the deck: %d, not %d",
                option, size, count);
}

static bool read_carry(const char *text, int *carry, GError **error)
{
    guint64 points = 0;
    if (text && !g_ascii_string_to_unsigned(text, 10, 0, GOPS_POINTS - 1, &points, NULL))
        return fail(error, JUDGE_ERROR_DATA, "--carry takes a number from 0 to %d, not '%s'",
                    GOPS_POINTS - 1, text);
    *carry = (int)points;
    return true;
}

/* Keeps rounding noise from printing as -0.000000000. */
static double tidy(double value)
{
    return fabs(value) < 5e-10 ? 0 : value;
}

static void print_json(const GopsRound *round)
{
    printf("{\"value\": %.9f, \"strategy\": {", tidy(round->value));
    for (int i = 0; i < round->matrix.size; i++)
        printf("%s\"%d\": %.9f", i ? ", " : "", round->mine[i], round->odds[i]);
    puts("}}");
}

static void print_table(const GopsRound *round)
{
    printf("value %.9f\n\nbid  odds\n", tidy(round->value));
    for (int i = 0; i < round->matrix.size; i++)
        printf("%3d  %.9f\n", round->mine[i], round->odds[i]);
}

static bool run_solve(Invocation *call, GError **error)
{
    g_autofree char *deck = NULL, *mine = NULL, *yours = NULL, *carry = NULL;
    gboolean json = FALSE;
    const GOptionEntry options[] = {
        {"deck", 0, 0, G_OPTION_ARG_STRING, &deck, "What is left, the up card first", "CARDS"},
        {"mine", 0, 0, G_OPTION_ARG_STRING, &mine, "My hand (default: 1 to n)", "CARDS"},
        {"yours", 0, 0, G_OPTION_ARG_STRING, &yours, "Your hand (default: 1 to n)", "CARDS"},
        {"carry", 0, 0, G_OPTION_ARG_STRING, &carry, "Points left by ties", "N"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, "Print JSON", NULL},
        {0},
    };
    if (!cli_parse(call, options, 0, 0, error))
        return false;
    if (!deck)
        return fail(error, JUDGE_ERROR_USAGE, "give the cards that are left, as --deck 12,13,1");
    GopsPosition position = {0};
    position.count = read_cards("--deck", deck, position.deck, error);
    if (position.count <= 0 || !read_hand("--mine", mine, position.count, &position.mine, error) ||
        !read_hand("--yours", yours, position.count, &position.yours, error) ||
        !read_carry(carry, &position.carry, error))
        return false;

    g_autoptr(GopsTable) table = gops_table_new(&position);
    GopsRound round = gops_table_round(table, &position);
    (json ? print_json : print_table)(&round);
    return true;
}

const Subcommand gops_solve_subcommand = {
    .name = "gops solve",
    .arguments = "--deck CARDS [--mine CARDS] [--yours CARDS] [--carry N] [--json]",
    .summary = "Print the exact value and best odds of a GOPS position",
    .details = "The value is my expected lead over the rounds that are left, under best play.\n"
               "Example: judge gops solve --deck 12,13,1 --mine 1,4,9 --yours 2,4,13",
    .run = run_solve,
};
