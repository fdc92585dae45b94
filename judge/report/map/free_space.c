#include "judge/report/map/free_space.h"

/* The picture is surveyed in square cells; a mark may move so many of them from its wish. */
enum { CELL = 4, REACH = 26 };

/* What it costs to hide one cell of an order, or of a unit or mark; and to lie wholly in a
 * neighbor, or off the shore. */
static const double order_cost = 7, taken_cost = 25, neighbor_cost = 190, offshore_cost = 70;

struct FreeSpace {
    const DipVariant *board;
    int width, height;       /* in cells */
    cairo_surface_t *ground; /* each cell's color is the number of its province, from 1 */
    cairo_surface_t *orders; /* how much of each cell the units and orders cover */
    bool *taken;
    double step_cost; /* of moving one cell; only nearness ties a name to a diagram's disk */
};

/* Cells from left, top up to but without right, bottom. */
typedef struct {
    int left, top, right, bottom;
} Box;

static Box box_around(const FreeSpace *space, Point at, Point half)
{
    return (Box){MAX((int)lround((at.x - half.x) / CELL), 0),
                 MAX((int)lround((at.y - half.y) / CELL), 0),
                 MIN((int)lround((at.x + half.x) / CELL), space->width),
                 MIN((int)lround((at.y + half.y) / CELL), space->height)};
}

static void draw_numbers(cairo_t *cr, const Scene *scene)
{
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    for (int province = 0; province < scene->board->province_count; province++) {
        scene_trace(cr, scene, (DipProvince)province);
        ink_fill(cr, (Color)province + 1);
    }
}

static cairo_surface_t *sketch(const FreeSpace *space, cairo_format_t format, const Scene *scene,
                               void (*draw)(cairo_t *cr, const Scene *scene))
{
    cairo_surface_t *surface = cairo_image_surface_create(format, space->width, space->height);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_scale(cr, 1.0 / CELL, 1.0 / CELL);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    cairo_set_tolerance(cr, 1);
    draw(cr, scene);
    cairo_surface_flush(surface);
    return surface;
}

FreeSpace *free_space_survey(const Scene *scene)
{
    FreeSpace *space = g_new(FreeSpace, 1);
    *space = (FreeSpace){.board = scene->board,
                         .step_cost = scene->map ? 0.7 : 4,
                         .width = (int)scene->layout->width / CELL,
                         .height = (int)scene->layout->height / CELL};
    space->ground = sketch(space, CAIRO_FORMAT_RGB24, scene, draw_numbers);
    space->orders = sketch(space, CAIRO_FORMAT_A8, scene, orders_draw);
    space->taken = g_new0(bool, (size_t)(space->width * space->height));
    for (int at = 0; at < scene->board->province_count; at++) {
        DipUnit unit = scene->position->cells[at].unit;
        if (unit.type != DIP_NO_UNIT)
            free_space_take(space, scene->layout->units[unit.spot],
                            (Point){UNIT_HALF_WIDTH - 2, UNIT_HALF_HEIGHT});
    }
    return space;
}

void free_space_free(FreeSpace *space)
{
    cairo_surface_destroy(space->ground);
    cairo_surface_destroy(space->orders);
    g_free(space->taken);
    g_free(space);
}

void free_space_take(FreeSpace *space, Point at, Point half)
{
    Box box = box_around(space, at, half);
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++)
            space->taken[y * space->width + x] = true;
}

static const void *row_of(cairo_surface_t *surface, int y)
{
    return cairo_image_surface_get_data(surface) + y * cairo_image_surface_get_stride(surface);
}

/* A mark may overhang the shore more freely than a neighbor. */
static double trespass(const FreeSpace *space, DipProvince province, uint32_t pixel)
{
    int there = (int)(pixel & COLOR_WHITE) - 1;
    if (there == province)
        return 0;
    const DipProvinceInfo *provinces = space->board->provinces;
    bool alike = there != DIP_NONE && provinces[there].sea == provinces[province].sea;
    return alike ? neighbor_cost : offshore_cost;
}

/* For each corner of a cell in the window, the cost of all the cells above it and to its left, so
 * that the cost of any box takes four look-ups. `cells` is the size of the mark. */
static double *sum_costs(const FreeSpace *space, DipProvince province, Box window, int cells)
{
    int stride = window.right - window.left + 1;
    double *sums = g_new0(double, (size_t)(stride * (window.bottom - window.top + 1)));
    for (int y = window.top; y < window.bottom; y++) {
        const uint32_t *ground = row_of(space->ground, y);
        const uint8_t *orders = row_of(space->orders, y);
        double *sum = &sums[(y - window.top + 1) * stride + 1];
        double in_row = 0;
        for (int x = window.left; x < window.right; x++, sum++) {
            in_row += trespass(space, province, ground[x]) / cells + order_cost * orders[x] / 255 +
                      taken_cost * space->taken[y * space->width + x];
            *sum = sum[-stride] + in_row;
        }
    }
    return sums;
}

/* A mark that lies beyond a neighbor, such as in the sea on its far side, seems to be the
 * neighbor's. */
static double cost_of_leap(const FreeSpace *space, DipProvince province, Point wish, Point at)
{
    enum { PARTS = 4 };
    for (int part = 1; part < PARTS; part++) {
        Point on = point_between(wish, at, (double)part / PARTS);
        const uint32_t *ground = row_of(space->ground, MIN((int)on.y / CELL, space->height - 1));
        if (trespass(space, province, ground[MIN((int)on.x / CELL, space->width - 1)]) >=
            neighbor_cost)
            return neighbor_cost / 2;
    }
    return 0;
}

Place free_space_find(const FreeSpace *space, DipProvince province, Point wish, Point half)
{
    const double noticeable = 6;
    int across = (int)ceil(2 * half.x / CELL), down = (int)ceil(2 * half.y / CELL);
    Box window = box_around(space, wish, point_plus(half, REACH * CELL, REACH * CELL));
    int stride = window.right - window.left + 1;
    g_autofree double *sums = sum_costs(space, province, window, across * down);
    Place best = {.at = wish, .cost = INFINITY};
    for (int y = window.top; y + down <= window.bottom; y++)
        for (int x = window.left; x + across <= window.right; x++) {
            const double *top = &sums[(y - window.top) * stride + x - window.left];
            const double *bottom = top + down * stride;
            double hidden = bottom[across] - bottom[0] - top[across] + top[0];
            if (hidden >= best.cost)
                continue;
            Point at = {(x + across / 2.0) * CELL, (y + down / 2.0) * CELL};
            /* A mark is read as belonging to the ground under its middle. */
            const uint32_t *ground = row_of(space->ground, y + down / 2);
            double cost = hidden + trespass(space, province, ground[x + across / 2]) / 2 +
                          cost_of_leap(space, province, wish, at) +
                          space->step_cost * point_distance(at, wish) / CELL;
            if (cost < best.cost)
                best = (Place){at, cost, hidden > noticeable};
        }
    return best;
}
