/* The English that diplomats read and write. */
#include "adjudicator/diplomat/legal.h"
#include "adjudicator/english/press.h"
#include "judge/base/boards.h"
#include "judge/rulesets/diplomacy/talk.h"
#include "tests/support/diplomats.h"

static const char LATER[] = "position F1903M\nunits France: A bur, A pic, F mao, A mar\n"
                            "units England: A bel, F nth, F eng, A yor, F nwy\n"
                            "units Germany: A ruh, A hol, A mun, F swe\n";

static bool is_binding(const char *line)
{
    return g_regex_match_simple("^(peace|draw|accept|decline|cancel|alliance|dmz|order)\\b", line,
                                0, 0);
}

static char *lines_heard(const DipRecord *record, char **powers, const char *text, bool all)
{
    const DipVariant *variant = record->variant;
    g_autoptr(DipPress) press =
        dip_press_read(&dip_record_last(record)->position, dip_find_power(variant, powers[0]),
                       dip_find_power(variant, powers[1]), text);
    g_autoptr(GString) printed = g_string_new(NULL);
    dip_press_print(printed, variant, press);
    g_auto(GStrv) lines = g_strsplit(printed->str, "\n", -1);
    GString *heard = g_string_new(NULL);
    for (char **line = lines; *line && **line; line++)
        if (is_binding(*line) || (all && !g_str_has_prefix(*line, "unread")))
            g_string_append_printf(heard, heard->len ? "; %s" : "%s", *line);
    return g_string_free(heard, FALSE);
}

static void test_readings(void)
{
    g_autofree char *file = NULL;
    g_assert_true(g_file_get_contents("tests/diplomat/press.txt", &file, NULL, NULL));
    g_autoptr(DipRecord) start = standard_record("variant standard");
    g_autoptr(DipRecord) later = standard_record(LATER);
    g_auto(GStrv) lines = g_strsplit(file, "\n", -1);
    g_auto(GStrv) powers = g_strsplit("France Germany", " ", -1);
    for (char **line = lines; *line; line++) {
        if (**line == '@') {
            g_strfreev(powers);
            powers = g_strsplit(*line + 2, " ", -1);
        } else if (**line && **line != '#') {
            g_auto(GStrv) parts = g_strsplit(*line, " =>", 2);
            const char *label = g_strchug(parts[1]);
            g_autofree char *heard = lines_heard(powers[2] ? later : start, powers, parts[0],
                                                 *label && !is_binding(label));
            if (!g_str_equal(heard, label)) {
                g_printerr("%s, but heard: %s\n", *line, heard);
                g_test_fail();
            }
        }
    }
}

static void assert_reads_back(Templates *templates, const DipPosition *position, DipDeal deal,
                              Rng *rng)
{
    DipMessage message = {0, (DipAct)rng_below(rng, DIP_CANCEL + 1), deal,
                          (DipReason)rng_below(rng, DIP_REASONS)};
    g_autoptr(Page) page = page_new(templates);
    talk_add_message(page, position->variant, &message);
    g_autoptr(DipPress) press = dip_press_read(position, 0, 1, page->text->str);
    const DipMessage *read = (DipMessage *)press->messages->data;
    if (press->unread || press->messages->len != 1 || read->act != message.act ||
        !dip_deal_equal(&read->deal, &deal))
        g_error("on %s, misread: %s", position->variant->name, page->text->str);
}

static void check_board(Templates *templates, const DipVariant *variant, Rng *rng)
{
    DipPosition start;
    dip_position_start(&start, variant);
    g_autoptr(GArray) orders = dip_orders_new();
    for (int at = 0; at < variant->province_count; at++) {
        DipDeal dmz = {.kind = DIP_DEAL_DMZ, .province = (DipProvince)at};
        assert_reads_back(templates, &start, dmz, rng);
        dip_legal_movement(&start, dmz.province, orders);
    }
    for (int power = 0; power < variant->power_count; power++)
        assert_reads_back(templates, &start,
                          (DipDeal){.kind = DIP_DEAL_ALLIANCE, .against = (DipPower)power}, rng);
    for (guint i = 0; i < orders->len; i += 1 + (guint)rng_below(rng, 12))
        assert_reads_back(templates, &start,
                          (DipDeal){.kind = DIP_DEAL_ORDER, .order = *dip_orders_at(orders, i)},
                          rng);
}

static void test_reads_all_that_it_writes(void)
{
    g_autoptr(Templates) templates = templates_new(NULL);
    g_auto(GStrv) names = boards_names(NULL);
    Rng rng = rng_seeded(1);
    for (char **name = names; *name; name++) {
        g_autoptr(DipVariant) variant = boards_load(NULL, *name, NULL);
        check_board(templates, variant, &rng);
    }
}

static void test_any_text_is_bounded(void)
{
    static const char *const PIECES[] = {
        "peace ", "dmz ",     "bur ",     "not ",     "order ",  "A par - ", ". ",      "\n",
        "\xff",   "ally ",    "against ", "st.",      "yes ",    "'",        ">",       "E ",
        "and ",   "support ", "me ",      "convoy ",  "bounce ", "with ",    "spa/nc ", "hold ",
        "them ",  "to ",      "mun ",     "because ", "\xe2\x80"};
    g_autoptr(DipRecord) record = standard_record(LATER);
    Rng rng = rng_seeded(1);
    for (int round = 0; round < 200; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int length = rng_below(&rng, round + 1); length > 0; length--)
            g_string_append(text, PIECES[rng_below(&rng, G_N_ELEMENTS(PIECES))]);
        g_autoptr(DipPress) press =
            dip_press_read(&dip_record_last(record)->position, 2, 3, text->str);
        g_assert_cmpuint(press->messages->len, <=, DIP_MOST_MESSAGES);
        g_assert_cmpuint(press->remarks->len, <=, DIP_MOST_MESSAGES);
    }
}

static void test_a_tangle_is_given_up(void)
{
    g_autoptr(DipRecord) record = standard_record(LATER);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 39; i++)
        g_string_append(text, "done deal ");
    g_string_append(text, ". Peace?");
    g_autoptr(DipPress) press = dip_press_read(&dip_record_last(record)->position, 2, 3, text->str);
    g_assert_true(press->missed);
    g_assert_cmpuint(press->messages->len, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/language/round-trip", test_reads_all_that_it_writes);
    g_test_add_func("/language/any-text", test_any_text_is_bounded);
    g_test_add_func("/language/tangle", test_a_tangle_is_given_up);
    g_test_add_func("/language/readings", test_readings);
    return g_test_run();
}
