#include "judge/cli/tools/arena_score.h"

#include <math.h>

static const double Z_95 = 1.96;

void arena_score_add(ArenaScore *score, const DipRecord *record, DipPower power)
{
    DipCounts counts;
    dip_position_count(&dip_record_last(record)->position, &counts);
    score->seats++;
    score->solos += record->solo == power;
    score->draws += (record->draw & DIP_POWER_BIT(power)) != 0;
    score->centers += counts.centers[power];
    score->centers_squared += counts.centers[power] * counts.centers[power];
}

/* The solo rate has Wilson's interval, and the mean of the centers the normal one. */
static void print_row(FILE *out, const ArenaScore *score)
{
    double seats = score->seats, solos = score->solos, z2 = Z_95 * Z_95;
    double middle = (solos + z2 / 2) / (seats + z2);
    double spread = Z_95 * sqrt(solos * (seats - solos) / seats + z2 / 4) / (seats + z2);
    double mean = score->centers / seats;
    double variance = MAX(score->centers_squared - seats * mean * mean, 0) / MAX(seats - 1, 1);
    g_autofree char *name = g_strconcat(score->name, score->talks ? " (talks)" : "", NULL);
    fprintf(out, "%-17s %6d %6d %6d %8.1f%% %5.1f%% to %5.1f%% %7.2f +/- %.2f\n", name,
            score->seats, score->solos, score->draws, 100 * solos / seats,
            100 * MAX(middle - spread, 0), 100 * MIN(middle + spread, 1), mean,
            Z_95 * sqrt(variance / seats));
}

void arena_scores_print(FILE *out, const ArenaScore *scores, int count)
{
    fprintf(out, "%-17s %6s %6s %6s %9s %16s %16s\n", "player", "seats", "solos", "draws",
            "solo rate", "95% interval", "centers at end");
    for (int i = 0; i < count; i++)
        print_row(out, &scores[i]);
}
