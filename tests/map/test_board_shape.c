/* The outlines that a page lays over a bare picture. */
#include "judge/base/boards.h"
#include "judge/report/map/board_shape.h"
#include "judge/report/map/picture.h"
#include "tests/support/program.h"
#include <stdlib.h>

static Point read_point(char **text)
{
    double x = (double)strtol(*text, text, 10);
    return (Point){x, (double)strtol(*text, text, 10)};
}

/* Counts the crossings of a ray, in a path of the form "M1 2l 3 4-5 6z". */
static bool holds(char *path, Point at)
{
    bool inside = false;
    at.y += 0.01;
    while (*path++ == 'M') {
        Point start = read_point(&path), from = start;
        g_assert_cmpint(*path++, ==, 'l');
        for (bool closed = false; !closed;) {
            closed = *path == 'z';
            Point step = read_point(&path), to = closed ? start : point_plus(from, step.x, step.y);
            if ((from.y > at.y) != (to.y > at.y))
                inside ^= point_between(from, to, (at.y - from.y) / (to.y - from.y)).x > at.x;
            from = to;
        }
        path++;
    }
    return inside;
}

static void test_shape_fits_picture(const void *name)
{
    g_autoptr(DipVariant) board = boards_load(NULL, name, NULL);
    DipPosition start;
    dip_position_start(&start, board);
    g_autoptr(BoardShape) shape = board_shape_of(&start);
    for (int at = 0; at < board->province_count; at++)
        for (int other = 0; other < board->province_count; other++)
            g_assert_cmpint(holds(shape->outlines[other], shape->units[at]), ==, at == other);

    g_autoptr(Templates) templates = templates_new(NULL);
    g_autoptr(GBytes) file = picture_of_position(templates, NULL, &start, PICTURE_BOARD_SVG, NULL);
    g_autofree char *svg = g_strndup(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    g_autofree char *size =
        g_strdup_printf("width=\"%d\" height=\"%d\"", shape->width, shape->height);
    assert_has(svg, size);
    g_assert_null(strstr(svg, "Spring"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/board-shape/map", "standard", test_shape_fits_picture);
    g_test_add_data_func("/board-shape/islands", "ancient_med", test_shape_fits_picture);
    g_test_add_data_func("/board-shape/diagram", "pure", test_shape_fits_picture);
    return g_test_run();
}
