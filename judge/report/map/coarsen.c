#include "judge/report/map/coarsen.h"

/* Douglas and Peucker's method. Appends what is kept after `first`, up to and with `last`. */
static void keep_between(const Point *first, const Point *last, double tolerance, GArray *kept)
{
    const Point *farthest = NULL;
    double most = tolerance;
    for (const Point *point = first + 1; point < last; point++) {
        double distance = point_distance(*point, point_on_segment(*first, *last, *point));
        if (distance > most) {
            most = distance;
            farthest = point;
        }
    }
    if (!farthest) {
        g_array_append_vals(kept, last, 1);
        return;
    }
    keep_between(first, farthest, tolerance, kept);
    keep_between(farthest, last, tolerance, kept);
}

void coarsen_lines(Geography *map, double tolerance)
{
    for (guint i = 0; i < map->lines->len; i++) {
        Line *line = map->lines->pdata[i];
        g_autoptr(GArray) all = line->points;
        const Point *first = &g_array_index(all, Point, 0);
        line->points = g_array_append_vals(g_array_new(false, false, sizeof(Point)), first, 1);
        keep_between(first, first + all->len - 1, tolerance, line->points);
    }
}
