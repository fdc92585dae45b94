/* Variant files and records, through `judge variants` and `judge adjudicate`. */
#include "adjudicator/diplomacy/advance.h"
#include "judge/base/boards.h"
#include "judge/base/error.h"
#include "tests/support/program.h"

static const char duel[] = "variant duel\n"
                           "start S0001M\n"
                           "power N North: Northern\n"
                           "  units F top\n"
                           "  centers top\n"
                           "power S South: Southern\n"
                           "  units A low\n"
                           "  centers low\n"
                           "land top: Top Town\n"
                           "  center\n"
                           "  army low\n"
                           "  fleet bay\n"
                           "land low: Lowlands\n"
                           "  center\n"
                           "  army top\n"
                           "sea bay: The Bay\n"
                           "  fleet top\n";

static Run *run_with_board(const char *board, const char *input, const char *arguments)
{
    g_autoptr(Scratch) home = scratch_new();
    g_free(scratch_write(home, "variants/Duel.variant", board));
    return run_program(home, NULL, input, arguments);
}

static void test_a_keeper_adds_a_board(void)
{
    g_autoptr(Run) list = run_with_board(duel, NULL, "variants");
    g_assert_cmpint(list->status, ==, EX_OK);
    assert_has(list->out, "\nduel ");
    assert_has(list->out, "Allan Calhamer");
    g_autoptr(Run) game = run_with_board(duel, "variant DUEL\norders F0001M\n", "adjudicate");
    assert_has(game->err, "line 2: these orders are for F0001M, but the game is at S0001M");
    g_autoptr(Run) won = run_with_board(
        duel, "variant DUEL\norders S0001M\norders F0001M\nN: top - the bay\nS: low - top\n",
        "adjudicate");
    assert_has(won->out, "result solo South\n");
}

static void test_a_keeper_overrides_a_board(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_autoptr(Run) file = run_program(home, NULL, NULL, "variants Pure");
    g_autofree char *changed = g_strconcat(file->out, "win 7\n", NULL);
    g_free(scratch_write(home, "variants/pure.variant", changed));
    g_autoptr(DipVariant) variant = boards_load(home, "pure", NULL);
    g_assert_cmpint(variant->rules.centers_to_win, ==, 7);
}

static void test_faulty_boards(void)
{
    const char *const faults[][3] = {
        {"army low", "army lwo", "line 11: unknown neighbor 'lwo'; did you mean Lowlands?"},
        {"  army top\n", "", "line 11: one-way link from top to low; add top to the army line"},
        {"  army top", "  weak top", "line 15: one-way link from low to top"},
        {"  fleet top", "  also LOW", "line 17: clashing abbreviation: 'LOW' already means Lowl"},
        {"army low", "army low bay", "line 11: an army cannot be in bay"},
        {"army low", "army low low", "line 11: the neighbor low is listed twice"},
        {"fleet bay", "fleet/nc bay", "line 17: top has separate coasts; name one, as in top/nc"},
        {"A low", "F low", "line 7: a fleet cannot be in Lowlands"},
        {"centers low", "centers top", "line 8: Top Town already belongs to North"},
        {"power S", "power m", "line 6: M means the master"},
        {"power S South", "power S n", "line 6: 'n' would be read as a letter"},
        {"power S", "power n", "line 6: clashing letter"},
        {"  center\n  army top", "  centre", "line 14: unknown keyword 'centre'; did you mean"},
        {"start S0001M", "center", "line 2: 'center' belongs under a 'land' or 'sea' line"},
        {"start S0001M", "start S0001M\nwin 3", "line 3: nobody could win"},
        {"start S0001M", "start S5001M", "line 2: a board starts in the year 5000 at the latest"},
        {"start S0001M", "", "add 'start S1901M'"},
        {"variant duel", "variant other", "change that line to 'variant duel'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GString) board = g_string_new(duel);
        g_string_replace(board, faults[i][0], faults[i][1], 1);
        g_autoptr(Run) run = run_with_board(board->str, NULL, "variants");
        g_assert_cmpint(run->status, ==, EX_DATAERR);
        assert_has(run->err, "Duel.variant");
        assert_has(run->err, faults[i][2]);
        assert_has(run->out, "youngstown");
    }
}

static const char letters[] = "ABCDEFGHIJKLNOPQRSTUVWXYZ0123456789";
enum { MOST_POWERS = sizeof letters - 1 };

static char *largest_board(int provinces)
{
    GString *text = g_string_new("variant ring\nstart S1901M\n");
    for (int i = 0; i < MOST_POWERS; i++)
        g_string_append_printf(text, "power %c P%d\nunits A x%d\n", letters[i], i, i);
    for (int i = 0; i < provinces; i++)
        g_string_append_printf(text, "land x%d: Place %d\ncenter\narmy x%d x%d\n", i, i,
                               (i + 1) % provinces, (i + provinces - 1) % provinces);
    return g_string_free(text, false);
}

static void test_the_largest_board(void)
{
    g_autofree char *too_large = largest_board(DIP_MAX_PROVINCES + 1);
    g_assert_null(dip_variant_parse(too_large, NULL));
    g_autofree char *text = largest_board(DIP_MAX_PROVINCES);
    g_autoptr(DipVariant) variant = dip_variant_parse(text, NULL);
    DipPosition before, after;
    dip_position_start(&before, variant);
    DipOrder orders[DIP_MAX_PROVINCES];
    for (int i = 0; i < DIP_MAX_PROVINCES; i++) {
        orders[i] = (DipOrder){.kind = DIP_MOVE,
                               .unit = {(DipSpot)i, (DipPower)(i % MOST_POWERS), DIP_ARMY},
                               .to = (DipSpot)((i + 1) % DIP_MAX_PROVINCES)};
        dip_position_put(&before, orders[i].unit);
    }
    dip_advance(&before, orders, DIP_MAX_PROVINCES, &after, NULL);
    for (int i = 0; i < DIP_MAX_PROVINCES; i++)
        g_assert_cmpint(after.cells[orders[i].to].unit.power, ==, i % MOST_POWERS);
}

static void test_minor_victory(void)
{
    g_autoptr(DipVariant) variant = boards_load(NULL, "minorpower", NULL);
    DipPosition position;
    g_assert_true(dip_position_parse(variant,
                                     "position S1905M\ncenters Serbia: ser gre bul rum bud tri\n"
                                     "centers France: par bre mar spa por bel\n",
                                     &position, NULL));
    g_assert_cmphex(dip_minor_winners(&position), ==,
                    DIP_POWER_BIT(dip_find_power(variant, "Serbia")));
    position.rules.minor_victory = 0;
    g_assert_cmphex(dip_minor_winners(&position), ==, 0);
}

static Run *adjudicate(const char *record)
{
    return run_with_board(duel, record, "adjudicate");
}

static void test_a_record_reads_counts_and_lists(void)
{
    g_autoptr(Run) run = adjudicate("position F1901B\nunits Russia: A fin\norders F1901B\n"
                                    "Russia: waive 2\nRussia: build A mos\nRussia: build A war\n"
                                    "France: build armies in par and mar");
    assert_has(run->out, "units Russia: A fin, A mos\n");
    assert_has(run->out, "units France: A mar, A par\n");
}

static void test_untidy_records_read_like_tidy_ones(void)
{
    g_autoptr(Run) tidy = adjudicate("player France: Ann\norders S1901M\nFrance: A par - bur\n"
                                     "France: A mar S A par - bur\nresult draw England France\n");
    g_autoptr(Run) untidy =
        adjudicate("\xef\xbb\xbfPLAYER france :Ann\r\n\tOrders:\u00a0 Spring 1901 Movement \r\n"
                   "FRENCH : par\u2014bur mar s par-bur; # both\r\nResult Draw F, E");
    assert_has(tidy->out, "position F1901M\n");
    assert_has(tidy->out, "result draw England France\n");
    g_assert_cmpstr(untidy->out, ==, tidy->out);
}

static void test_ignored_and_pending_orders(void)
{
    g_autoptr(Run) run = adjudicate("#! centers 20\norders S1901M\nFrance: A par - mun\n"
                                    "pending F1901M\nFrance: par-pic\n");
    assert_has(run->out, "# 'A par - mun' from France is ignored: the unit in Paris cannot reach");
    g_assert_true(
        g_str_has_suffix(run->out, "#! centers 20\npending F1901M\nFrance: A par - pic\n"));
}

static void test_report(void)
{
    g_autoptr(Run) run =
        run_with_board(duel, "orders S1901M\nF: par-bur\nG: mun-bur\n", "adjudicate --report");
    assert_has(run->out, "France: Army Paris -> Burgundy. (*bounce*)\n");
}

static void test_faulty_records(void)
{
    const char *const faults[][2] = {
        {"# nothing\n", "there is no record"},
        {"variant mars\n", "line 1: there is no variant 'mars'; there are 1898, "},
        {"\norders S1901\n", "line 2: 'S1901' is not a phase"},
        {"orders S1901M\nPrussia: ber H\n", "line 2: there is no power 'Prussia'"},
        {"orders S1901M\nFrance: A pra H\n", "line 2: cannot read the order 'A pra H'"},
        {"orders S1901M\nA par H\n", "line 2: expected a power and a colon"},
        {"orders S1901M\norders S1901M\n", "line 2: these orders are for S1901M"},
        {"France: A par H\n", "line 1: cannot read 'France: A par H'"},
        {"units France: A par\n", "line 1: 'units' belongs under"},
        {"position S1901M\nunits France: F spa\n", "line 2: the fleet in Spain needs a coast"},
        {"position S1901M\nunits France: A par, A par\n", "line 2: Paris already holds a unit"},
        {"position S1901M\ncenters France: bur\n", "line 2: Burgundy is not a supply center"},
        {"position S1901M\ndislodged France: A par\n", "line 2: only a retreat phase"},
        {"position F9999B\norders F9999B\n", "line 2: the game has run past 9999"},
        {"result solo France Italy\n", "line 1: a result is"},
        {"result solo France\norders S1901M\n", "line 2: no orders can follow"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(Run) run = adjudicate(faults[i][0]);
        g_assert_cmpint(run->status, ==, EX_DATAERR);
        assert_has(run->err, faults[i][1]);
    }
    g_autoptr(Run) missing = run_with_board(duel, NULL, "adjudicate no-such-file");
    g_assert_cmpint(missing->status, ==, EX_NOINPUT);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/boards/added", test_a_keeper_adds_a_board);
    g_test_add_func("/boards/overridden", test_a_keeper_overrides_a_board);
    g_test_add_func("/boards/faulty", test_faulty_boards);
    g_test_add_func("/boards/largest", test_the_largest_board);
    g_test_add_func("/boards/minor-victory", test_minor_victory);
    g_test_add_func("/records/untidy", test_untidy_records_read_like_tidy_ones);
    g_test_add_func("/records/ignored-and-pending", test_ignored_and_pending_orders);
    g_test_add_func("/records/report", test_report);
    g_test_add_func("/records/faulty", test_faulty_records);
    g_test_add_func("/records/counts", test_a_record_reads_counts_and_lists);
    return g_test_run();
}
