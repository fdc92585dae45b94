/* A German diplomat deals with France. Between steps it keeps only its saved memory. */
#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomat/language.h"
#include "adjudicator/diplomat/match.h"
#include "adjudicator/diplomat/negotiate.h"
#include "judge/rulesets/diplomacy/talk.h"
#include "tests/support/diplomats.h"
#include "tests/support/program.h"

typedef struct {
    DipRecord *record;
    DipPlayer *germany;
    DipPower france;
    Templates *templates;
    Page *page; /* what Germany last said */
} Embassy;

static Embassy *embassy_new(const char *record)
{
    Embassy *embassy = g_new0(Embassy, 1);
    embassy->record = standard_record(record);
    const DipVariant *variant = embassy->record->variant;
    embassy->germany = dip_player_new(DIP_PLAYER_DIPLOMAT, dip_find_power(variant, "Germany"));
    embassy->france = dip_find_power(variant, "France");
    embassy->templates = templates_new(NULL);
    embassy->page = page_new(embassy->templates);
    return embassy;
}

static void embassy_free(Embassy *embassy)
{
    dip_record_free(embassy->record);
    dip_player_free(embassy->germany);
    page_free(embassy->page);
    templates_free(embassy->templates);
    g_free(embassy);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Embassy, embassy_free)

static void forget_all_but_memory(Embassy *embassy)
{
    const DipVariant *variant = embassy->record->variant;
    g_autofree char *memory = dip_player_save(embassy->germany, variant);
    dip_player_free(embassy->germany);
    embassy->germany = dip_player_new(DIP_PLAYER_DIPLOMAT, dip_find_power(variant, "Germany"));
    dip_player_restore(embassy->germany, variant, memory);
    g_autofree char *again = dip_player_save(embassy->germany, variant);
    g_assert_cmpstr(again, ==, memory);
}

/* Germany's answer to France's press; or, with none, its opening words to France. */
static const char *tell(Embassy *embassy, const char *press)
{
    const DipVariant *variant = embassy->record->variant;
    g_autoptr(GArray) heard = g_array_new(FALSE, FALSE, sizeof(DipMessage));
    g_autoptr(GArray) said = g_array_new(FALSE, FALSE, sizeof(DipMessage));
    DipEffort effort = {.work = 4000};
    Rng rng = rng_seeded(1);
    if (press)
        g_assert_cmpint(dip_press_parse(variant, embassy->france, 0, press, heard), ==, 0);
    else
        dip_player_speak(embassy->germany, embassy->record, DIP_POWER_BIT(embassy->france), &effort,
                         &rng, said);
    for (guint i = 0; i < heard->len; i++)
        dip_player_hear(embassy->germany, embassy->record, &g_array_index(heard, DipMessage, i),
                        &effort, &rng, said);
    g_string_truncate(embassy->page->text, 0);
    for (guint i = 0; i < said->len; i++)
        talk_add_message(embassy->page, variant, &g_array_index(said, DipMessage, i));
    forget_all_but_memory(embassy);
    return embassy->page->text->str;
}

static const char *deals(Embassy *embassy)
{
    g_autoptr(GArray) standing = g_array_new(FALSE, FALSE, sizeof(DipDeal));
    dip_player_deals(embassy->germany, embassy->record, embassy->france, standing);
    g_string_truncate(embassy->page->text, 0);
    talk_add_deals(embassy->page, embassy->record->variant, standing);
    return embassy->page->text->str;
}

static void play(Embassy *embassy, const char *power, const char *order)
{
    DipPower giver = dip_find_power(embassy->record->variant, power);
    g_assert_true(dip_record_add_text(embassy->record, giver, order, NULL));
    dip_record_play(embassy->record);
}

static const char BORDER[] =
    "position F1903M\nunits Germany: A ruh, A sil\nunits France: A pic, A gas\n"
    "units Russia: A war\ncenters Germany: ber hol kie mun\ncenters France: bel par\n"
    "centers Russia: war";

static void test_keeps_the_peace(void)
{
    g_autoptr(Embassy) embassy = embassy_new(
        "position F1903M\nunits Germany: A ruh, A sil\nunits France: A spa\nunits Russia: A war\n"
        "centers Germany: ber hol kie mun\ncenters France: bel spa\ncenters Russia: war");
    g_autofree char *before = orders_of(embassy->germany, embassy->record, 1);
    assert_has(before, "A ruh - bel");
    assert_has(tell(embassy, "Peace"), "I accept peace.");
    g_autofree char *after = orders_of(embassy->germany, embassy->record, 1);
    assert_lacks(after, "- bel");
}

static void test_stabs_for_enough(void)
{
    g_autoptr(Embassy) embassy = embassy_new(
        "position F1905M\nunits Germany: A ruh, A pic, A pie, A gas, A sil\nunits France: F nao\n"
        "units Russia: A war\ncenters Germany: ber den hol kie mun\n"
        "centers France: bel bre mar par spa\ncenters Russia: war");
    assert_has(tell(embassy, "Peace"), "I accept peace.");
    g_autofree char *orders = orders_of(embassy->germany, embassy->record, 1);
    assert_has(orders, "A ruh - bel");
}

static void test_a_broken_promise_ends_all(void)
{
    g_autoptr(Embassy) embassy = embassy_new(BORDER);
    tell(embassy, "Ally against Russia. DMZ Burgundy");
    assert_has(deals(embassy), "an alliance against Russia\n  a DMZ in Burgundy");
    play(embassy, "France", "A gas - bur");
    play(embassy, "Germany", "waive");
    assert_has(tell(embassy, NULL), "I cancel all deals, because you broke your word.");
    assert_has(deals(embassy), "No deal");
    assert_has(tell(embassy, "Peace"), "I decline peace, because I do not trust you");
}

static void test_overlooks_a_slip(void)
{
    g_autoptr(Embassy) embassy =
        embassy_new("position S1903M\nunits Germany: A ruh, A sil\nunits France: A bur\n"
                    "units Russia: A war\ncenters Germany: ber mun\ncenters France: par\n"
                    "centers Russia: war");
    tell(embassy, "Peace");
    play(embassy, "France", "A bur - ruh");
    assert_has(deals(embassy), "peace");
}

static void test_drops_what_rested_on_the_peace(void)
{
    g_autoptr(Embassy) embassy = embassy_new(BORDER);
    tell(embassy, "DMZ Piedmont. Peace. DMZ Burgundy. I cancel peace");
    assert_has(deals(embassy), "Piedmont");
    assert_lacks(deals(embassy), "Burgundy");
}

static void test_an_alliance_ends_with_its_enemy(void)
{
    g_autoptr(Embassy) embassy =
        embassy_new("position F1903M\nunits Germany: A sil\nunits France: A par\n"
                    "centers Germany: ber\ncenters France: par\ncenters Russia: war");
    assert_has(tell(embassy, "Ally against Russia"), "I accept");
    play(embassy, "Germany", "A sil - war");
    assert_has(deals(embassy), "peace");
    assert_lacks(deals(embassy), "Russia");
}

static void test_gives_a_promised_order(void)
{
    g_autoptr(Embassy) embassy = embassy_new(
        "position F1903M\nunits Germany: A ruh\nunits France: A pic, A hol, A bur\n"
        "units England: A bel\ncenters Germany: ber den kie mun\ncenters France: hol mar "
        "par\ncenters England: bel");
    assert_has(tell(embassy, "order A ruh S A pic - bel"), "we are not at peace");
    assert_has(tell(embassy, "order A ruh - mos"), "the board does not allow it");
    assert_has(tell(embassy, "Peace. Order A ruh S A pic - bel"), "I accept the order");
    assert_has(deals(embassy), "the order A ruh S A pic - bel");
    assert_has(tell(embassy, "order A ruh H"), "another promise");
    g_autofree char *orders = orders_of(embassy->germany, embassy->record, 1);
    assert_has(orders, "A ruh S A pic - bel");
    dip_record_add_text(embassy->record, embassy->france, "A pic - bel", NULL);
    play(embassy, "Germany", "A ruh S A pic - bel");
    assert_has(deals(embassy), "peace");
    assert_lacks(deals(embassy), "order");
}

static void test_proposes_once_and_takes_a_yes(void)
{
    g_autoptr(Embassy) embassy = embassy_new("variant standard");
    assert_has(tell(embassy, "Yes"), "no such offer");
    assert_has(tell(embassy, NULL), "I propose an alliance against");
    g_assert_cmpstr(tell(embassy, NULL), ==, "");
    g_assert_cmpstr(tell(embassy, "Yes"), ==, "");
    assert_has(deals(embassy), "an alliance against");
    assert_has(tell(embassy, "Draw?"), "I mean to play on");
}

static void test_an_old_offer_yields_to_a_later_promise(void)
{
    g_autoptr(Embassy) embassy = embassy_new(BORDER);
    dip_player_restore(embassy->germany, embassy->record->variant,
                       "pact F offered 9517 0 none peace -\npact R agreed 9517 0 none alliance F");
    assert_has(tell(embassy, "I propose peace"), "I decline peace");
    assert_has(deals(embassy), "No deal");
}

static void test_damaged_memory_is_forgotten(void)
{
    g_autoptr(Embassy) embassy = embassy_new(BORDER);
    dip_player_restore(embassy->germany, embassy->record->variant,
                       "pact F agreed 1 0 none order \npact F agreed 1 0 none dmz xyz\nhabit\n"
                       "pact ? agreed 1 0 none peace -\npact F agreed 1 0 none alliance Z\n \n"
                       "pact F agreed 1 0 none peace -\n");
    g_assert_cmpstr(deals(embassy), ==, "What stands between us:\n  peace\n");
}

static void test_a_table_of_talkers_gives_legal_orders(void)
{
    g_autoptr(DipRecord) record = standard_record("variant standard");
    DipMatch match = {.talkers = 0x7f, .last_year = 1910, .allot = small_effort};
    for (int power = 0; power < 7; power++)
        match.players[power] = dip_player_new(DIP_PLAYER_DIPLOMAT, (DipPower)power);
    Rng rng = rng_seeded(1);
    dip_match_play(&match, record, &rng);
    int favors = 0;
    for (size_t i = 0; i < record->steps->len; i++) {
        const DipStep *step = dip_record_step(record, i);
        g_assert_cmpuint(step->ignored->len, ==, 0);
        for (guint o = 0; o < step->orders->len; o++) {
            const DipOrder *order = &g_array_index(step->orders, DipOrder, o);
            favors += order->kind == DIP_SUPPORT_MOVE && order->target.power != order->unit.power;
        }
    }
    g_assert_cmpint(favors, >, 0);
    for (int power = 0; power < 7; power++)
        dip_player_free(match.players[power]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/negotiation/peace", test_keeps_the_peace);
    g_test_add_func("/negotiation/stab", test_stabs_for_enough);
    g_test_add_func("/negotiation/broken", test_a_broken_promise_ends_all);
    g_test_add_func("/negotiation/slip", test_overlooks_a_slip);
    g_test_add_func("/negotiation/premise", test_drops_what_rested_on_the_peace);
    g_test_add_func("/negotiation/enemy-gone", test_an_alliance_ends_with_its_enemy);
    g_test_add_func("/negotiation/order", test_gives_a_promised_order);
    g_test_add_func("/negotiation/proposal", test_proposes_once_and_takes_a_yes);
    g_test_add_func("/negotiation/old-offer", test_an_old_offer_yields_to_a_later_promise);
    g_test_add_func("/negotiation/memory", test_damaged_memory_is_forgotten);
    g_test_add_func("/negotiation/table", test_a_table_of_talkers_gives_legal_orders);
    return g_test_run();
}
