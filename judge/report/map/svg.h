/* SVG at a quarter of the size of cairo's own: each shape and style is written once, in short whole
 * numbers, and text stays text. Cairo still keeps the path, the pen and the font. */
#pragma once
#include "judge/report/map/point.h"
#include <cairo.h>
#include <glib.h>
#include <stdbool.h>

/* Starts a document, which lasts as long as the context; and gives its text so far. */
void svg_open(cairo_t *cr);
bool svg_is_open(cairo_t *cr);
GBytes *svg_document(cairo_t *cr, Point size);

/* Like cairo_fill_preserve, cairo_stroke_preserve, cairo_clip and cairo_reset_clip. */
void svg_fill(cairo_t *cr);
void svg_stroke(cairo_t *cr);
void svg_clip(cairo_t *cr);
void svg_reset_clip(cairo_t *cr);

/* Writes from the current point a text that is `width` wide in cairo's font, or strokes its rim. */
void svg_text(cairo_t *cr, const char *text, double width, bool rim);
