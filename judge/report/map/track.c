#include "judge/report/map/track.h"

/* A Catmull-Rom spline from b to c. */
static double spline(double a, double b, double c, double d, double t)
{
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

static void bow(Track *track, Point from, Point to)
{
    Point middle = point_between(from, to, 0.5);
    Point aside = point_plus(middle, to.y - from.y, from.x - to.x);
    /* A short arrow swings wide, or its two units would hide it. */
    double length = point_distance(from, to);
    Point pull = point_toward(middle, aside, 8 + 0.08 * length + 1.2 * MAX(80 - length, 0));
    for (int step = 0; step < TRACK_STEPS; step++) {
        double t = (double)step / TRACK_STEPS;
        track->points[track->count++] =
            point_between(point_between(from, pull, t), point_between(pull, to, t), t);
    }
}

void track_through(Track *track, const Point *stops, size_t count)
{
    track->count = 0;
    if (count == 2)
        bow(track, stops[0], stops[1]);
    for (size_t i = 0; count > 2 && i + 1 < count; i++) {
        Point a = stops[i ? i - 1 : 0];
        Point d = stops[MIN(i + 2, count - 1)];
        for (int step = 0; step < TRACK_STEPS; step++) {
            double t = (double)step / TRACK_STEPS;
            track->points[track->count++] =
                (Point){spline(a.x, stops[i].x, stops[i + 1].x, d.x, t),
                        spline(a.y, stops[i].y, stops[i + 1].y, d.y, t)};
        }
    }
    track->points[track->count++] = stops[count - 1];
}

void track_shorten(Track *track, double distance)
{
    Point end = track->points[track->count - 1];
    while (track->count > 2 && point_distance(track->points[track->count - 2], end) < distance)
        track->count--;
    track->points[track->count - 1] = point_toward(end, track->points[track->count - 2], distance);
}

Point track_nearest(const Track *track, Point to)
{
    Point nearest = track->points[0];
    for (size_t i = 1; i < track->count; i++)
        if (point_distance(track->points[i], to) < point_distance(nearest, to))
            nearest = track->points[i];
    return nearest;
}
