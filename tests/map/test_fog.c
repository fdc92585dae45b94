/* Positions with hidden provinces, and turns as one reader saw them: their text and pictures. */
#include "judge/base/boards.h"
#include "judge/report/map/picture.h"
#include "tests/support/program.h"

static const char seen_turn[] = "seen S1901M\n"
                                "France: A bur - bel = failed, dislodged from mun\n"
                                "France: A par S pic - bur = failed, dislodged, destroyed\n"
                                "Germany: A mun - bur = succeeded\n"
                                "position S1901R\n"
                                "units Germany: A bur\n"
                                "dislodged France: A bur\n"
                                "centers France: bre\n"
                                "centers Germany: kie\n"
                                "fog ber sil\n"
                                "mist kie\n";

static char *svg_of(const char *record)
{
    g_autoptr(Templates) templates = templates_new(NULL);
    g_autofree char *board = boards_text(NULL, "standard", NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) svg = picture_of_record(templates, board, record, NULL, PICTURE_SVG, &error);
    g_assert_no_error(error);
    return g_strndup(g_bytes_get_data(svg, NULL), g_bytes_get_size(svg));
}

static void test_seen_turn_reads_back(void)
{
    g_autoptr(DipVariant) board = boards_load(NULL, "standard", NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(DipRecord) record = dip_record_parse(board, seen_turn, &error);
    g_assert_no_error(error);
    g_autoptr(GString) again = g_string_new(NULL);
    dip_record_print(again, record);
    assert_has(again->str, seen_turn);
}

static void test_faulty_seen_turns_are_refused(void)
{
    static const char *const cases[][2] = {
        {"seen S1901M\nFrance: A par H = won\nposition F1901M", "line 2: 'won' is not"},
        {"seen S1901M\nFrance: = failed\nposition F1901M", "line 2: expected an order"},
        {"seen S1901M\nFrance: A par H", "is followed by the position"},
        {"seen S1901M\nposition F1901M\nfog atlantis", "line 3: there is no province"},
    };
    g_autoptr(DipVariant) board = boards_load(NULL, "standard", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(dip_record_parse(board, cases[i][0], &error));
        assert_has(error->message, cases[i][1]);
    }
}

static void test_fog_hides_whatever_is_there(void)
{
    g_autofree char *empty = svg_of("position S1901M\ncenters France: par\nfog mun ber nth\n");
    g_autofree char *full = svg_of("position S1901M\nunits Germany: A mun\ncenters Germany: mun\n"
                                   "fog mun ber nth\nunits Italy: F nth\ncenters Italy: ber\n"
                                   "centers France: par\n");
    g_assert_true(g_str_equal(empty, full));
    assert_has(full, ">?</text>");
    assert_has(full, ">unseen</text>");
    assert_has(full, ">France </text>");
}

static void test_mist_leaves_the_counts(void)
{
    g_autofree char *svg = svg_of("position S1901M\nmist mun ber\n");
    assert_has(svg, ">Germany 3</text>");
    g_assert_null(strstr(svg, ">?</text>"));
}

static void test_seen_turn_is_drawn_as_results(void)
{
    g_autofree char *svg = svg_of(seen_turn);
    assert_has(svg, "Spring 1901 movement: results");
    assert_has(svg, "#d3141c"); /* the cross of a failed order */
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fog/seen-turn-reads-back", test_seen_turn_reads_back);
    g_test_add_func("/fog/faulty-seen-turns", test_faulty_seen_turns_are_refused);
    g_test_add_func("/fog/hides-whatever-is-there", test_fog_hides_whatever_is_there);
    g_test_add_func("/fog/mist-leaves-the-counts", test_mist_leaves_the_counts);
    g_test_add_func("/fog/seen-turn-is-drawn", test_seen_turn_is_drawn_as_results);
    return g_test_run();
}
