/* Which color each power gets. */
#include "judge/report/map/color.h"
#include <math.h>

/* The first few suit every board. The rest were found by a search for colors that are far from
 * each other, both on units and as ground, and from the sea and from neutral land. */
static const Color palette[] = {
    0xd2372f, 0xcf3f93, 0x2a5fd6, 0x4c4845, 0x2f9a48, 0x7a3fa6, 0xf2c318, 0xf28522, 0x8a5424,
    0xa9cf38, 0xffa5ff, 0x3c0f69, 0x006900, 0xffff87, 0x00d278, 0x5a0f00, 0x87005a, 0xc3ff00,
    0x001eb4, 0xb487ff, 0x4bffa5, 0x003c00, 0xe187a5, 0x5a00b4, 0xa50000, 0xa59600, 0x875aff,
    0xff5ad2, 0x002d4b, 0xa500a5, 0x967878, 0x00b400, 0xff5a5a, 0xe1005a, 0x004b87,
};
enum { COLORS = G_N_ELEMENTS(palette), CUSTOMARY = 7 };

/* These take the first colors, in turn. An earlier name has the better claim. */
static const char *const customs[][CUSTOMARY] = {
    {"Austria", "England", "France", "Germany", "Italy", "Russia", "Turkey"},
    {"Rome", "Britain", "Carthage", "Persia", "Greece", "", "Egypt"},
};

typedef struct {
    int count;
    int shade[DIP_MAX_POWERS]; /* a place in the palette, or past it */
    bool customary[DIP_MAX_POWERS];
    double nearness[DIP_MAX_POWERS][DIP_MAX_POWERS]; /* of two powers' homes */
    double likeness[DIP_MAX_POWERS][DIP_MAX_POWERS]; /* of two shades */
} Dealer;

static Color color_of(int shade)
{
    return color_mix(palette[shade % COLORS], 0x808080, shade < COLORS ? 0 : 0.45);
}

static void deal(Dealer *dealer, const DipVariant *board)
{
    bool taken[DIP_MAX_POWERS] = {0};
    for (size_t row = 0; row < G_N_ELEMENTS(customs); row++)
        for (int shade = 0; shade < CUSTOMARY; shade++)
            for (int power = 0; power < dealer->count && !taken[shade]; power++)
                if (g_ascii_strcasecmp(board->powers[power].name, customs[row][shade]) == 0) {
                    dealer->shade[power] = shade;
                    dealer->customary[power] = taken[shade] = true;
                }
    for (int power = 0, next = 0; power < dealer->count; power++) {
        if (dealer->customary[power])
            continue;
        while (taken[next])
            next++;
        dealer->shade[power] = next++;
    }
}

/* Walks out from a power's first centers, and notes how soon it meets each other power's. */
static void measure_nearness(Dealer *dealer, const DipVariant *board, int power)
{
    int steps[DIP_MAX_PROVINCES] = {0}, queue[DIP_MAX_PROVINCES], queued = 0;
    for (int at = 0; at < board->province_count; at++)
        if (board->provinces[at].owner == power) {
            steps[at] = 1;
            queue[queued++] = at;
        }
    for (int done = 0; done < queued; done++) {
        const DipProvinceInfo *here = &board->provinces[queue[done]];
        int far = steps[queue[done]];
        if (here->owner != DIP_NONE && here->owner != power)
            dealer->nearness[power][here->owner] =
                MAX(dealer->nearness[power][here->owner], pow(far, -4));
        for (int i = 0; i < here->borders.count; i++)
            if (!steps[here->borders.spots[i]]) {
                steps[here->borders.spots[i]] = far + 1;
                queue[queued++] = here->borders.spots[i];
            }
    }
}

/* How easily a power is taken for its neighbors. */
static double confusion(const Dealer *dealer, int power)
{
    double sum = 0;
    for (int other = 0; other < dealer->count; other++)
        sum += dealer->nearness[power][other] *
               dealer->likeness[dealer->shade[power]][dealer->shade[other]];
    return sum;
}

static void trade(Dealer *dealer, int a, int b)
{
    int shade = dealer->shade[a];
    dealer->shade[a] = dealer->shade[b];
    dealer->shade[b] = shade;
}

/* Makes each trade of two powers' colors that helps, and says whether there was any. */
static bool improve(Dealer *dealer)
{
    const double gain = 0.999;
    bool improved = false;
    for (int a = 0; a < dealer->count; a++)
        for (int b = 0; b < a; b++) {
            if (dealer->customary[a] || dealer->customary[b])
                continue;
            double before = confusion(dealer, a) + confusion(dealer, b);
            trade(dealer, a, b);
            if (confusion(dealer, a) + confusion(dealer, b) < gain * before)
                improved = true;
            else
                trade(dealer, a, b);
        }
    return improved;
}

void color_powers(const DipVariant *board, Color colors[DIP_MAX_POWERS])
{
    g_autofree Dealer *dealer = g_new0(Dealer, 1);
    dealer->count = board->power_count;
    deal(dealer, board);
    for (int power = 0; power < dealer->count; power++) {
        measure_nearness(dealer, board, power);
        for (int other = 0; other < power; other++) {
            int a = dealer->shade[power], b = dealer->shade[other];
            dealer->likeness[a][b] = dealer->likeness[b][a] =
                pow(color_difference(color_of(a), color_of(b)), -4);
        }
    }
    while (improve(dealer))
        continue;
    for (int power = 0; power < dealer->count; power++)
        colors[power] = color_of(dealer->shade[power]);
}
