/* The built-in maps and the generated diagrams, measured against their boards. */
#include "judge/base/boards.h"
#include "judge/report/map/geography.h"
#include "judge/report/map/springs.h"
#include "tests/support/program.h"
#include <stdlib.h>

static DipVariant *load(const char *name)
{
    DipVariant *board = boards_load(NULL, name, NULL);
    g_assert_nonnull(board);
    return board;
}

static Point line_point(const Line *line, guint index)
{
    return g_array_index(line->points, Point, index);
}

/* The region under a point, by counting the crossings of each one's outline. */
static const Region *region_at(const Geography *map, Point at)
{
    at.y += 0.1; /* between the grid lines that corners lie on */
    for (guint r = 0; r < map->regions->len; r++) {
        const Region *region = map->regions->pdata[r];
        bool inside = false;
        for (guint l = 0; l < region->outline->len; l++) {
            int number = abs(g_array_index(region->outline, int, l));
            const Line *line = number ? map->lines->pdata[number - 1] : NULL;
            for (guint i = 1; line && i < line->points->len; i++) {
                Point a = line_point(line, i - 1);
                Point b = line_point(line, i);
                if ((a.y > at.y) != (b.y > at.y))
                    inside ^= point_between(a, b, (at.y - a.y) / (b.y - a.y)).x > at.x;
            }
        }
        if (inside)
            return region;
    }
    g_assert_not_reached();
}

static double border_length(const Geography *map, int a, int b)
{
    double length = 0;
    for (guint l = 0; l < map->lines->len; l++) {
        const Line *line = map->lines->pdata[l];
        int one = line->sides[0]->province;
        int other = line->sides[1] ? line->sides[1]->province : DIP_NONE;
        if ((one == a && other == b) || (one == b && other == a))
            for (guint i = 1; i < line->points->len; i++)
                length += point_distance(line_point(line, i - 1), line_point(line, i));
    }
    return length;
}

/* The only neighbors that need not touch, in the alphabet's order. */
static bool is_exception(const DipVariant *board, int a, int b)
{
    static const char *const straits[] = {"den swe", "cor naf", "nap sic", "mau sag",
                                          "cor sad", "nea sic", "ale sii", "aus lib",
                                          "got mes", "mic upe", "nun ung", NULL};
    const char *one = board->provinces[a].abbreviation;
    const char *other = board->provinces[b].abbreviation;
    g_autofree char *pair = g_strjoin(" ", one, other, NULL);
    return g_strv_contains(straits, pair) ||
           (g_str_has_prefix(one, "ob") && g_str_has_prefix(other, "ob"));
}

static void check_touching(const DipVariant *board, const Geography *map)
{
    enum { PLAIN_TO_SEE = 10 };
    for (int a = 0; a < board->province_count; a++)
        for (int b = 0; b < a; b++) {
            double length = border_length(map, a, b);
            bool neighbors = dip_spots_have(board->provinces[a].borders, (DipSpot)b);
            bool excused = is_exception(board, a, b) || is_exception(board, b, a);
            if (neighbors ? length < PLAIN_TO_SEE && !excused : length > 0)
                g_error("%s and %s touch for %.0f", board->spots[a].name, board->spots[b].name,
                        length);
        }
}

static DipProvince nearest_sea(const Geography *map, DipProvince land, Point from)
{
    DipProvince nearest = DIP_NONE;
    double least = INFINITY;
    for (guint l = 0; l < map->lines->len; l++) {
        const Line *line = map->lines->pdata[l];
        const Region *beyond = line->sides[line->sides[0]->province == land];
        if (!beyond || beyond->kind != REGION_SEA ||
            (line->sides[0]->province != land &&
             (!line->sides[1] || line->sides[1]->province != land)))
            continue;
        for (guint i = 0; i < line->points->len; i++)
            if (point_distance(line_point(line, i), from) < least) {
                least = point_distance(line_point(line, i), from);
                nearest = beyond->province;
            }
    }
    return nearest;
}

static void check_units_stand_right(const DipVariant *board, const Geography *map)
{
    for (int spot = 0; spot < board->spot_count; spot++) {
        const DipSpotInfo *info = &board->spots[spot];
        Point at = map->layout.units[spot];
        if (region_at(map, at)->province != info->province)
            g_error("a unit in %s stands outside it", info->name);
        if (info->coast != DIP_NO_COAST &&
            !dip_spots_have(info->moves[DIP_FLEET], nearest_sea(map, info->province, at)))
            g_error("a fleet in %s is nearer to another coast", info->name);
    }
}

typedef struct {
    const char *owner;
    Point middle, half;
} Box;

static void add_box(GArray *boxes, const Layout *layout, Box box)
{
    g_assert_true(box.middle.x >= box.half.x && box.middle.x + box.half.x <= layout->width);
    g_assert_true(box.middle.y >= box.half.y && box.middle.y + box.half.y <= layout->height);
    for (guint i = 0; i < boxes->len; i++) {
        const Box *other = &g_array_index(boxes, Box, i);
        if (fabs(box.middle.x - other->middle.x) < box.half.x + other->half.x &&
            fabs(box.middle.y - other->middle.y) < box.half.y + other->half.y)
            g_error("marks of %s and %s overlap", box.owner, other->owner);
    }
    g_array_append_val(boxes, box);
}

static void check_marks_apart(const DipVariant *board, const Layout *layout)
{
    g_autoptr(GArray) boxes = g_array_new(false, false, sizeof(Box));
    for (int spot = 0; spot < board->spot_count; spot++) {
        const char *name = board->spots[spot].name;
        add_box(boxes, layout,
                (Box){name, layout->units[spot], {UNIT_HALF_WIDTH, UNIT_HALF_HEIGHT}});
        if (spot >= board->province_count)
            continue;
        const Marks *marks = &layout->marks[spot];
        add_box(boxes, layout, (Box){name, marks->name, {NAME_HALF_WIDTH, NAME_HALF_HEIGHT}});
        if (!board->provinces[spot].sea)
            add_box(boxes, layout, (Box){name, marks->center, {CENTER_RADIUS, CENTER_RADIUS}});
    }
}

static void test_map(const void *name)
{
    g_autoptr(DipVariant) board = load(name);
    g_autoptr(GString) why_not = g_string_new(NULL);
    g_autoptr(Geography) map = geography_of(board, why_not);
    g_assert_cmpstr(why_not->str, ==, "");
    check_touching(board, map);
    check_units_stand_right(board, map);
    check_marks_apart(board, &map->layout);
}

static void test_diagram(const void *name)
{
    g_autoptr(DipVariant) board = load(name);
    g_autofree Layout *layout = g_new0(Layout, 1);
    springs_lay_out(board, layout);
    for (int a = 0; a < board->province_count; a++)
        for (int b = 0; b < a; b++) {
            g_assert_cmpfloat(point_distance(layout->units[a], layout->units[b]), >,
                              2 * NODE_RADIUS + 10);
            if (!dip_spots_have(board->provinces[a].borders, (DipSpot)b))
                continue;
            for (int c = 0; c < board->province_count; c++) {
                Point foot = point_on_segment(layout->units[a], layout->units[b], layout->units[c]);
                if (c != a && c != b && point_distance(foot, layout->units[c]) < NODE_RADIUS)
                    g_error("the line from %s to %s runs under %s", board->spots[a].name,
                            board->spots[b].name, board->spots[c].name);
            }
        }
}

static void test_diagram_has_north_up(void)
{
    static const struct {
        const char *board, *northwest, *southeast;
    } cases[] = {{"modern", "ice", "cai"}, {"ancient_med", "gau", "ale"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(DipVariant) board = load(cases[i].board);
        g_autofree Layout *layout = g_new0(Layout, 1);
        springs_lay_out(board, layout);
        Point northwest = layout->units[dip_find_province(board, cases[i].northwest)];
        Point southeast = layout->units[dip_find_province(board, cases[i].southeast)];
        g_assert_true(northwest.x < southeast.x && northwest.y < southeast.y);
    }
}

static void test_map_of_another_board_is_not_used(void)
{
    g_autofree char *text = boards_text(NULL, "milan", NULL);
    g_autoptr(GString) changed = g_string_new(text);
    g_assert_cmpuint(g_string_replace(changed, "map milan", "map europe", 1), ==, 1);
    g_autoptr(DipVariant) board = dip_variant_parse(changed->str, NULL);
    g_autoptr(GString) why_not = g_string_new(NULL);
    g_assert_null(geography_of(board, why_not));
    assert_has(why_not->str, "the board has no land pie");
}

/* A game that began before its board had a map keeps a copy of the file that names none. */
static void test_board_that_names_no_map_gets_one_that_fits(void)
{
    g_autofree char *text = boards_text(NULL, "modern", NULL);
    g_autoptr(GString) older = g_string_new(text);
    g_assert_cmpuint(g_string_replace(older, "map modern\n", "", 1), ==, 1);
    g_autoptr(DipVariant) board = dip_variant_parse(older->str, NULL);
    g_autoptr(Geography) map = geography_of(board, NULL);
    g_assert_nonnull(map);
    g_autoptr(DipVariant) pure = load("pure");
    g_assert_null(geography_of(pure, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_auto(GStrv) names = boards_names(NULL);
    for (char **name = names; *name; name++) {
        g_autoptr(DipVariant) board = load(*name);
        g_autofree char *path = g_strconcat("/geography/", *name, NULL);
        g_test_add_data_func(path, *name, board->map ? test_map : test_diagram);
    }
    g_test_add_data_func("/geography/large-diagram", "empire", test_diagram);
    g_test_add_func("/geography/older-copy", test_board_that_names_no_map_gets_one_that_fits);
    g_test_add_func("/geography/diagram-has-north-up", test_diagram_has_north_up);
    g_test_add_func("/geography/map-of-another-board", test_map_of_another_board_is_not_used);
    return g_test_run();
}
