#include "adjudicator/gops/player.h"

#include <math.h>
#include <stdlib.h>

static const char *const LEVEL_NAMES[GOPS_LEVELS] = {"random", "easy", "perfect", "shark"};

const char *gops_level_name(GopsLevel level)
{
    return LEVEL_NAMES[level];
}

bool gops_level_named(const char *name, GopsLevel *level)
{
    for (GopsLevel each = 0; each < GOPS_LEVELS; each++)
        if (g_ascii_strcasecmp(name ? name : LEVEL_NAMES[GOPS_SHARK], LEVEL_NAMES[each]) == 0) {
            *level = each;
            return true;
        }
    return false;
}

char *gops_memory_write(const GopsMemory *memory)
{
    char bank[G_ASCII_DTOSTR_BUF_SIZE];
    GString *text = g_string_new("bank ");
    g_string_append(text, g_ascii_dtostr(bank, sizeof bank, memory->bank));
    g_string_append(text, " habits");
    for (int i = 0; i < GOPS_TRAITS; i++)
        g_string_append_printf(text, " %d", memory->habits.weights[i]);
    return g_string_free(text, FALSE);
}

GopsMemory gops_memory_read(const char *text)
{
    GopsMemory memory = {0};
    if (!text || !g_str_has_prefix(text, "bank "))
        return memory;
    char *rest = NULL;
    double bank = g_ascii_strtod(text + strlen("bank "), &rest);
    if (!isfinite(bank) || bank < 0 || !g_str_has_prefix(rest, " habits"))
        return memory;
    memory.bank = bank;
    rest += strlen(" habits");
    for (int i = 0; i < GOPS_TRAITS; i++)
        memory.habits.weights[i] = (int)strtol(rest, &rest, 10);
    return memory;
}

static int draw(const double *odds, int count, Rng *rng)
{
    double left = rng_unit(rng);
    int drawn = 0;
    for (int i = 0; i < count && left >= 0; i++)
        if (odds[i] > 0) {
            drawn = i;
            left -= odds[i];
        }
    return drawn;
}

/* Moves the odds toward the best reply to your habits, as far as the bank covers. */
static void exploit(GopsPledge *pledge, const GopsRound *round, GopsMemory *memory)
{
    const GopsMatrix *matrix = &round->matrix;
    double forecast[GOPS_CARDS];
    gops_habits_forecast(&memory->habits, &round->position, forecast);
    gops_matrix_exploit(matrix, forecast, round->value - MIN(memory->bank, 2 * GOPS_POINTS),
                        pledge->odds);
    double worst = gops_matrix_guarantee(matrix, pledge->odds);
    pledge->risk = CLAMP(round->value - worst, 0, memory->bank);
    memory->bank -= pledge->risk;
    for (int column = 0; column < matrix->size; column++)
        pledge->payout[column] =
            fmax(0, pledge->risk + gops_matrix_earns(matrix, pledge->odds, column) - round->value);
}

GopsPledge gops_pledge(GopsLevel level, const GopsRound *round, GopsMemory *memory, Rng *rng)
{
    GopsPledge pledge = {.level = level};
    int count = round->matrix.size;
    bool careless = level == GOPS_RANDOM || (level == GOPS_EASY && rng_below(rng, 2));
    for (int i = 0; i < count; i++)
        pledge.odds[i] = careless ? 1.0 / count : round->odds[i];
    if (level == GOPS_SHARK)
        exploit(&pledge, round, memory);
    pledge.card = round->mine[draw(pledge.odds, count, rng)];
    return pledge;
}

void gops_settle(const GopsPledge *pledge, const GopsPosition *position, int your_bid,
                 GopsMemory *memory)
{
    if (pledge->level != GOPS_SHARK)
        return;
    memory->bank += pledge->payout[gops_hand_rank(position->yours, your_bid)];
    gops_habits_learn(&memory->habits, position, your_bid);
}

void gops_release(const GopsPledge *pledge, GopsMemory *memory)
{
    memory->bank += pledge->risk;
}
