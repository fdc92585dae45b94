/* The smooth line that an arrow follows. */
#pragma once
#include "adjudicator/diplomacy/order.h"
#include "judge/report/map/point.h"

enum { TRACK_STOPS = DIP_MAX_ROUTE + 2, TRACK_STEPS = 12 };

typedef struct {
    size_t count; /* never less than 2 */
    Point points[TRACK_STOPS * TRACK_STEPS];
} Track;

/* Through 2 to TRACK_STOPS stops. Between just two it bows to the left, so that opposed moves do
 * not hide each other. */
void track_through(Track *track, const Point *stops, size_t count);

/* Ends it that far from its last point. */
void track_shorten(Track *track, double distance);

/* Its point that is nearest to another. */
Point track_nearest(const Track *track, Point to);
