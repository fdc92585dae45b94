/* PNG with a palette, which cairo cannot write, at about a third of the size of full color. */
#pragma once
#include <cairo.h>
#include <glib.h>

/* Encodes an RGB24 image in at most `colors` colors, from 2 to 256. NULL if libpng fails. */
GBytes *palette_png(cairo_surface_t *image, int colors);
