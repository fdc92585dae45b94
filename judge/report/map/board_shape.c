#include "judge/report/map/board_shape.h"
#include "judge/report/map/coarsen.h"
#include "judge/report/map/scene.h"

/* The current path in straight steps of whole pixels, which are short to write. */
static char *path_data(cairo_t *cr)
{
    cairo_path_t *path = cairo_copy_path_flat(cr);
    GString *text = g_string_new(NULL);
    long pen_x = 0, pen_y = 0;
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *part = &path->data[i];
        if (part->header.type == CAIRO_PATH_CLOSE_PATH) {
            g_string_append_c(text, 'z');
            continue;
        }
        long x = lround(part[1].point.x), y = lround(part[1].point.y);
        if (part->header.type == CAIRO_PATH_LINE_TO)
            g_string_append_printf(text, " %ld %ld", x - pen_x, y - pen_y);
        else if (i + 2 < path->num_data && part[2].header.type == CAIRO_PATH_LINE_TO)
            g_string_append_printf(text, "M%ld %ldl", x, y);
        pen_x = x;
        pen_y = y;
    }
    cairo_path_destroy(path);
    g_string_replace(text, " -", "-", 0);
    return g_string_free(text, false);
}

BoardShape *board_shape_of(const DipPosition *position)
{
    const double tolerance = 1.5; /* a finger cannot tell */
    const DipVariant *board = position->variant;
    g_auto(Scene) scene = {.position = position, .phase = position->phase};
    scene_lay_out(&scene);
    if (scene.map)
        coarsen_lines(scene.map, tolerance);
    BoardShape *shape = g_new0(BoardShape, 1);
    shape->width = (int)lround(scene.layout->width);
    shape->height = (int)lround(scene.layout->height);
    g_autoptr(cairo_t) cr = ink_on_nothing();
    cairo_set_tolerance(cr, tolerance);
    for (int at = 0; at < board->province_count; at++) {
        scene_trace(cr, &scene, (DipProvince)at);
        shape->outlines[at] = path_data(cr);
    }
    for (int spot = 0; spot < board->spot_count; spot++) {
        shape->units[spot] = scene.layout->units[spot];
        shape->dislodged[spot] = orders_aside(&scene, (DipSpot)spot);
    }
    color_powers(board, shape->colors);
    return shape;
}

void board_shape_free(BoardShape *shape)
{
    for (int at = 0; at < DIP_MAX_PROVINCES; at++)
        g_free(shape->outlines[at]);
    g_free(shape);
}
