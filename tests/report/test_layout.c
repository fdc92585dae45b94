/* Reports laid out as HTML, and the table of counts over several blocks. */
#include "judge/base/boards.h"
#include "judge/report/chart.h"
#include "judge/report/reflow.h"
#include "tests/support/program.h"

static void test_reflow(void)
{
    g_autoptr(Templates) templates = templates_new(NULL);
    g_autofree char *html =
        reflow_as_html(templates, "\n:: Judge: TEST\n:: Deadline: soon\n\n"
                                  "Retreat results for Fall of 1901.  (elm.003)\n\n"
                                  "Austria:      Army  Galicia -> Vienna (*bounce, destroyed*).\n"
                                  "Unowned:   Belgium, <Bulgaria>,\n           Serbia.\n\n\n"
                                  "It was kept\nout.\nIt was dislodged.");
    assert_has(html, "<div><b>::</b> Judge: TEST</div>\n<div><b>::</b> Deadline: soon</div>");
    assert_has(html, "bold\">\n<div>Retreat results for Fall of 1901. (elm.003)</div>");
    assert_has(html, "<b>Austria:</b> Army Galicia <span");
    assert_has(html, "-&gt;</span> Vienna <b><i>(*bounce, destroyed*).</i>");
    assert_has(html, "<b>Unowned:</b> Belgium, &lt;Bulgaria&gt;, Serbia.</div>");
    assert_has(html, "<div>It was kept out.</div>\n<div>It was dislodged.</div>");
}

static void test_a_block_lists_only_its_own_players(void)
{
    g_autoptr(DipVariant) board = boards_load(NULL, "pure", NULL);
    g_autoptr(DipRecord) record = dip_record_new("long", board, NULL);
    while (dip_record_last(record)->position.phase.year < 1923)
        dip_record_play(record);
    const ChartPlayer players[] = {{0, 1901, "ann"}, {0, 1912, "bob"}, {0, 1924, "cy"}};
    g_autoptr(Templates) templates = templates_new(NULL);
    g_autoptr(Page) page = page_new(templates);
    chart_counts(record, players, G_N_ELEMENTS(players), page);
    assert_has(page->text->str, "Austria     1   1   1   1   1   1   1   1   1   1   ann\nIndex:");
    assert_has(page->text->str, "Austria     1   1 \\                                 ann\n"
                                "                    1   1   1   1   1   1   1   1   bob\nIndex:");
    assert_has(page->text->str, "Player\n"
                                "Austria     1   1   1 \\                             bob\n"
                                "                                                    cy\nIndex:");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/layout/reflow", test_reflow);
    g_test_add_func("/layout/counts", test_a_block_lists_only_its_own_players);
    return g_test_run();
}
