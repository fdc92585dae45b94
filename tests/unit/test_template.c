#include "adjudicator/chance/rng.h"
#include "judge/template/mustache.h"
#include "tests/support/program.h"

static Facts *sample_facts(void)
{
    Facts *facts = facts_new();
    facts_set(facts, "game", "alpha", "none", NULL, "tag", "<b>{{game}}", "n", DIGITS(-12), NULL);
    facts_list(facts, "empty");
    facts_set(facts_add_item(facts, "seats"), "power", "France", "late", FLAG(true), NULL);
    facts_set(facts_add_item(facts, "seats"), "power", "Italy", "late", "", "game", "own", NULL);
    return facts;
}

/* NULL on a fault. */
static char *filled(const char *text, bool html)
{
    g_autoptr(Facts) facts = sample_facts();
    GString *out = g_string_new(NULL);
    return g_string_free(out, !mustache_fill(text, facts, html, out, NULL));
}

static void test_tags(void)
{
    static const char *const cases[][2] = {
        {"{{game}} {{ n }}{{none}}", "alpha -12"},
        {"{{tag}}", "<b>{{game}}"},
        {"{{#game}}a{{/game}}{{#none}}b{{/none}}{{^none}}c{{/none}}{{^game}}d{{/game}}", "ac"},
        {"{{#seats}}{{power}}{{#late}}!{{/late}} {{game}};{{/seats}}", "France! alpha;Italy own;"},
        {"{{#empty}}{{power}}{{^late}}x{{/late}}{{/empty}}{{^empty}}no{{/empty}}", "no"},
        {"a\n  {{#seats}} \n{{power}}\n{{/seats}}\n{{! two\nlines }}\nb\n",
         "a\nFrance\nItaly\nb\n"},
        {"a {{#game}}\nb{{/game}}\n", "a \nb\n"},
        {"{{none}}\n", "\n"},
        {"{{nobody}}", NULL},
        {"{{^nobody}}{{/nobody}}", NULL},
        {"{{seats}}", NULL},
        {"{{game", NULL},
        {"{{}}", NULL},
        {"{{{game}}}", NULL},
        {"{{#game}}", NULL},
        {"{{#none}}{{/game}}{{/none}}", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = filled(cases[i][0], false);
        g_assert_cmpstr(text, ==, cases[i][1]);
    }
}

static void test_html_is_escaped(void)
{
    g_autofree char *text = filled("{{tag}} {{&tag}}", true);
    g_assert_cmpstr(text, ==, "&lt;b&gt;{{game}} <b>{{game}}");
}

static void test_any_text_can_be_left_out_if_it_can_be_filled(void)
{
    static const char *const pieces[] = {"{{#seats}}", "{{/seats}}", "{{^none}}", "{{/none}}",
                                         "{{game}}",   "{{!",        "{{",        "}}",
                                         "\n",         " ",          "x"};
    Rng rng = rng_seeded(1);
    int sound = 0;
    for (int round = 0; round < 20000; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int i = rng_below(&rng, 12); i > 0; i--)
            g_string_append(text, pieces[rng_below(&rng, G_N_ELEMENTS(pieces))]);
        g_autofree char *shown = filled(text->str, false);
        if (!shown)
            continue;
        g_autofree char *wrapped = g_strconcat("{{#empty}}", text->str, "{{/empty}}", NULL);
        g_autofree char *hidden = filled(wrapped, false);
        g_assert_cmpstr(hidden, ==, "");
        sound++;
    }
    g_assert_cmpint(sound, >, 1000);
}

static void test_keeper_overrides_part_of_a_file(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_free(
        scratch_write(home, "templates/dates.txt", "Note\r\n@@ ambiguous\r\nNon {{text}}\r\n\r\n"));
    g_autoptr(Templates) templates = templates_new(home);
    g_autofree char *changed = phrase(templates, "dates/ambiguous", "text", "6/7", NULL);
    g_autofree char *kept = phrase(templates, "dates/needs-year", "text", "1 Dec", NULL);
    g_assert_cmpstr(changed, ==, "Non 6/7");
    assert_has(kept, "120 days");
}

static void test_faulty_override_gives_way(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_free(scratch_write(home, "templates/words.txt", "@@ and\net {{typo}}\n"));
    g_autoptr(Templates) templates = templates_new(home);
    g_test_expect_message(NULL, G_LOG_LEVEL_WARNING, "*words/and*typo*");
    g_autofree char *list = phrase_list(templates, (const char *[]){"A", "B", "C", NULL});
    g_test_assert_expected_messages();
    g_assert_cmpstr(list, ==, "A, B and C");
}

static void test_keeper_adds_files(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_free(scratch_write(home, "templates/help/club.news.txt", "Hello\n"));
    g_free(scratch_write(home, "templates/box.html", "@@ p\n<p>{{text}}</p>\n"));
    g_free(scratch_write(home, "secret.txt", "Hidden\n"));
    g_autoptr(Templates) templates = templates_new(home);
    g_auto(GStrv) names = templates_names(templates, "help");
    g_assert_true(g_strv_contains((const char *const *)names, "club.news"));
    g_assert_false(templates_has(templates, "help/../../secret"));
    g_assert_false(templates_has(templates, "../secret"));
    g_autofree char *html = phrase(templates, "box/p", "text", "a&b", NULL);
    g_assert_cmpstr(html, ==, "<p>a&amp;b</p>");
}

static void test_wrapping_counts_characters(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_free(scratch_write(home, "templates/line.txt", "{{start}} é {{rest}}\n"));
    g_autoptr(Templates) templates = templates_new(home);
    g_autoptr(Page) page = page_new(templates);
    g_autofree char *start = g_strnfill(77, 'x');
    page_break(page);
    page_add_wrapped(page, "line", "start", start, "rest", "one two", NULL);
    page_break(page);
    page_break(page);
    page_add_text(page, "end");
    g_assert_cmpstr(page->text->str + 77, ==, " é\none two\n\nend\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/template/tags", test_tags);
    g_test_add_func("/template/html", test_html_is_escaped);
    g_test_add_func("/template/random", test_any_text_can_be_left_out_if_it_can_be_filled);
    g_test_add_func("/template/override", test_keeper_overrides_part_of_a_file);
    g_test_add_func("/template/faulty-override", test_faulty_override_gives_way);
    g_test_add_func("/template/new-files", test_keeper_adds_files);
    g_test_add_func("/template/wrapping", test_wrapping_counts_characters);
    return g_test_run();
}
