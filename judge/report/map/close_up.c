#include "judge/report/map/close_up.h"

/* In map units. A neighbor's unit stands about SURROUNDINGS away. */
enum { LEAST_SIDE = 720, MOST_SIDE = 960, SURROUNDINGS = 110, STEP = 20 };

/* Where the power has units, centers, or a unit that it has just lost. Units count twice. */
static GArray *holdings(const Scene *scene, DipPower power)
{
    GArray *points = g_array_new(false, false, sizeof(Point));
    const Layout *layout = scene->layout;
    for (int at = 0; at < scene->board->province_count; at++) {
        const DipCell *cell = &scene->position->cells[at];
        if (cell->owner == power)
            g_array_append_val(points, layout->units[at]);
        const DipUnit units[] = {cell->unit, cell->unit, cell->dislodged, cell->dislodged};
        for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
            if (units[i].type && units[i].power == power)
                g_array_append_val(points, layout->units[units[i].spot]);
    }
    for (size_t i = 0; i < scene->outcome_count; i++) {
        const DipOutcome *outcome = &scene->outcomes[i];
        if (outcome->destroyed && outcome->order.unit.power == power)
            g_array_append_val(points, layout->units[outcome->order.unit.spot]);
    }
    return points;
}

/* How far inside a span a point lies. The edge of the board cuts nothing off. */
static double depth_along(double at, double start, double length, double whole)
{
    return MIN(start > 0 ? at - start : INFINITY,
               start + length < whole ? start + length - at : INFINITY);
}

/* A point is worth 1 with all its surroundings, and a little more near the middle. */
static double worth(const Layout *layout, Frame frame, const GArray *points)
{
    const double pull = 0.05;
    Point middle = point_plus(frame.corner, frame.size.x / 2, frame.size.y / 2);
    double sum = 0;
    for (guint i = 0; i < points->len; i++) {
        Point at = g_array_index(points, Point, i);
        double depth = MIN(depth_along(at.x, frame.corner.x, frame.size.x, layout->width),
                           depth_along(at.y, frame.corner.y, frame.size.y, layout->height));
        double stray = point_distance(at, middle) / MOST_SIDE;
        if (depth > UNIT_HALF_WIDTH)
            sum += MIN(0.5 + 0.5 * depth / SURROUNDINGS, 1) - pull * stray * stray;
    }
    return sum;
}

static Frame best_of_side(const Layout *layout, double side, const GArray *points)
{
    Frame best = {.size = {MIN(side, layout->width), MIN(side, layout->height)}}, trial = best;
    Point room = {layout->width - best.size.x, layout->height - best.size.y};
    double most = 0;
    for (int y = 0; y < room.y + STEP; y += STEP)
        for (int x = 0; x < room.x + STEP; x += STEP) {
            trial.corner = (Point){MIN(x, room.x), MIN(y, room.y)};
            double value = worth(layout, trial, points);
            if (value > most) {
                most = value;
                best = trial;
            }
        }
    return best;
}

Frame close_up_frame(const Scene *scene, DipPower power)
{
    const double nearly = 0.95;
    const Layout *layout = scene->layout;
    g_autoptr(GArray) points = holdings(scene, power);
    Frame near = best_of_side(layout, LEAST_SIDE, points);
    Frame far = best_of_side(layout, MOST_SIDE, points);
    return worth(layout, near, points) >= nearly * worth(layout, far, points) ? near : far;
}
