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

/* A color's place in Björn Ottosson's Oklab: lightness, green to red, and blue to yellow. */
static void to_oklab(Color color, double lab[3])
{
    static const double cones[3][3] = {
        {0.4122, 0.5363, 0.0514}, {0.2119, 0.6807, 0.1074}, {0.0883, 0.2817, 0.6300}};
    static const double axes[3][3] = {
        {0.2105, 0.7936, -0.0041}, {1.9780, -2.4286, 0.4506}, {0.0259, 0.7828, -0.8087}};
    double seen[3] = {0};
    for (int channel = 0; channel < 3; channel++) {
        double level = color_channel(color, 16 - 8 * channel);
        double light = level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
        for (int cone = 0; cone < 3; cone++)
            seen[cone] += cones[cone][channel] * light;
    }
    for (int cone = 0; cone < 3; cone++)
        for (int axis = 0; axis < 3; axis++)
            lab[axis] += axes[axis][cone] * cbrt(seen[cone]);
}

double color_difference(Color a, Color b)
{
    double one[3] = {0}, other[3] = {0};
    to_oklab(a, one);
    to_oklab(b, other);
    return hypot(one[0] - other[0], hypot(one[1] - other[1], one[2] - other[2]));
}
