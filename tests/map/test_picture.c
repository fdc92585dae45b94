/* Pictures, read back pixel by pixel, and `judge map`. */
#include "judge/base/boards.h"
#include "judge/base/error.h"
#include "judge/report/map/picture.h"
#include "judge/report/map/scene.h"
#include "tests/support/program.h"
#include <png.h>

enum { TITLE_HEIGHT = 76 };

#define ATTACK_ON_TRIESTE                                                                          \
    "position S1901M\nunits Austria: F tri\nunits Italy: A ven, A tyr\nunits France: F mao\n"      \
    "orders S1901M\nItaly: A ven - tri\nItaly: A tyr S A ven - tri\nFrance: F mao - spa/nc\n"

static GBytes *draw_as(PictureFormat format, const char *home, const char *variant,
                       const char *record, const char *phase)
{
    g_autoptr(Templates) templates = templates_new(home);
    g_autofree char *board = boards_text(NULL, variant, NULL);
    g_autoptr(GError) error = NULL;
    GBytes *file = picture_of_record(templates, board, record, phase, format, &error);
    g_assert_no_error(error);
    return file;
}

static GBytes *draw(const char *variant, const char *record, const char *phase)
{
    return draw_as(PICTURE_PNG, NULL, variant, record, phase);
}

/* The SVG, once it has been found to be well-formed. */
static char *svg_of(const char *home, const char *variant, const char *record, const char *phase)
{
    g_autoptr(GBytes) file = draw_as(PICTURE_SVG, home, variant, record, phase);
    char *text = g_strndup(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    const GMarkupParser ignoring = {0};
    g_autoptr(GMarkupParseContext) parser = g_markup_parse_context_new(&ignoring, 0, NULL, NULL);
    g_assert_true(g_markup_parse_context_parse(parser, text, -1, NULL));
    g_assert_true(g_markup_parse_context_end_parse(parser, NULL));
    return text;
}

static bool is_near(const uint8_t *pixel, Color color)
{
    return abs(pixel[0] - (int)(color >> 16)) + abs(pixel[1] - (int)(color >> 8 & 0xff)) +
               abs(pixel[2] - (int)(color & 0xff)) <
           24;
}

/* Counts the pixels of a color within `reach` of a spot of the standard board. */
static int count_color(GBytes *file, const char *spot, int reach, Color color)
{
    g_autoptr(DipVariant) board = boards_load(NULL, "standard", NULL);
    g_autoptr(Geography) map = geography_of(board, NULL);
    Point at = point_plus(map->layout.units[dip_find_spot(board, spot)], 0, TITLE_HEIGHT);
    png_image png = {.version = PNG_IMAGE_VERSION};
    g_assert_true(png_image_begin_read_from_memory(&png, g_bytes_get_data(file, NULL),
                                                   g_bytes_get_size(file)));
    g_assert_cmpfloat(png.width, ==, map->layout.width);
    png.format = PNG_FORMAT_RGB;
    g_autofree uint8_t *pixels = g_malloc(PNG_IMAGE_SIZE(png));
    g_assert_true(png_image_finish_read(&png, NULL, pixels, 0, NULL));
    int count = 0;
    for (int y = (int)at.y - reach; y < at.y + reach; y++)
        for (int x = (int)at.x - reach; x < at.x + reach; x++)
            count += is_near(&pixels[3 * (y * (int)png.width + x)], color);
    return count;
}

static bool shows_unit(GBytes *png, const char *power, const char *spot)
{
    g_autoptr(DipVariant) board = boards_load(NULL, "standard", NULL);
    Color colors[DIP_MAX_POWERS];
    color_powers(board, colors);
    return count_color(png, spot, 16, colors[dip_find_power(board, power)]) > 300;
}

static void test_results_show_where_units_ended(void)
{
    g_autoptr(GBytes) png = draw("standard", ATTACK_ON_TRIESTE, NULL);
    g_assert_true(shows_unit(png, "Italy", "tri"));
    g_assert_false(shows_unit(png, "Italy", "ven"));
    g_assert_true(shows_unit(png, "France", "spa/nc"));
    g_assert_false(shows_unit(png, "France", "spa/sc"));
    g_assert_cmpint(count_color(png, "tri", 60, COLOR_RETREAT), >, 100);
}

static void test_pending_orders_are_not_adjudicated(void)
{
    g_autoptr(GBytes) png =
        draw("standard", "pending S1901M\nFrance: A par - bur\nGermany: A mun - bur\n", NULL);
    g_assert_true(shows_unit(png, "France", "par"));
    g_assert_false(shows_unit(png, "France", "bur"));
    g_assert_cmpint(count_color(png, "bur", 60, COLOR_FAILURE), ==, 0);
    g_autoptr(GBytes) played =
        draw("standard", "orders S1901M\nFrance: A par - bur\nGermany: A mun - bur\n", NULL);
    g_assert_cmpint(count_color(played, "bur", 60, COLOR_FAILURE), >, 60);
}

static void test_an_earlier_phase_shows_nothing_later(void)
{
    g_autoptr(GBytes) then = draw("standard", ATTACK_ON_TRIESTE, NULL);
    g_autoptr(GBytes) now =
        draw("standard", ATTACK_ON_TRIESTE "pending S1901R\nAustria: F tri - alb\n", "s1901m");
    g_assert_true(g_bytes_equal(then, now));
}

static void test_builds_and_removals(void)
{
    g_autoptr(GBytes) png =
        draw("standard",
             "position F1901B\nunits Turkey: A con, A smy\ncenters Turkey: con\n"
             "centers France: par\norders F1901B\nFrance: build A par\nTurkey: remove A smy\n",
             NULL);
    g_assert_cmpint(count_color(png, "par", 30, COLOR_BUILD), >, 200);
    g_assert_cmpint(count_color(png, "smy", 30, COLOR_FAILURE), >, 150);
    g_assert_cmpint(count_color(png, "con", 30, COLOR_FAILURE), ==, 0);
}

/* A unit in every province that can hold one, each moving to a neighbor. */
static void test_fullest_board_is_light_enough(const void *name)
{
    g_autoptr(DipVariant) board = boards_load(NULL, name, NULL);
    g_autofree DipPosition *position = g_new(DipPosition, 1);
    dip_position_start(position, board);
    position->phase = (DipPhase){.year = 1905};
    for (int at = 0; at < board->province_count; at++)
        dip_position_put(position, (DipUnit){(DipSpot)at, (DipPower)(at % board->power_count),
                                             board->provinces[at].sea ? DIP_FLEET : DIP_ARMY});
    g_autoptr(DipRecord) record = dip_record_new("full", board, position);
    for (int at = 0; at < board->province_count; at++) {
        DipUnit unit = position->cells[at].unit;
        DipSpots moves = dip_moves(board, unit);
        if (moves.count)
            dip_record_add_order(record,
                                 &(DipOrder){DIP_MOVE, unit, .to = moves.spots[at % moves.count]});
    }
    dip_record_play(record);
    g_autoptr(Templates) templates = templates_new(NULL);
    for (PictureFormat format = PICTURE_PNG; format <= PICTURE_PDF; format++) {
        g_autoptr(GBytes) file = picture_of_game(templates, record, NULL, format, NULL);
        g_assert_cmpuint(g_bytes_get_size(file), >, format == PICTURE_PNG ? 20000 : 5000);
        g_assert_cmpuint(g_bytes_get_size(file), <, 200000);
    }
}

/* Fog has lines and colors of its own. */
static void test_foggy_board_is_light_enough(void)
{
    g_autoptr(DipVariant) board = boards_load(NULL, "youngstown", NULL);
    DipPosition position;
    dip_position_start(&position, board);
    for (int at = 0; at < board->province_count; at++)
        dip_position_hide(&position, (DipProvince)at, DIP_IN_FOG);
    g_autoptr(Templates) templates = templates_new(NULL);
    for (PictureFormat format = PICTURE_PNG; format <= PICTURE_PDF; format++) {
        g_autoptr(GBytes) file = picture_of_position(templates, NULL, &position, format, NULL);
        g_assert_cmpuint(g_bytes_get_size(file), <, 200000);
    }
}

static void test_words(void)
{
    g_autofree char *svg = svg_of(NULL, "fleet_rome", "game elm\norders S1901M\n", NULL);
    assert_has(svg, ">Spring 1901 movement: results<");
    assert_has(svg, ">elm · Fleet Rome<");
    assert_has(svg, ">Moscow<");
    assert_has(svg, ">support<");
    assert_lacks(svg, ">built<");
    g_autofree char *end = svg_of(NULL, "pure", "orders S1901M\nresult draw A E\n", "F1901M");
    assert_has(end, ">The final position<");
}

static void test_a_keeper_rewords_it(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_free(scratch_write(home, "templates/picture.txt", "@@ army\n<Armée>\x01 &\n"));
    g_autofree char *svg = svg_of(home, "pure", "game elm\n", NULL);
    assert_has(svg, ">&lt;Armée&gt; &amp;<");
    assert_has(svg, ">fleet<");
}

/* Each of 200 provinces borders 40 others. */
static void test_tangled_board_is_drawn(void)
{
    enum { COUNT = 200 };
    g_autoptr(GString) board =
        g_string_new("variant knot\nstart S1901M\nwin 2\n"
                     "power A Alpha: Alphan\n centers qaa\npower B Beta: Betan\n centers qab\n");
    for (int at = 0; at < COUNT; at++) {
        g_string_append_printf(board, "land q%c%c: Place %d\n center\n army", 'a' + at / 26,
                               'a' + at % 26, at);
        for (int step = 3; step < COUNT; step += 5) {
            int near = (at + (step < COUNT / 2 ? step : step - 1)) % COUNT;
            g_string_append_printf(board, " q%c%c", 'a' + near / 26, 'a' + near % 26);
        }
        g_string_append_c(board, '\n');
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(Templates) templates = templates_new(NULL);
    g_autoptr(GBytes) png =
        picture_of_record(templates, board->str, "game knot\n", NULL, PICTURE_PNG, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(g_bytes_get_size(png), <, 200000);
}

static void test_every_power_has_its_own_color(void)
{
    DipPowerInfo powers[DIP_MAX_POWERS];
    for (int i = 0; i < DIP_MAX_POWERS; i++)
        powers[i].name = i == 40 ? "France" : "Nowhere";
    Color colors[DIP_MAX_POWERS];
    color_powers(&(DipVariant){.powers = powers, .power_count = DIP_MAX_POWERS}, colors);
    for (int a = 0; a < DIP_MAX_POWERS; a++)
        for (int b = 0; b < a; b++)
            g_assert_cmphex(colors[a], !=, colors[b]);
}

static void test_chaos_is_told_apart(void)
{
    g_autoptr(DipVariant) board = boards_load(NULL, "chaos", NULL);
    DipPosition start;
    dip_position_start(&start, board);
    g_auto(Scene) scene = {.position = &start};
    scene_lay_out(&scene);
    for (int at = 0; at < board->province_count; at++) {
        DipProvince a = (DipProvince)at;
        if (!board->provinces[a].center)
            continue;
        Color ground = scene_ground_color(&scene, a, DIP_NONE);
        g_assert_cmpfloat(color_difference(ground, COLOR_SEA), >, 0.1);
        g_assert_cmpfloat(color_difference(ground, COLOR_LAND), >, 0.07);
        for (DipProvince b = 0; b < a; b++)
            if (board->provinces[b].center)
                g_assert_cmpfloat(color_difference(ground, scene_ground_color(&scene, b, DIP_NONE)),
                                  >, dip_spots_have(board->provinces[a].borders, b) ? 0.12 : 0.05);
    }
}

static void *draw_diagram(void *variant)
{
    return draw(variant, "position S1901M\nunits A: A vie\n", NULL);
}

static void test_threads_draw_alike(void)
{
    GThread *threads[3];
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new("map", draw_diagram, "pure");
    g_autoptr(GBytes) mine = draw_diagram("pure");
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++) {
        g_autoptr(GBytes) theirs = g_thread_join(threads[i]);
        g_assert_true(g_bytes_equal(mine, theirs));
    }
}

static void test_command_writes_each_format(void)
{
    static const char *const formats[][2] = {{"png", "\x89PNG"}, {"svg", "<?xml"}, {"PDF", "%PDF"}};
    g_autoptr(Scratch) home = scratch_new();
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autofree char *path = g_strdup_printf("%s/turn.%s", home, formats[i][0]);
        g_autofree char *arguments = g_strdup_printf("map - -o %s", path);
        g_autoptr(Run) run = run_program(home, NULL, ATTACK_ON_TRIESTE, arguments);
        g_assert_cmpstr(run->err, ==, "");
        g_assert_cmpint(run->status, ==, 0);
        g_autofree char *file = NULL;
        g_assert_true(g_file_get_contents(path, &file, NULL, NULL));
        g_assert_true(g_str_has_prefix(file, formats[i][1]));
    }
}

static void test_command_names_the_fault(void)
{
    static const struct {
        const char *record, *options, *says;
        int status;
    } cases[] = {
        {ATTACK_ON_TRIESTE, "-o %/a.jpg", ".png, .svg or .pdf", EX_USAGE},
        {ATTACK_ON_TRIESTE, "", "with -o", EX_USAGE},
        {ATTACK_ON_TRIESTE, "-o %/a.png --phase F1950M", "from S1901M to S1901R", EX_DATAERR},
        {ATTACK_ON_TRIESTE, "-o %/a.png --phase soon", "no phase \"soon\"", EX_DATAERR},
        {ATTACK_ON_TRIESTE, "-o %/gone/a.png", "cannot write", EX_NOINPUT},
        {"orders S1901M\nwhat\n", "-o %/a.png", "line 2", EX_DATAERR},
    };
    g_autoptr(Scratch) home = scratch_new();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) arguments = g_string_new("map ");
        g_string_replace(g_string_append(arguments, cases[i].options), "%", home, 1);
        g_autoptr(Run) run = run_program(home, NULL, cases[i].record, arguments->str);
        assert_has(run->err, cases[i].says);
        g_assert_cmpint(run->status, ==, cases[i].status);
    }
}

int main(int argc, char **argv)
{
    static const char *const boards[] = {"chaos",  "loeb9",  "youngstown",
                                         "empire", "modern", "pure"};
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/picture/results", test_results_show_where_units_ended);
    g_test_add_func("/picture/pending", test_pending_orders_are_not_adjudicated);
    g_test_add_func("/picture/earlier-phase", test_an_earlier_phase_shows_nothing_later);
    g_test_add_func("/picture/adjustments", test_builds_and_removals);
    g_test_add_func("/picture/foggy", test_foggy_board_is_light_enough);
    g_test_add_func("/picture/words", test_words);
    g_test_add_func("/picture/reworded", test_a_keeper_rewords_it);
    g_test_add_func("/picture/tangled", test_tangled_board_is_drawn);
    g_test_add_func("/picture/colors", test_every_power_has_its_own_color);
    g_test_add_func("/picture/chaos", test_chaos_is_told_apart);
    g_test_add_func("/picture/threads", test_threads_draw_alike);
    g_test_add_func("/picture/command/formats", test_command_writes_each_format);
    g_test_add_func("/picture/command/faults", test_command_names_the_fault);
    for (size_t i = 0; i < G_N_ELEMENTS(boards); i++) {
        g_autofree char *path = g_strconcat("/picture/fullest/", boards[i], NULL);
        g_test_add_data_func(path, boards[i], test_fullest_board_is_light_enough);
    }
    return g_test_run();
}
