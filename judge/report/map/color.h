/* The colors of pictures and charts. */
#pragma once
#include "adjudicator/diplomacy/variant.h"

typedef uint32_t Color; /* 0xRRGGBB */

enum {
    COLOR_INK = 0x22201e,
    COLOR_WHITE = 0xffffff,
    COLOR_PAPER = 0xfaf6ea,
    COLOR_LAND = 0xf1e7cb,
    COLOR_SEA = 0xaed5de,
    COLOR_SHALLOWS = 0xcbe7ea,
    COLOR_ICE = 0xe8f3f8,
    COLOR_FOG = 0x515663,
    COLOR_FOG_SEA = 0x363e4c,
    COLOR_FOG_INK = 0xc9ccd4,
    COLOR_SEA_INK = 0x235c73,
    COLOR_BORDER = 0x75664f,
    COLOR_FAILURE = 0xd3141c,
    COLOR_RETREAT = 0xff9214,
    COLOR_BUILD = 0x12843c,
};

/* From 0 to 1. `shift` is 16 for red, 8 for green and 0 for blue. */
double color_channel(Color color, int shift);

/* `share` of the way from one color to the other. */
Color color_mix(Color from, Color to, double share);

/* Black or white, whichever reads better on this color. */
Color color_on(Color ground);

/* How unlike two colors look: 1 for black and white, and about 0.02 where the eye first tells. */
double color_difference(Color a, Color b);

/* Gives each power a color: the customary one if its name has one, or else one that is unlike
 * those of the powers that start near it. */
void color_powers(const DipVariant *board, Color colors[DIP_MAX_POWERS]);
