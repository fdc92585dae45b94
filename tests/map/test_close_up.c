/* A power's own region of a large board. */
#include "judge/base/boards.h"
#include "judge/report/map/close_up.h"
#include "judge/report/map/picture.h"
#include "tests/support/program.h"

static bool holds(Frame frame, Point at)
{
    return at.x > frame.corner.x && at.x < frame.corner.x + frame.size.x && at.y > frame.corner.y &&
           at.y < frame.corner.y + frame.size.y;
}

static void test_every_power_sees_its_start(const void *name)
{
    g_autoptr(DipVariant) board = boards_load(NULL, name, NULL);
    g_assert_true(picture_needs_close_up(board));
    DipPosition start;
    dip_position_start(&start, board);
    g_auto(Scene) scene = {.position = &start};
    scene_lay_out(&scene);
    for (int i = 0; i < board->unit_count; i++) {
        Frame frame = close_up_frame(&scene, board->units[i].power);
        g_assert_true(holds(frame, scene.layout->units[board->units[i].spot]));
        g_assert_cmpfloat(frame.size.x, <, 0.6 * scene.layout->width);
        g_assert_cmpfloat(frame.corner.x + frame.size.x, <=, scene.layout->width);
        g_assert_cmpfloat(frame.corner.y + frame.size.y, <=, scene.layout->height);
    }
}

static void test_a_scattered_power_sees_its_main_body(void)
{
    g_autoptr(DipVariant) board = boards_load(NULL, "youngstown", NULL);
    DipPosition position;
    g_assert_true(dip_position_parse(board,
                                     "position S1901M\nunits England: F lon, A pek, A han, A can\n"
                                     "centers England: lon edi\n",
                                     &position, NULL));
    g_auto(Scene) scene = {.position = &position};
    scene_lay_out(&scene);
    Frame frame = close_up_frame(&scene, dip_find_power(board, "England"));
    g_assert_true(holds(frame, scene.layout->units[dip_find_spot(board, "han")]));
    g_assert_false(holds(frame, scene.layout->units[dip_find_spot(board, "lon")]));
}

static void test_each_power_has_its_own_picture(void)
{
    g_autoptr(Templates) templates = templates_new(NULL);
    g_autofree char *board = boards_text(NULL, "empire", NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) peru = picture_close_up(templates, board, "game elm", "Peru", NULL);
    g_autoptr(GBytes) texas = picture_close_up(templates, board, "game elm", "Texas", NULL);
    g_assert_false(g_bytes_equal(peru, texas));
    g_assert_cmpuint(g_bytes_get_size(texas), <, 200000);
    g_assert_null(picture_close_up(templates, board, "game elm", "Atlantis", &error));
    assert_has(error->message, "no power 'Atlantis'");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/close-up/start/empire", "empire", test_every_power_sees_its_start);
    g_test_add_data_func("/close-up/start/modern", "modern", test_every_power_sees_its_start);
    g_test_add_func("/close-up/scattered", test_a_scattered_power_sees_its_main_body);
    g_test_add_func("/close-up/picture", test_each_power_has_its_own_picture);
    return g_test_run();
}
