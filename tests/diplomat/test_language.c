/* The English that diplomats read and write. */
#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomat/language.h"
#include "adjudicator/diplomat/legal.h"
#include "judge/base/boards.h"
#include "judge/rulesets/diplomacy/talk.h"
#include "tests/support/diplomats.h"

/* What France writes to Germany; and how it is read, with a "?" for each sentence that is not. */
static const char *const READINGS[][2] = {
    {"Peace?", "I propose peace.\n"},
    {"\xef\xbb\xbf  LET\xe2\x80\x99S  MAKE\xc2\xa0PEACE!\r\n", "I propose peace.\n"},
    {"Dear Germany,\nWill you accept a truce?\nBest regards, France", "I propose peace.\n"},
    {"Let's ally against England and the Italian",
     "I propose an alliance against England.\nI propose an alliance against Italy.\n"},
    {"Keep out of St. Petersburg", "I propose a DMZ in St Petersburg.\n"},
    {"peace and DMZ bur, North Sea",
     "I propose peace.\nI propose a DMZ in Burgundy.\nI propose a DMZ in North Sea.\n"},
    {"Please order A mun S A par \xe2\x80\x93 bur.", "I propose the order A mun S A par - bur.\n"},
    {"A mun - tyr", "I propose the order A mun - tyr.\n"},
    {"I will not order A par - bur", "I decline the order A par - bur.\n"},
    {"Yes, please.", "I accept all deals.\n"},
    {"No thanks", "I decline all deals.\n"},
    {"No, I propose a draw", "I decline all deals.\nI propose a draw.\n"},
    {"I don't want peace", "I decline peace.\n"},
    {"I do not accept", "I decline all deals.\n"},
    {"War!", "I cancel all deals.\n"},
    {"I cancel peace because yes is a draw", "I cancel peace.\n"},
    {"> I propose peace. I propose a draw.\nok", "I accept all deals.\n"},
    {"Hello, thank you", ""},
    {"I will not cancel peace", "?"},
    {"Peace is for cowards. Draw?", "I propose a draw.\n?"},
    {"Peace with Italy", "?"},
    {"ally against Atlantis", "?"},
    {"DMZ", "?"},
    {"order build A par", "?"},
};

static GArray *messages_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(DipMessage));
}

static void test_readings(void)
{
    g_autoptr(DipVariant) variant = boards_load(NULL, "standard", NULL);
    g_autoptr(Templates) templates = templates_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(READINGS); i++) {
        g_autoptr(GArray) messages = messages_new();
        int unread = dip_press_parse(variant, dip_find_power(variant, "France"),
                                     dip_find_power(variant, "Germany"), READINGS[i][0], messages);
        g_autoptr(Page) page = page_new(templates);
        for (guint m = 0; m < messages->len; m++)
            talk_add_message(page, variant, &g_array_index(messages, DipMessage, m));
        while (unread-- > 0)
            g_string_append_c(page->text, '?');
        g_assert_cmpstr(page->text->str, ==, READINGS[i][1]);
    }
}

static void assert_reads_back(Templates *templates, const DipVariant *variant, DipDeal deal,
                              Rng *rng)
{
    DipMessage message = {0, (DipAct)rng_below(rng, DIP_CANCEL + 1), deal,
                          (DipReason)rng_below(rng, DIP_REASONS)};
    g_autoptr(Page) page = page_new(templates);
    talk_add_message(page, variant, &message);
    g_autoptr(GArray) messages = messages_new();
    int unread = dip_press_parse(variant, 0, 1, page->text->str, messages);
    const DipMessage *read = (DipMessage *)messages->data;
    if (unread || messages->len != 1 || read->act != message.act ||
        !dip_deal_equal(&read->deal, &deal))
        g_error("on %s, misread: %s", variant->name, page->text->str);
}

static void check_board(Templates *templates, const DipVariant *variant, Rng *rng)
{
    DipPosition start;
    dip_position_start(&start, variant);
    g_autoptr(GArray) orders = dip_orders_new();
    for (int at = 0; at < variant->province_count; at++) {
        DipDeal dmz = {.kind = DIP_DEAL_DMZ, .province = (DipProvince)at};
        assert_reads_back(templates, variant, dmz, rng);
        dip_legal_movement(&start, dmz.province, orders);
    }
    for (int power = 0; power < variant->power_count; power++)
        assert_reads_back(templates, variant,
                          (DipDeal){.kind = DIP_DEAL_ALLIANCE, .against = (DipPower)power}, rng);
    for (guint i = 0; i < orders->len; i += 1 + (guint)rng_below(rng, 12))
        assert_reads_back(templates, variant,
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
    static const char *const PIECES[] = {"peace ", "dmz ", "bur ", "not ",  "order ",   "A par - ",
                                         ". ",     "\n",   "\xff", "ally ", "against ", "st.",
                                         "yes ",   "'",    ">",    "E ",    "because ", "\xe2\x80"};
    g_autoptr(DipVariant) variant = boards_load(NULL, "standard", NULL);
    Rng rng = rng_seeded(1);
    for (int round = 0; round < 500; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int length = rng_below(&rng, round + 1); length > 0; length--)
            g_string_append(text, PIECES[rng_below(&rng, G_N_ELEMENTS(PIECES))]);
        g_autoptr(GArray) messages = messages_new();
        dip_press_parse(variant, 0, 1, text->str, messages);
        g_assert_cmpuint(messages->len, <=, DIP_MOST_MESSAGES);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/language/readings", test_readings);
    g_test_add_func("/language/round-trip", test_reads_all_that_it_writes);
    g_test_add_func("/language/any-text", test_any_text_is_bounded);
    return g_test_run();
}
