#include "adjudicator/diplomacy/condition.h"

#include "adjudicator/diplomacy/order_text.h"

enum { LONGEST_UNIT = 100 }; /* in bytes, before a province that is named like a joining word */

typedef struct {
    const DipPosition *position;
    char **word; /* the next one; brackets are words too */
    int depth_left;
    DipRefusal *why;
} Test;

static DipVerdict test_condition(Test *test);

static bool is_next(const Test *test, const char *word)
{
    return *test->word && g_ascii_strcasecmp(*test->word, word) == 0;
}

static bool take(Test *test, const char *word)
{
    bool found = is_next(test, word);
    test->word += found;
    return found;
}

static bool is_fault(DipVerdict verdict)
{
    return verdict > DIP_CONDITION_TRUE;
}

static DipVerdict verdict_of(bool truth)
{
    return truth ? DIP_CONDITION_TRUE : DIP_CONDITION_FALSE;
}

/* On some boards "and" and "or" are provinces, so they join terms only after a whole one. */
static bool ends_unit(const Test *test, const char *so_far)
{
    if (!is_next(test, "and") && !is_next(test, "or"))
        return !*test->word || is_next(test, ")") || is_next(test, "then");
    const DipVariant *variant = test->position->variant;
    DipUnit unit;
    return dip_find_province(variant, *test->word) == DIP_NONE || strlen(so_far) > LONGEST_UNIT ||
           dip_unit_parse(variant, so_far, &unit, NULL);
}

static DipVerdict test_unit(Test *test)
{
    g_autoptr(GString) text = g_string_new(NULL);
    bool in_coast = false; /* as in "Spain (north coast)" */
    for (; (in_coast && *test->word) || !ends_unit(test, text->str); test->word++) {
        in_coast = is_next(test, "(") || (in_coast && !is_next(test, ")"));
        g_string_append_printf(text, "%s%s", text->len ? " " : "", *test->word);
    }
    DipUnit wanted;
    if (!dip_unit_parse(test->position->variant, text->str, &wanted, test->why))
        return DIP_CONDITION_BAD_TERM;
    DipProvince province = dip_province_of(test->position->variant, wanted.spot);
    DipUnit unit = test->position->cells[province].unit;
    return verdict_of(unit.type && (!wanted.type || wanted.type == unit.type) &&
                      (wanted.power == DIP_NONE || wanted.power == unit.power) &&
                      (wanted.spot == province || wanted.spot == unit.spot));
}

static DipVerdict test_brackets(Test *test)
{
    if (test->depth_left-- == 0)
        return DIP_CONDITION_TOO_DEEP;
    DipVerdict verdict = test_condition(test);
    test->depth_left++;
    return is_fault(verdict) || take(test, ")") ? verdict : DIP_CONDITION_BAD_FORM;
}

static DipVerdict test_term(Test *test)
{
    bool negated = false;
    while (take(test, "not"))
        negated = !negated;
    DipVerdict verdict = take(test, "(") ? test_brackets(test) : test_unit(test);
    return negated && !is_fault(verdict) ? verdict_of(verdict == DIP_CONDITION_FALSE) : verdict;
}

static DipVerdict test_condition(Test *test)
{
    DipVerdict verdict = test_term(test);
    while (!is_fault(verdict)) {
        bool both = take(test, "and");
        if (!both && !take(test, "or"))
            break;
        DipVerdict next = test_term(test);
        if (is_fault(next) || next == verdict_of(!both))
            verdict = next;
    }
    return verdict;
}

DipVerdict dip_condition_test(const DipPosition *position, const char *text, int most_depth,
                              DipRefusal *why)
{
    g_autoptr(GString) spaced = g_string_new(text);
    g_string_replace(spaced, "(", " ( ", 0);
    g_string_replace(spaced, ")", " ) ", 0);
    g_auto(GStrv) pieces = g_strsplit_set(spaced->str, " \t,:", -1);
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    for (char **piece = pieces; *piece; piece++)
        if (**piece)
            g_ptr_array_add(words, *piece);
    g_ptr_array_add(words, NULL);

    Test test = {position, (char **)words->pdata, most_depth, why};
    DipVerdict verdict = test_condition(&test);
    take(&test, "then");
    return is_fault(verdict) || !*test.word ? verdict : DIP_CONDITION_BAD_FORM;
}
