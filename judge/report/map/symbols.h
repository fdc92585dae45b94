/* The marks that stand on the board, and again in the legend. */
#pragma once
#include "judge/report/map/ink.h"

/* A power's color never stands alone: its letter goes with it. A letter of 0 is nobody. */
typedef struct {
    Color color;
    char letter;
} Livery;

/* An army is a shield and a fleet is a ship. */
void symbol_unit(cairo_t *cr, Point at, DipUnitType type, Livery livery, double scale);
void symbol_center(cairo_t *cr, Point at, Livery livery, double scale);

/* A center whose owner is hidden. */
void symbol_unknown_center(cairo_t *cr, Point at);

/* A small label, such as a fleet's coast. */
void symbol_tag(cairo_t *cr, Point at, const char *text);

/* An order has failed. */
void symbol_cross(cairo_t *cr, Point at, double radius);

/* Goes over a unit that has left the board, and leaves its letter to be read. */
void symbol_loss(cairo_t *cr, Point at, double scale);

/* These go under a unit. */
void symbol_hold(cairo_t *cr, Point at);
void symbol_build(cairo_t *cr, Point at);
void symbol_burst(cairo_t *cr, Point at);
void symbol_waves(cairo_t *cr, Point at);

/* A province that a bounce has closed to retreats. */
void symbol_standoff(cairo_t *cr, Point at);

/* Draws the current path as the borders of a diagram that this type of unit can cross. */
void symbol_way(cairo_t *cr, DipUnitType type);

/* These follow two or more points. A dashed line ends in a ring if it gives support. */
void symbol_arrow(cairo_t *cr, const Point *points, size_t count, Color color, double width);
void symbol_support(cairo_t *cr, Point from, Point to, Color color);
void symbol_dots(cairo_t *cr, const Point *points, size_t count, Color color);
