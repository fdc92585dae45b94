/* Pens and lettering. All drawing goes through these. */
#pragma once
#include "judge/report/map/color.h"
#include "judge/report/map/point.h"
#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/* A context with round pens, and the same letters on every machine. The second kind leaves no
 * marks, and serves to measure or to feed svg.h. */
cairo_t *ink_on(cairo_surface_t *surface);
cairo_t *ink_on_nothing(void);

/* Each of these draws the current path and keeps it. A `gap` of 0 is an unbroken line. */
void ink_fill(cairo_t *cr, Color color);
void ink_stroke(cairo_t *cr, Color color, double width);
void ink_dashes(cairo_t *cr, Color color, double width, double dash, double gap);

/* Fills the current path with slanting lines, and drops it. */
void ink_hatch(cairo_t *cr, Color color, double width);

/* Each of these starts a new path. */
void ink_circle(cairo_t *cr, Point middle, double radius);
void ink_path(cairo_t *cr, const Point *points, size_t count);

typedef enum { FONT_PLAIN, FONT_BOLD, FONT_SEA, FONT_TITLE } Font;
void ink_font(cairo_t *cr, Font font, double size, Color color);
double ink_text_width(cairo_t *cr, const char *text);

/* Writes one line whose capitals are centered on at.y. `anchor` is the share of it that lies left
 * of at.x. It is made smaller if it would be wider than `room`. */
void ink_text(cairo_t *cr, Point at, double anchor, double room, const char *text);

/* A rim to go under a text that is centered on `at`. */
void ink_halo(cairo_t *cr, Point at, Color color, const char *text);
