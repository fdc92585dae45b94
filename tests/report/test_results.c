/* The classic report lines, to the letter. */
#include "judge/base/boards.h"
#include "judge/report/results.h"
#include "tests/support/program.h"

static char *report_of(const char *record)
{
    g_autoptr(Run) run = run_program(NULL, NULL, record, "adjudicate --report");
    g_assert_cmpstr(run->err, ==, "");
    return g_steal_pointer(&run->out);
}

static void test_start(void)
{
    g_autofree char *report = report_of("variant standard\n");
    assert_has(report, "Starting position for Spring of 1901.\n\nAustria: Army  Budapest.\n"
                       "Austria: Fleet Trieste.\nAustria: Army  Vienna.\n\nEngland: ");
    assert_has(report, "\nRussia:  Fleet St Petersburg (south coast).\n");
}

static void test_movement(void)
{
    g_autofree char *report = report_of("game elm\nposition S1903M\n"
                                        "units England: A yor, F nth, F lon\n"
                                        "units France: A pic, A bur\n"
                                        "units Germany: A hol, A ruh, A kie\n"
                                        "orders S1903M\n"
                                        "England: A yor - bel\nEngland: F nth C A yor - bel\n"
                                        "France: A pic S A yor - bel\nFrance: A bur S A pic - bel\n"
                                        "Germany: A hol - bel\nGermany: A ruh S A hol - bel\n"
                                        "Germany: A kie H\n");
    assert_has(report, "Movement results for Spring of 1903. (elm.001)\n\n"
                       "England: Fleet London, No Order Processed.\n"
                       "England: Fleet North Sea CONVOY Army Yorkshire -> Belgium.\n"
                       "England: Army Yorkshire -> North Sea -> Belgium. (*bounce*)\n\n"
                       "France: Army Burgundy SUPPORT Army Picardy -> Belgium. (*void*)\n"
                       "France: Army Picardy SUPPORT English Army Yorkshire -> Belgium.\n\n"
                       "Germany: Army Holland -> Belgium. (*bounce*)\n"
                       "Germany: Army Kiel HOLD.\n"
                       "Germany: Army Ruhr SUPPORT Army Holland -> Belgium.\n\n"
                       "The next phase of 'elm' will be Movement for Fall of 1903.\n");
    assert_has(report, "with strength 2 against 2.");
}

static void test_dislodgements_and_retreats(void)
{
    g_autofree char *report =
        report_of("game elm\nposition S1903M\n"
                  "units England: F nth, A lon\nunits France: F eng, F bel, A spa, F mao\n"
                  "units Italy: A por\nunits Austria: A sil\nunits Russia: A war, A pru\n"
                  "orders S1903M\n"
                  "England: F nth C A lon - nwy\nEngland: A lon - nwy\n"
                  "France: F eng - nth\nFrance: F bel S F eng - nth\n"
                  "France: A spa - por\nFrance: F mao S A spa - por\n"
                  "Austria: A sil - war\nRussia: A war - sil\nRussia: A pru S A war - sil\n"
                  "orders S1903R\nEngland: F nth - ska\n");
    assert_has(report, "England: Army London -> North Sea -> Norway. (*no convoy*)\n");
    assert_has(report, "Austria: Army Silesia -> Warsaw. (*bounce, dislodged*)\n");
    assert_has(report, "Italy: Army Portugal, No Order Processed. (*dislodged*)\n");
    assert_has(report,
               "\n\n\nThe following units were dislodged:\n\n"
               "The Austrian Army in Silesia can retreat to Berlin or Bohemia or Galicia or\n"
               "Munich.\nThe English Fleet in the North Sea can retreat to Denmark or");
    assert_has(report, "\nThe Italian Army in Portugal with no valid retreats was destroyed.\n");
    assert_has(report, "Retreat results for Spring of 1903.  (elm.002)\n\n"
                       "Austria:                  Army  Silesia, No Order Processed (DISBAND).\n"
                       "England:                  Fleet North Sea -> Skagerrak.\n");
}

static void test_centers_and_adjustments(void)
{
    g_autofree char *report = report_of(
        "game elm\nposition F1903M\nunits France: A par, F eng\nunits Italy: A pie, A rom\n"
        "units Russia: A mos\ncenters France: par\ncenters Italy: rom\n"
        "centers Russia: mos stp sev war nwy swe\norders F1903M\n"
        "orders F1903B\nFrance: remove F eng\nRussia: build F stp/nc\nRussia: waive\n");
    assert_has(report, "Ownership of supply centers:\n\nFrance:    Paris.\nItaly:     Rome.\n"
                       "Russia:    Moscow, Norway, Sevastopol, St Petersburg, Sweden, Warsaw.\n"
                       "Unowned:   Ankara, Belgium, Berlin, Brest, Budapest, Bulgaria, "
                       "Constantinople,\n           Denmark, ");
    assert_has(report, "\n\nFrance:    1 Supply center,   2 Units:  Removes  1 unit.\n");
    assert_has(report, "\nRussia:    6 Supply centers,  1 Unit:   Builds   5 units.\n");
    assert_has(report, "Adjustment results for Winter of 1903.  (elm.002)\n\n"
                       "France:                   Removes the fleet in the English Channel.\n"
                       "Russia:                   Builds a fleet in St Petersburg (north coast).\n"
                       "Russia:                   Build waived.\n"
                       "Italy:                    Defaults, removing the army in Piedmont.\n");
    assert_has(report, "Russia:                   1 build pending.\n");
    assert_has(report, "Russia:                   2 unusable builds waived.\n");
}

static void test_victory(void)
{
    g_autofree char *report =
        report_of("position F1910M\nunits Russia: A tun\ncenters Russia: mos stp sev war nwy swe "
                  "den kie ber mun vie bud rum bul con ank smy\norders F1910M\n");
    assert_has(report,
               "Russia:   18 Supply centers,  1 Unit:   Builds  17 units.  (* VICTORY!! *)\n");
    assert_has(report, "\nThe game is over.\n");
}

static void assert_fits(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), >, 1);
    for (char **line = lines; *line; line++)
        g_assert_cmpint(g_utf8_strlen(*line, -1), <=, 79);
}

static void test_every_board_fits_the_columns(void)
{
    g_autoptr(Templates) templates = templates_new(NULL);
    g_auto(GStrv) names = boards_names(NULL);
    for (char **name = names; *name; name++) {
        g_autoptr(DipVariant) variant = boards_load(NULL, *name, NULL);
        g_autoptr(Page) page = page_new(templates);
        DipPosition position;
        dip_position_start(&position, variant);
        report_status(page, &(Occasion){"elm", 1, .in_disorder = 1}, &position);
        assert_fits(page->text->str);
        assert_has(page->text->str, "(* CD *)\n");
    }
}

static void test_every_refusal_has_a_sentence(void)
{
    g_autoptr(Templates) templates = templates_new(NULL);
    g_autoptr(DipVariant) variant = boards_load(NULL, "standard", NULL);
    DipPosition position;
    dip_position_start(&position, variant);
    for (DipRefusalCode code = DIP_ACCEPTED + 1; code < DIP_REFUSAL_CODES; code++) {
        g_autoptr(Page) page = page_new(templates);
        report_refusal(page, &position, &(DipRefusal){code, 1, 2, 3, "word", NULL});
        assert_fits(page->text->str);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/results/start", test_start);
    g_test_add_func("/results/movement", test_movement);
    g_test_add_func("/results/retreats", test_dislodgements_and_retreats);
    g_test_add_func("/results/adjustments", test_centers_and_adjustments);
    g_test_add_func("/results/victory", test_victory);
    g_test_add_func("/results/columns", test_every_board_fits_the_columns);
    g_test_add_func("/results/refusals", test_every_refusal_has_a_sentence);
    return g_test_run();
}
