#include "tests/support/program.h"

#include <sysexits.h>

static const char island_map[] = "# A small island.\n"
                                 "Alder,      A ald\n"
                                 "Birch Cape, B bir cape\n"
                                 "Cedar,      x ced cape\n"
                                 "Crag,       l cra\n"
                                 "Ice Sound,  v ice\n"
                                 "Warm Bay,   w war bay\n"
                                 "-1\n"
                                 "ald-mv: bir ced/mx\n"
                                 "ald-xc: ice bir/nc\n"
                                 "bir-mv: ald ced\n"
                                 "bir-nc: ald ice\n"
                                 "bir-sc: ced war\n"
                                 "ced-mv: bir ald/mx\n"
                                 "ced-xc: bir/sc bay\n"
                                 "cra-mv: cra\n"
                                 "ice-xc: ald bir war war\n"
                                 "war-xc: bir/sc ced ice\n"
                                 "-1\n"
                                 "Center order for summary report:\n  ald bir ced\n-1\n";
static const char island_seed[] = "S1801M\nB: F Birch Cape/sc\nA: A Alder\n-1 comment\n-1\n";

static Run *import(const char *home, const char *map, const char *seed, const char *options)
{
    g_autofree char *map_path = scratch_write(home, "map.isle", map);
    g_autofree char *seed_path = scratch_write(home, "seed.isle", seed);
    g_autofree char *line =
        g_strdup_printf("import variant Isle '%s' '%s' %s", map_path, seed_path, options);
    return run_program(home, NULL, NULL, line);
}

static char *play(const char *home, const char *orders)
{
    g_autofree char *record = g_strconcat("variant isle\n", orders, NULL);
    g_autoptr(Run) run = run_program(home, NULL, record, "adjudicate");
    g_assert_cmpstr(run->err, ==, "");
    return g_steal_pointer(&run->out);
}

static void test_board_plays(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_autoptr(Run) run = import(home, island_map, island_seed, "--power 'a=High Alder:Aldish'");
    g_assert_cmpint(run->status, ==, EX_OK);
    assert_has(run->err, "line 4: clashing abbreviation: 'cape' means Birch Cape");
    g_autofree char *game = play(home, "orders S1801M\nB: F cape - bay\nAldish: A ald - ced\n"
                                       "orders F1801M\nB: F war - ice\nA: A ald - Crag\n");
    assert_has(game, "position S1801M\nunits B: F bir/sc\nunits High-Alder: A ald\n"
                     "centers B: bir\ncenters High-Alder: ald\n");
    assert_has(game, "position F1801M\nunits B: F war\nunits High-Alder: A ald\n");
    assert_has(game, "position S1802M\nunits B: F war\n");
    assert_has(game, "Crag is impassable");
}

static void test_line_of_owners(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_autoptr(Run) run = import(home, island_map, "F1800B\n-1\n.BA...\n-1\n", "--win 3");
    g_assert_cmpint(run->status, ==, EX_OK);
    g_autofree char *game = play(home, "orders F1800B\nA: build A ced\nB: build A bir\n");
    assert_has(game, "position S1801M\nunits B: A bir\ncenters A: ced\ncenters B: bir\n");
}

static void test_faults_name_line_and_cause(void)
{
    static const char *const cases[][3] = {
        {"bir-mv: ald ced", "bir-mv: ald oak", "map.isle: line 11: unknown neighbor 'oak'"},
        {"bir-mv: ald ced", "bir-mv: ald", "map.isle: line 14: one-way link from ced to bir"},
        {"x ced", "x ald", "map.isle: line 4: clashing abbreviation: 'ald' already means Alder"},
        {"Cedar,  ", "Cedar  ", "map.isle: line 4: a province is"},
        {"ald-xc", "ald-zz", "map.isle: line 10: links are"},
        {"# A small island.", "# Machiavelli\nPisa, ?", "seems to be a board for Machiavelli"},
        {"S1801M", "Soon", "seed.isle: line 1: a seed begins with its first phase"},
        {"A Alder", "A Elm", "seed.isle: line 3: the map has no province 'Elm'"},
        {"Cape/sc", "Cape", "seed.isle: line 2: "},
        {"A: A Alder", "A: G Alder", "is a board for Machiavelli"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Scratch) home = scratch_new();
        g_autoptr(GString) map = g_string_new(island_map);
        g_autoptr(GString) seed = g_string_new(island_seed);
        g_string_replace(map, cases[i][0], cases[i][1], 1);
        g_string_replace(seed, cases[i][0], cases[i][1], 1);
        g_autoptr(Run) run = import(home, map->str, seed->str, "");
        assert_has(run->err, cases[i][2]);
        g_assert_cmpint(run->status, ==, EX_DATAERR);
        g_autoptr(Run) list = run_program(home, NULL, NULL, "variants");
        assert_lacks(list->out, "isle");
    }
}

static void test_an_earlier_file_is_kept(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_autoptr(Run) first = import(home, island_map, island_seed, "");
    g_autoptr(Run) second = import(home, island_map, island_seed, "--power A=Ash");
    assert_has(second->err, "--force");
    g_autoptr(Run) forced = import(home, island_map, island_seed, "--power A=Ash --force");
    g_autofree char *game = play(home, "");
    assert_has(game, "units Ash: A ald");
}

static char *island_with(const char *from, const char *to)
{
    GString *map = g_string_new(island_map);
    g_assert_cmpuint(g_string_replace(map, from, to, 1), ==, 1);
    return g_string_free(map, FALSE);
}

static void test_a_missing_colon_and_a_short_line_of_owners(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_autofree char *map = island_with("ald-xc:", "ald-xc");
    g_autoptr(Run) run = import(home, map, "S1801M\nA: A Alder\n-1\nA\n-1\n", "");
    assert_has(run->err, "stops before Birch Cape");
    g_autofree char *game = play(home, "");
    assert_has(game, "centers A: ald\n");
    assert_lacks(game, "centers B");
}

static void test_land_convoys_only_if_asked(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_autofree char *map = island_with("B bir", "Bw bir");
    g_autofree char *path = g_build_filename(home, "variants", "isle.variant", NULL);
    for (int asked = 0; asked <= 1; asked++) {
        g_autoptr(Run) run = import(home, map, island_seed, asked ? "--duality --force" : "");
        g_autofree char *text = NULL;
        g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
        g_assert_cmpint(count_of(text, "convoys"), ==, asked);
    }
}

static void test_one_way_links_are_mended_if_asked(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_autofree char *map = island_with("bir-mv: ald ced", "bir-mv: ald");
    const char *orders = "position S1801M\nunits B: A bir\norders S1801M\nB: A bir - ced\n";
    g_autoptr(Run) both = import(home, map, island_seed, "--one-way both");
    g_autofree char *joined = play(home, orders);
    assert_has(joined, "units B: A ced");
    g_autoptr(Run) drop = import(home, map, island_seed, "--one-way drop --force");
    g_autofree char *parted = play(home, orders);
    assert_lacks(parted, "units B: A ced");
}

static void test_a_built_in_board_is_kept(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_autofree char *map = scratch_write(home, "map", island_map);
    g_autofree char *seed = scratch_write(home, "seed", island_seed);
    g_autofree char *line = g_strdup_printf("import variant Standard '%s' '%s'", map, seed);
    g_autoptr(Run) refused = run_program(home, NULL, NULL, line);
    assert_has(refused->err, "is a built-in board");
    g_autofree char *forcing = g_strconcat(line, " --force", NULL);
    g_autoptr(Run) forced = run_program(home, NULL, NULL, forcing);
    g_assert_cmpint(forced->status, ==, EX_OK);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/import-variant/plays", test_board_plays);
    g_test_add_func("/import-variant/owners", test_line_of_owners);
    g_test_add_func("/import-variant/faults", test_faults_name_line_and_cause);
    g_test_add_func("/import-variant/kept", test_an_earlier_file_is_kept);
    g_test_add_func("/import-variant/slips", test_a_missing_colon_and_a_short_line_of_owners);
    g_test_add_func("/import-variant/duality", test_land_convoys_only_if_asked);
    g_test_add_func("/import-variant/one-way", test_one_way_links_are_mended_if_asked);
    g_test_add_func("/import-variant/built-in", test_a_built_in_board_is_kept);
    return g_test_run();
}
