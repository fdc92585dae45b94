/* Dates, lists of powers, templates and judge.conf. */
#include "judge/base/date.h"
#include "judge/game/dealing.h"
#include "judge/template/mustache.h"
#include "tests/fuzz/target.h"
#include "tests/support/sides.h"

enum { NOW = 1799064000 };

/* A date that is accepted must read back from the way that the judge writes it. */
void fuzz_dates(Fixture *fixture G_GNUC_UNUSED, const Input *input)
{
    GTimeZone *named = zone_find(input->text);
    g_clear_pointer(&named, g_time_zone_unref);
    g_autoptr(GTimeZone) zone = zone_find("America/New_York");
    DateContext context = {NOW, zone, input->size % 2, 23 * 60};
    Time time, again;
    if (date_parse(input->text, &context, &time) != DATE_OK)
        return;
    g_autofree char *written = date_format(time, zone);
    if (date_parse(written, &context, &again) == DATE_OK)
        g_assert_cmpint(again, ==, time);
}

void fuzz_letters(Fixture *fixture, const Input *input)
{
    Turn turn = standard_sides();
    SideList letters;
    g_autoptr(Page) page = page_new(fixture->templates);
    if (!side_list_read(&turn, input->text, input->size % 8, &letters))
        side_list_explain(&turn, &letters, page);
    if (!preference_read(&turn, input->text, &(Preference){0}, &letters))
        side_list_explain(&turn, &letters, page);
    assert_utf8(page->text->str);
}

void fuzz_templates(Fixture *fixture G_GNUC_UNUSED, const Input *input)
{
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "a", "<é>", "empty", "", NULL);
    facts_list(facts, "none");
    facts_set(facts_add_item(facts, "list"), "b", "{{a}}", NULL);
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    bool filled = mustache_fill(input->text, facts, input->size % 2, out, &error);
    g_assert_true(filled == !error);
    assert_utf8(out->str);
}

void fuzz_config(Fixture *fixture G_GNUC_UNUSED, const Input *input)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Config) config = config_parse("/nonexistent", input->text, &error);
    g_assert_true(!config != !error);
}
