#include "judge/report/map/color.h"
#include <math.h>

double color_channel(Color color, int shift)
{
    return (color >> shift & 0xff) / 255.0;
}

Color color_mix(Color from, Color to, double share)
{
    Color mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double level = color_channel(from, shift) * (1 - share) + color_channel(to, shift) * share;
        mixed |= (Color)lround(level * 255) << shift;
    }
    return mixed;
}

Color color_on(Color ground)
{
    double light = 0.3 * color_channel(ground, 16) + 0.59 * color_channel(ground, 8) +
                   0.11 * color_channel(ground, 0);
    return light > 0.55 ? COLOR_INK : COLOR_WHITE;
}

static const struct {
    Color color;
    const char *power;
} palette[] = {
    {0xd2372f, "Austria"}, {0xcf3f93, "England"}, {0x2a5fd6, "France"}, {0x4c4845, "Germany"},
    {0x2f9a48, "Italy"},   {0x7a3fa6, "Russia"},  {0xf2c318, "Turkey"}, {0xf28522, NULL},
    {0x8a5424, NULL},      {0xa9cf38, NULL},      {0x1c2a66, NULL},     {0x8c1540, NULL},
    {0x0a7d5e, NULL},      {0xf9b0d0, NULL},      {0x6d7418, NULL},     {0xb3a2f2, NULL},
    {0xffffff, NULL},      {0x14532d, NULL},      {0xffab8a, NULL},     {0x56208c, NULL},
    {0x9aa3ab, NULL},      {0xb98a1c, NULL},      {0x7be07a, NULL},     {0x17546e, NULL},
    {0xff6670, NULL},      {0x5b5ff0, NULL},      {0xfff07a, NULL},     {0xa83c0c, NULL},
    {0x18a8ff, NULL},      {0x151515, NULL},      {0xe070f0, NULL},     {0x5fe0b0, NULL},
    {0x6f9a80, NULL},      {0xa8707c, NULL},
};

void color_powers(const DipVariant *board, Color colors[DIP_MAX_POWERS])
{
    enum { COLORS = G_N_ELEMENTS(palette) };
    bool taken[COLORS] = {0};
    DipPowerSet colored = 0;
    for (int i = 0; palette[i].power; i++)
        for (int power = 0; power < board->power_count && !taken[i]; power++)
            if (g_ascii_strcasecmp(board->powers[power].name, palette[i].power) == 0) {
                colors[power] = palette[i].color;
                colored |= DIP_POWER_BIT(power);
                taken[i] = true;
            }
    for (int power = 0, next = 0; power < board->power_count; power++) {
        if (colored & DIP_POWER_BIT(power))
            continue;
        while (next < COLORS && taken[next])
            next++;
        colors[power] = color_mix(palette[next % COLORS].color, 0x808080, next < COLORS ? 0 : 0.45);
        next++;
    }
}
