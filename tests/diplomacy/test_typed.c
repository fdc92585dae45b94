/* Orders as players type them in a mail. */
#include "adjudicator/diplomacy/filing.h"
#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomacy/typed.h"
#include "judge/base/boards.h"
#include "tests/support/random_orders.h"

enum { ROUNDS = 4 };

static int by_text(gconstpointer one, gconstpointer another)
{
    return strcmp(*(char *const *)one, *(char *const *)another);
}

static char *printed(const DipVariant *variant, const DipOrder *order)
{
    GString *text = g_string_new(NULL);
    dip_order_print(text, variant, order);
    return g_string_free(text, false);
}

static char *on_file(const DipStep *step)
{
    g_autoptr(GPtrArray) orders = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < step->orders->len; i++)
        g_ptr_array_add(orders,
                        printed(step->position.variant, &g_array_index(step->orders, DipOrder, i)));
    g_ptr_array_sort(orders, by_text);
    g_ptr_array_add(orders, NULL);
    return g_strjoinv(", ", (char **)orders->pdata);
}

/* Takes each piece as a mail's reader does. Returns the first refusal's key, or NULL. */
static const char *take_line(DipStep *step, DipPower power, const char *line, DipTextKind *kind)
{
    DipRefusal why;
    if (g_str_has_prefix(line, "cancel ")) {
        *kind = DIP_TEXT_ORDER;
        return dip_typed_withdraw(step, power, line + strlen("cancel "), &why)
                   ? NULL
                   : dip_refusal_key(why.code);
    }
    g_auto(GStrv) pieces = dip_typed_split(step->position.variant, line);
    const char *refusal = NULL;
    for (char **piece = pieces; *piece; piece++) {
        DipTextKind found = dip_typed_kind(&step->position, power, *piece, NULL);
        *kind = MAX(*kind, found);
        if (dip_typed_file(step, power, *piece, &why))
            g_assert_cmpint(found, ==, DIP_TEXT_ORDER);
        else if (found != DIP_TEXT_PROSE && !refusal)
            refusal = dip_refusal_key(why.code);
    }
    return refusal;
}

static char *outcome_of(DipVariant *variant, const DipPosition *position, const char *mail)
{
    g_autoptr(DipRecord) record = dip_record_new(NULL, variant, position);
    g_auto(GStrv) lines = g_strsplit(mail, " // ", -1);
    DipTextKind kind = DIP_TEXT_PROSE;
    const char *refusal = NULL;
    for (char **line = lines; *line && !refusal; line++)
        refusal =
            take_line(dip_record_last(record), dip_find_power(variant, "France"), *line, &kind);
    if (kind != DIP_TEXT_ORDER)
        return g_strdup(kind == DIP_TEXT_PROSE ? "PROSE" : "BOTCHED");
    g_autofree char *orders = on_file(dip_record_last(record));
    return refusal ? g_strconcat("REFUSED ", refusal, *orders ? " with " : "", orders, NULL)
                   : g_steal_pointer(&orders);
}

static void test_lines(void)
{
    g_autoptr(DipVariant) variant = boards_load(NULL, "standard", NULL);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents("tests/diplomacy/typed_lines.txt", &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    DipPosition position;
    for (char **line = lines; *line; line++) {
        char *arrow = g_strrstr(*line, " =>");
        if (**line == '@') {
            g_autoptr(GError) error = NULL;
            dip_position_parse(variant, g_strdelimit(*line + 2, "|", '\n'), &position, &error);
            g_assert_no_error(error);
        } else if (arrow && **line != '#') {
            *arrow = '\0';
            g_autofree char *outcome = outcome_of(variant, &position, *line);
            if (!g_str_equal(outcome, g_strstrip(arrow + strlen(" =>")))) {
                g_test_message("'%s' gave '%s'", *line, outcome);
                g_test_fail();
            }
        }
    }
}

/* Checks one order in a frame such as "please @"; `is_meant` says whether it should be filed. */
static void check_frame(DipStep *step, const DipOrder *order, const char *frame, bool is_meant)
{
    g_autofree char *exact = printed(step->position.variant, order);
    g_autoptr(GString) text = g_string_new(frame);
    g_string_replace(text, "@", exact, 0);
    g_array_set_size(step->orders, 0);
    take_line(step, order->unit.power, text->str, &(DipTextKind){0});
    g_autofree char *filed = on_file(step);
    if (!g_str_equal(filed, is_meant ? exact : ""))
        g_test_fail_printf("%s: '%s' filed '%s'", step->position.variant->name, text->str, filed);
}

static void check_frames(DipStep *step, const DipOrder *order, Rng *rng)
{
    static const char *const harmless[] = {"3. @", "@ (fingers crossed)", "@ FAILS",
                                           "@ because I said so",
                                           "@ -> Bounced with xyz (1 against 1)."};
    static const char *const hedged[] = {
        "maybe @",     "@?",      "don't @", "if he agrees, @", "@, unless he objects",
        "@ (perhaps)", "I wish @"};
    check_frame(step, order, "@", true);
    check_frame(step, order, harmless[rng_below(rng, G_N_ELEMENTS(harmless))], true);
    check_frame(step, order, hedged[rng_below(rng, G_N_ELEMENTS(hedged))], false);
}

/* A move with its names cut short is read as it was meant, or refused; unless a cut name is one
 * that the board gives to another province. */
static void check_short_names(DipStep *step, const DipOrder *order, Rng *rng)
{
    const DipVariant *variant = step->position.variant;
    if (order->kind != DIP_MOVE || order->via_convoy || variant->spots[order->to].coast)
        return;
    const DipProvince ends[] = {dip_province_of(variant, order->unit.spot), order->to};
    g_autoptr(GString) text = g_string_new(order->unit.type == DIP_ARMY ? "A" : "F");
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        g_autofree char *name =
            g_strndup(variant->provinces[ends[i]].name, 3 + (size_t)rng_below(rng, 3));
        DipProvince listed = dip_find_province(variant, name);
        if (!g_str_is_ascii(name) || strpbrk(name, " -") ||
            (listed != DIP_NONE && listed != ends[i]))
            return;
        g_string_append_printf(text, i ? " - %s" : " %s", name);
    }
    g_array_set_size(step->orders, 0);
    if (!dip_typed_file(step, order->unit.power, text->str, NULL))
        return;
    g_autofree char *filed = on_file(step), *exact = printed(variant, order);
    if (!g_str_equal(filed, exact))
        g_test_fail_printf("%s: '%s' filed '%s', not '%s'", variant->name, text->str, filed, exact);
}

/* Wherever it stands among a power's orders, the same ends up on file. */
static void check_the_rest(DipStep *step, const DipOrder *orders, size_t count)
{
    g_autofree char *first = NULL;
    for (size_t place = 0; place <= count; place += MAX(count / 2, 1)) {
        g_array_set_size(step->orders, 0);
        for (size_t i = 0; i <= count; i++) {
            if (i == place)
                g_assert_true(dip_typed_file(step, 0, "everything else holds", NULL));
            if (i < count && i % 2 && orders[i].unit.power == 0)
                dip_file_order(step, &orders[i]);
        }
        g_assert_true(dip_orders_complete(step, 0));
        g_autofree char *filed = on_file(step);
        first = first ? first : g_strdup(filed);
        g_assert_cmpstr(filed, ==, first);
    }
}

static void test_random_orders(void)
{
    g_auto(GStrv) boards = boards_names(NULL);
    Rng rng = rng_seeded(13);
    for (char **board = boards; *board; board++) {
        g_autoptr(DipVariant) variant = boards_load(NULL, *board, NULL);
        for (int round = 0; round < ROUNDS; round++) {
            DipPosition position;
            DipOrder orders[DIP_MAX_PROVINCES];
            random_position(&position, variant, 2, 50, &rng);
            size_t count = random_orders(&position, &rng, orders);
            g_autoptr(DipRecord) record = dip_record_new(NULL, variant, &position);
            for (size_t i = 0; i < count; i++) {
                check_frames(dip_record_last(record), &orders[i], &rng);
                check_short_names(dip_record_last(record), &orders[i], &rng);
            }
            check_the_rest(dip_record_last(record), orders, count);
        }
    }
}

static void test_a_refused_text_changes_nothing(void)
{
    static const char *const words[] = {
        "A",        "F",   "par",    "nor", "North", "bur",
        "-",        "S",   "SA",     "C",   "(",     ")",
        ",",        ".",   ";",      ":",   "and",   "with support from",
        "supports", "it",  "I'll",   "all", "hold",  "Bounced",
        "because",  "not", "?",      "é",   "#",     "retreat to",
        "waive",    "2",   "cancel", "mar"};
    g_autoptr(DipVariant) variant = boards_load(NULL, "standard", NULL);
    g_autoptr(DipRecord) record = dip_record_new(NULL, variant, NULL);
    DipStep *step = dip_record_last(record);
    DipPower france = dip_find_power(variant, "France");
    Rng rng = rng_seeded(14);
    for (int round = 0; round < 4000; round++) {
        g_autoptr(GString) text = g_string_new(round % 2 ? "par - pic " : "");
        for (int left = round % 200 ? round % 9 : 130; left > 0; left--)
            g_string_append_printf(text, "%s ", words[rng_below(&rng, G_N_ELEMENTS(words))]);
        g_autofree char *before = on_file(step);
        DipRefusal why;
        if ((round % 3 ? dip_typed_file : dip_typed_withdraw)(step, france, text->str, &why))
            continue;
        g_autofree char *after = on_file(step), *reason = dip_refusal_describe(variant, &why);
        g_assert_cmpstr(after, ==, before);
        g_assert_cmpint(why.code, !=, DIP_ACCEPTED);
        g_assert_true(g_utf8_validate(reason, -1, NULL));
    }
}

static void test_records_stay_formal(void)
{
    g_autoptr(DipVariant) variant = boards_load(NULL, "standard", NULL);
    static const char *const texts[] = {"F BLK H", "A mar SA par", "I'll move par to bur",
                                        "par heads to bur", "edi - liv"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_assert_false(dip_order_parse(variant, 0, texts[i], &(DipOrder){0}, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/typed/lines", test_lines);
    g_test_add_func("/typed/random-orders", test_random_orders);
    g_test_add_func("/typed/refused", test_a_refused_text_changes_nothing);
    g_test_add_func("/typed/records", test_records_stay_formal);
    return g_test_run();
}
