/* Colors, pens and lettering. */
#pragma once
#include "adjudicator/diplomacy/variant.h"
#include "judge/report/map/point.h"
#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

typedef uint32_t Color; /* 0xRRGGBB */

enum {
    COLOR_INK = 0x22201e,
    COLOR_WHITE = 0xffffff,
    COLOR_PAPER = 0xfaf6ea,
    COLOR_LAND = 0xf1e7cb,
    COLOR_SEA = 0xaed5de,
    COLOR_SHALLOWS = 0xcbe7ea,
    COLOR_ICE = 0xe8f3f8,
    COLOR_SEA_INK = 0x235c73,
    COLOR_BORDER = 0x75664f,
    COLOR_FAILURE = 0xd3141c,
    COLOR_RETREAT = 0xff9214,
    COLOR_BUILD = 0x12843c,
};

/* `share` of the way from one color to the other. */
Color color_mix(Color from, Color to, double share);

/* Black or white, whichever reads better on this color. */
Color color_on(Color ground);

/* Gives each power a color: the customary one, if its name has one. */
void color_powers(const DipVariant *board, Color colors[DIP_MAX_POWERS]);

void ink_color(cairo_t *cr, Color color);

/* Each of these draws the current path and keeps it. A `gap` of 0 is an unbroken line. */
void ink_fill(cairo_t *cr, Color color);
void ink_stroke(cairo_t *cr, Color color, double width);
void ink_dashes(cairo_t *cr, Color color, double width, double dash, double gap);

/* Each of these starts a new path. */
void ink_circle(cairo_t *cr, Point middle, double radius);
void ink_path(cairo_t *cr, const Point *points, size_t count);

typedef enum { FONT_PLAIN, FONT_BOLD, FONT_SEA, FONT_TITLE } Font;
void ink_font(cairo_t *cr, Font font, double size, Color color);
double ink_text_width(cairo_t *cr, const char *text);

/* Writes one line whose capitals are centered on at.y. `anchor` is the share of it that lies left
 * of at.x. It is made smaller if it would be wider than `room`. */
void ink_text(cairo_t *cr, Point at, double anchor, double room, const char *text);
