/* The reasons for rulings. */
#include "judge/base/boards.h"
#include "judge/report/results.h"
#include "tests/support/program.h"

static char *reasons_for(const char *reader)
{
    g_autoptr(DipVariant) variant = boards_load(NULL, "standard", NULL);
    g_autoptr(DipRecord) record = dip_record_parse(
        variant,
        "position S1903M\nunits Austria: A vie, A tyr\nunits England: A bel\n"
        "units France: A par\nunits Germany: A mun\nunits Russia: A war\nunits Italy: A ven\n"
        "orders S1903M\nAustria: A vie - gal\nRussia: A war - gal\nAustria: A tyr - ven\n"
        "England: A bel - bur\nFrance: A par - bur\nGermany: A mun - bur\n",
        NULL);
    g_autoptr(Templates) templates = templates_new(NULL);
    g_autoptr(Page) page = page_new(templates);
    report_reasons_for(page, dip_record_step(record, 0), dip_find_power(variant, reader));
    return g_strdelimit(g_strdup(page->text->str), "\n", ' ');
}

static void test_a_bounce_names_all_its_rivals(void)
{
    g_autofree char *text = reasons_for("France");
    char *own = strstr(text, "The French Army in Paris was kept out");
    g_assert_nonnull(own);
    *strstr(own, "  ") = '\0';
    assert_has(own, "English Army in Belgium");
    assert_has(own, "German Army in Munich");
    assert_has(own, "was also ordered to Burgundy, with strength 1.");
}

static void test_the_readers_reasons_come_first(void)
{
    g_autofree char *text = reasons_for("Germany");
    const char *at = text;
    static const char *const in_order[] = {"Munich was kept", "Belgium was kept", "Paris was kept",
                                           "Tyrolia could not", "Warsaw was kept"};
    for (size_t i = 0; i < G_N_ELEMENTS(in_order); i++) {
        at = strstr(at, in_order[i]);
        g_assert_nonnull(at);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reasons/rivals", test_a_bounce_names_all_its_rivals);
    g_test_add_func("/reasons/order", test_the_readers_reasons_come_first);
    return g_test_run();
}
