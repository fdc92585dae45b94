/* The rule cases in tests/diplomacy/cases. */
#include "adjudicator/diplomacy/movement.h"
#include "adjudicator/diplomacy/order_text.h"
#include "judge/base/boards.h"
#include "judge/base/text.h"
#include "tests/support/program.h"

static char *describe(const DipVariant *variant, const DipOutcome *outcome)
{
    static const char *const results[] = {"done",     "bounced",  "repelled",  "head_to_head",
                                          "own_unit", "too_weak", "no_convoy", "convoy_broken",
                                          "paradox",  "cut",      "void"};
    GString *text = g_string_new(results[outcome->result]);
    if (outcome->other != DIP_NONE)
        g_string_append_printf(text, " %s", variant->spots[outcome->other].name);
    if (outcome->opposition)
        g_string_append_printf(text, " %d:%d", outcome->strength, outcome->opposition);
    for (int i = 0; i < outcome->order.route_length; i++)
        g_string_append_printf(text, "%s %s", i ? "" : " via",
                               variant->spots[outcome->order.route[i]].name);
    if (outcome->dislodged_by != DIP_NONE)
        g_string_append_printf(text, " %s by %s", outcome->destroyed ? "destroyed" : "dislodged",
                               variant->spots[outcome->dislodged_by].name);
    return g_string_free(text, false);
}

static DipOrder order_of_line(const DipVariant *variant, const char *line)
{
    g_auto(GStrv) parts = g_strsplit_set(line, ":!", 3);
    DipOrder order;
    g_assert_true(dip_order_parse(variant, dip_find_power(variant, parts[0]), parts[1], &order, 0));
    return order;
}

static void check_ruling(const DipPosition *position, const DipOutcome *outcomes, const char *line)
{
    DipOrder order = order_of_line(position->variant, line);
    while (outcomes->order.unit.spot != order.unit.spot)
        outcomes++;
    DipRefusal why;
    g_autoptr(GString) got = g_string_new_len(line, strchr(line, '!') + 2 - line);
    if (!dip_order_check(position, &order, &why))
        g_string_append_printf(got, "refused %s ", dip_refusal_key(why.code));
    g_autofree char *ruling = describe(position->variant, outcomes);
    g_string_append(got, ruling);
    g_assert_cmpstr(got->str, ==, line);
}

static void test_movement(gconstpointer text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_auto(GStrv) heading = g_strsplit(lines[0], " ", -1);
    g_autoptr(DipVariant) variant = boards_load(NULL, heading[1] ? heading[1] : "standard", NULL);
    DipPhase phase;
    g_assert_true(dip_phase_parse(heading[1] && heading[2] ? heading[2] : "S1901M", &phase));
    DipPosition before, after;
    dip_position_empty(&before, variant, phase);
    for (char **line = lines + 1; *line; line++)
        dip_position_put(&before, order_of_line(variant, *line).unit);

    DipOrder orders[DIP_MAX_PROVINCES];
    size_t count = 0;
    for (char **line = lines + 1; *line; line++) {
        orders[count] = order_of_line(variant, *line);
        count += dip_order_check(&before, &orders[count], NULL);
    }
    g_autofree DipOutcome *outcomes = g_new(DipOutcome, DIP_MAX_OUTCOMES);
    g_assert_cmpuint(dip_resolve_movement(&before, orders, count, &after, outcomes), ==,
                     g_strv_length(lines) - 1);
    for (char **line = lines + 1; *line; line++)
        check_ruling(&before, outcomes, *line);
}

/* The reader ignores later positions, so each must be found again in what it prints. */
static void test_game(gconstpointer text)
{
    g_autoptr(DipVariant) variant = boards_load(NULL, "standard", NULL);
    g_autofree char *question = g_strndup(strchr(text, '\n'), strlen(text));
    char *result = strstr(question, "\nresult");
    if (result)
        *result = '\0';
    g_autoptr(GError) error = NULL;
    g_autoptr(DipRecord) record = dip_record_parse(variant, question, &error);
    g_assert_no_error(error);
    g_autoptr(GString) answer = g_string_new(NULL);
    dip_record_print(answer, record);
    g_assert_cmpint(record->solo != DIP_NONE, ==, result != NULL);
    assert_has(answer->str, result ? result + 1 : "position");

    g_auto(GStrv) blocks =
        g_regex_split_simple("^(?=position|orders)", question, G_REGEX_MULTILINE, 0);
    for (char **block = blocks; *block; block++) {
        DipPosition expected;
        if (!g_str_has_prefix(*block, "position"))
            continue;
        g_assert_true(dip_position_parse(variant, *block, &expected, NULL));
        bool reached = false;
        for (guint i = 0; i < record->steps->len; i++)
            reached |= dip_position_equal(&dip_record_step(record, i)->position, &expected);
        if (!reached)
            g_error("expected\n%sbut got\n%s", *block, answer->str);
    }
}

static void add_cases(const char *name, const char *separator, GTestDataFunc test)
{
    g_autofree char *path = g_strdup_printf("tests/diplomacy/cases/%s.txt", name);
    g_autofree char *text = text_read_file(path, NULL);
    g_assert_nonnull(text);
    g_auto(GStrv) cases = g_strsplit(text, separator, -1);
    for (char **each = cases + 1; *each; each++) {
        g_autofree char *title =
            g_strdup_printf("/%s/%.*s", name, (int)strcspn(*each, " \n"), *each);
        g_test_add_data_func_full(title, g_strstrip(g_strdup(*each)), test, g_free);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_cases("movement", "\ncase ", test_movement);
    add_cases("games", "\ngame ", test_game);
    return g_test_run();
}
