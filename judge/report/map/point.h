/* Points on a picture, in map units: a unit is a pixel at full size, and y runs down. */
#pragma once
#include <math.h>

typedef struct {
    double x, y;
} Point;

static inline Point point_plus(Point a, double x, double y)
{
    return (Point){a.x + x, a.y + y};
}

static inline double point_distance(Point a, Point b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* The point that is `share` of the way from a to b. */
static inline Point point_between(Point a, Point b, double share)
{
    return (Point){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

/* The point at `distance` from a, toward b; a itself if the two are one. */
static inline Point point_toward(Point a, Point b, double distance)
{
    double whole = point_distance(a, b);
    return whole > 0 ? point_between(a, b, distance / whole) : a;
}

/* The point between a and b that is nearest to `from`. */
static inline Point point_on_segment(Point a, Point b, Point from)
{
    double x = b.x - a.x;
    double y = b.y - a.y;
    double share = ((from.x - a.x) * x + (from.y - a.y) * y) / (x * x + y * y + 1e-9);
    return point_between(a, b, share < 0 ? 0 : share > 1 ? 1 : share);
}
