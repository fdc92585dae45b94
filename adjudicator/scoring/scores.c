#include "adjudicator/scoring/scores.h"

#include <string.h>

enum {
    FULL_MARKS = 100,
    PRIZED_PLACES = 3,
    CARNAGE_STEP = 1000,
    TRIBUTE_FREE_CENTERS = 6,
    OPEN_TRIBUTE_PER_CENTER = 3,
    OPEN_TRIBUTE_SOLO_PER_CENTER = 10,
};

/* The figures of a drawn board that the formulas share. */
typedef struct {
    const Finish *finish;
    int survivors;
    int top;     /* the most centers */
    int leaders; /* how many have them */
    int squares;
    int behind; /* the sum of every power's distance from the top */
} Draw;

static Draw draw_of(const Finish *finish)
{
    Draw draw = {.finish = finish};
    for (int power = 0; power < finish->powers; power++)
        draw.top = MAX(draw.top, finish->centers[power]);
    for (int power = 0; power < finish->powers; power++) {
        int centers = finish->centers[power];
        draw.survivors += centers > 0;
        draw.leaders += centers == draw.top;
        draw.squares += centers * centers;
        draw.behind += draw.top - centers;
    }
    return draw;
}

/* Positive if `a` placed above `b`: by centers and, if `by_death`, of the dead the later. */
static int compare_places(const Finish *finish, int a, int b, bool by_death)
{
    if (finish->centers[a] || finish->centers[b] || !by_death)
        return finish->centers[a] - finish->centers[b];
    return finish->died[a] - finish->died[b];
}

/* The places, counted from 0, that a power shares with those who tie with it. */
typedef struct {
    int first;
    int count;
} Places;

static Places places_of(const Finish *finish, int power, bool by_death)
{
    Places places = {0};
    for (int other = 0; other < finish->powers; other++) {
        places.first += compare_places(finish, other, power, by_death) > 0;
        places.count += compare_places(finish, other, power, by_death) == 0;
    }
    return places;
}

static double centers_and_prize(const Finish *finish, int power, const int prizes[PRIZED_PLACES])
{
    Places places = places_of(finish, power, false);
    double sum = 0;
    for (int place = places.first; place < MIN(places.first + places.count, PRIZED_PLACES); place++)
        sum += prizes[place];
    return finish->centers[power] + sum / places.count;
}

static double draw_size(const Draw *draw, int power)
{
    DipPowerSet members = draw->finish->winners;
    return members & DIP_POWER_BIT(power) ? (double)FULL_MARKS / __builtin_popcountll(members) : 0;
}

static double sum_of_squares(const Draw *draw, int power)
{
    int centers = draw->finish->centers[power];
    return centers ? (double)FULL_MARKS * centers * centers / draw->squares : 0;
}

static double c_diplo(const Draw *draw, int power)
{
    return 1 + centers_and_prize(draw->finish, power, (const int[]){38, 14, 7});
}

static double c_diplo_80(const Draw *draw, int power)
{
    return centers_and_prize(draw->finish, power, (const int[]){25, 14, 7});
}

static double carnage(const Draw *draw, int power)
{
    Places places = places_of(draw->finish, power, true);
    double mean_place = places.first + (places.count - 1) / 2.0;
    return draw->finish->centers[power] + CARNAGE_STEP * (draw->finish->powers - mean_place);
}

static double tribute(const Draw *draw, int power)
{
    int centers = draw->finish->centers[power];
    if (!centers)
        return 0;
    double share = (double)(FULL_MARKS - draw->finish->board_centers) / draw->survivors;
    double paid = CLAMP(draw->top - TRIBUTE_FREE_CENTERS, 0, share);
    double received = paid * (draw->survivors - draw->leaders) / draw->leaders;
    return centers + share + (centers == draw->top ? received : -paid);
}

static double open_tribute(const Draw *draw, int power)
{
    int centers = draw->finish->centers[power];
    if (!centers)
        return 0;
    int received = centers == draw->top ? draw->behind / (draw->leaders * draw->leaders) : 0;
    return draw->finish->board_centers + OPEN_TRIBUTE_PER_CENTER * centers - (draw->top - centers) +
           received;
}

static const struct {
    const char *name;
    double (*in_a_draw)(const Draw *draw, int power);
} systems[SCORE_SYSTEMS] = {
    [SCORE_DRAW_SIZE] = {"draw-size", draw_size},
    [SCORE_SUM_OF_SQUARES] = {"sum-of-squares", sum_of_squares},
    [SCORE_C_DIPLO] = {"c-diplo", c_diplo},
    [SCORE_C_DIPLO_80] = {"c-diplo-80", c_diplo_80},
    [SCORE_CARNAGE] = {"carnage", carnage},
    [SCORE_TRIBUTE] = {"tribute", tribute},
    [SCORE_OPEN_TRIBUTE] = {"open-tribute", open_tribute},
};

static int solo_score(const Finish *finish, ScoreSystem system)
{
    switch (system) {
    case SCORE_C_DIPLO_80:
        return 80;
    case SCORE_CARNAGE: /* every point on the board */
        return CARNAGE_STEP * finish->powers * (finish->powers + 1) / 2 + finish->board_centers;
    case SCORE_OPEN_TRIBUTE:
        return OPEN_TRIBUTE_SOLO_PER_CENTER * finish->board_centers;
    default:
        return FULL_MARKS;
    }
}

void score_finish(const Finish *finish, ScoreSystem system, double scores[DIP_MAX_POWERS])
{
    Draw draw = draw_of(finish);
    bool solo = __builtin_popcountll(finish->winners) == 1;
    for (int power = 0; power < finish->powers; power++) {
        if (solo)
            scores[power] = finish->winners & DIP_POWER_BIT(power) ? solo_score(finish, system) : 0;
        else
            scores[power] = systems[system].in_a_draw(&draw, power);
    }
}

bool score_system_suits(ScoreSystem system, int powers, int board_centers)
{
    /* Tribute shares out what the centers leave of 100. Past that C-Diplo's draws beat its solo. */
    if (system == SCORE_TRIBUTE)
        return board_centers < FULL_MARKS;
    if (system == SCORE_C_DIPLO || system == SCORE_C_DIPLO_80)
        return board_centers < FULL_MARKS && powers >= PRIZED_PLACES;
    return true;
}

const char *score_system_name(ScoreSystem system)
{
    return systems[system].name;
}

static char *bare(const char *name)
{
    GString *kept = g_string_new(NULL);
    for (; *name; name++)
        if (g_ascii_isalnum(*name))
            g_string_append_c(kept, g_ascii_tolower(*name));
    return g_string_free(kept, FALSE);
}

bool score_system_find(const char *name, ScoreSystem *system)
{
    g_autofree char *wanted = bare(name);
    for (ScoreSystem each = 0; each < SCORE_SYSTEMS; each++) {
        g_autofree char *known = bare(systems[each].name);
        if (g_str_equal(known, wanted)) {
            *system = each;
            return true;
        }
    }
    return false;
}

void finish_advance(Finish *finish, const DipPosition *position)
{
    DipCounts counts;
    dip_position_count(position, &counts);
    /* Centers change hands in the fall, and a winter with nothing to do is skipped. */
    int year = position->phase.year - (position->phase.kind != DIP_ADJUSTMENT);
    finish->powers = position->variant->power_count;
    finish->board_centers = position->variant->center_count;
    finish->winners = 0;
    for (int power = 0; power < finish->powers; power++) {
        if (counts.centers[power])
            finish->winners |= DIP_POWER_BIT(power);
        else if (finish->centers[power])
            finish->died[power] = year;
        finish->centers[power] = counts.centers[power];
    }
}

Finish finish_of_record(const DipRecord *record)
{
    Finish finish = {0};
    for (guint i = 0; i < record->steps->len; i++)
        finish_advance(&finish, &dip_record_step(record, i)->position);
    if (record->solo != DIP_NONE)
        finish.winners = DIP_POWER_BIT(record->solo);
    else if (record->draw)
        finish.winners = record->draw;
    return finish;
}

const char *score_text(double score, char buffer[G_ASCII_DTOSTR_BUF_SIZE])
{
    char *end = buffer + strlen(g_ascii_formatd(buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.2f", score));
    while (end[-1] == '0')
        end--;
    end[end[-1] == '.' ? -1 : 0] = '\0';
    return buffer;
}
