/* A German diplomat deals with France. Between steps it keeps only its saved memory. */
#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomat/converse.h"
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
    g_autoptr(DipPress) read =
        dip_press_read(&dip_record_last(embassy->record)->position, embassy->france,
                       dip_find_power(variant, "Germany"), press ? press : "");
    const GArray *heard = read->messages;
    g_autoptr(GArray) said = g_array_new(FALSE, FALSE, sizeof(DipMessage));
    DipEffort effort = {.work = 4000};
    Rng rng = rng_seeded(1);
    g_assert_cmpint(read->unread, ==, 0);
    if (!press)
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

/* Germany's answer to a person, beginning with the first of each thing's wordings. */
static const char *chat(Embassy *embassy, const char *text)
{
    const DipVariant *variant = embassy->record->variant;
    Voice voice = {embassy->page, variant, dip_find_power(variant, "Germany"), 0};
    g_autoptr(DipPress) press = dip_press_read(&dip_record_last(embassy->record)->position,
                                               embassy->france, voice.speaker, text);
    g_autoptr(GArray) said = g_array_new(FALSE, FALSE, sizeof(DipMessage));
    g_autoptr(GArray) replies = g_array_new(FALSE, FALSE, sizeof(DipReply));
    Rng rng = rng_seeded(1);
    dip_player_converse(embassy->germany, embassy->record, embassy->france, press,
                        &(DipEffort){.work = 4000}, &rng, said, replies);
    g_string_truncate(embassy->page->text, 0);
    for (guint i = 0; i < said->len; i++)
        voice_add_message(&voice, &g_array_index(said, DipMessage, i));
    voice_add_replies(&voice, replies);
    forget_all_but_memory(embassy);
    return g_strdelimit(embassy->page->text->str, "\n", ' ');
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
    assert_has(tell(embassy, "Peace"), "I decline peace, because you broke your word");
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
        "position F1903M\nunits Germany: A ruh, A kie\nunits France: A pic, A hol, A par\n"
        "units England: A bel\ncenters Germany: ber den kie mun\ncenters France: hol mar "
        "par bre spa tri ven vie war\ncenters England: bel");
    assert_has(tell(embassy, "order A ruh S A pic - bel"), "we are not at peace");
    assert_has(chat(embassy, "order A ruh - mos"), "no such order for Moscow");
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

static void test_an_open_offer_is_kept_free(void)
{
    g_autoptr(Embassy) embassy = embassy_new("variant standard");
    assert_has(tell(embassy, NULL), "I propose an alliance against");
    g_autoptr(GArray) said = g_array_new(FALSE, FALSE, sizeof(DipMessage));
    Rng rng = rng_seeded(1);
    for (DipPower rival = 0; rival < 7; rival++) {
        DipMessage plot = {rival,
                           DIP_PROPOSE,
                           {.kind = DIP_DEAL_ALLIANCE, .against = embassy->france},
                           DIP_REASON_NONE};
        DipMessage peace = {rival, DIP_PROPOSE, {.kind = DIP_DEAL_PEACE}, DIP_REASON_NONE};
        if (rival == embassy->france)
            continue;
        dip_player_hear(embassy->germany, embassy->record, &plot, &(DipEffort){.work = 100}, &rng,
                        said);
        dip_player_hear(embassy->germany, embassy->record, &peace, &(DipEffort){.work = 100}, &rng,
                        said);
    }
    assert_has(chat(embassy, "Yes."), "we are agreed on an alliance against");
}

static void test_asks_when_in_doubt(void)
{
    g_autoptr(Embassy) embassy = embassy_new("variant standard");
    assert_has(chat(embassy, "I'm going to Burgundy"), "A mar - bur and the order A par - bur");
    assert_has(chat(embassy, "Please don't move to Burgundy"),
               "mean to propose a DMZ in Burgundy?");
    assert_has(chat(embassy, "Yes, but I need Belgium"), "nothing is agreed yet");
    assert_has(deals(embassy), "No deal");
    assert_has(chat(embassy, "Sounds good!"), "agreed on a DMZ in Burgundy");
}

static void test_answers_questions(void)
{
    g_autoptr(Embassy) embassy = embassy_new(BORDER);
    assert_has(chat(embassy, "Who gets Holland?"), "Holland is mine");
    assert_has(chat(embassy, "Can we DMZ Holland?"), "it is a center");
    assert_has(chat(embassy, "Why?"), "I said no because it is a center");
    chat(embassy, "Let's attack Russia together");
    assert_has(chat(embassy, "What are your plans?"), "gain from Russia. Warsaw");
    play(embassy, "Germany", "A ruh - bel");
    assert_has(chat(embassy, "Why did you do that?"), "I broke my word");
}

static void test_weighs_a_warning(void)
{
    g_autoptr(Embassy) embassy = embassy_new(
        "position S1903M\nunits Germany: A ruh\nunits Russia: A sil\nunits Italy: A nap\n"
        "centers Germany: ber\ncenters Russia: war\ncenters Italy: nap");
    assert_has(chat(embassy, "Italy is going to attack you"), "no unit of Italy can reach");
    assert_has(chat(embassy, "Russia is about to stab you"), "within reach of Berlin");
    g_autofree char *memory = dip_player_save(embassy->germany, embassy->record->variant);
    assert_has(memory, "account R 0 0 0 0 600");
    assert_lacks(memory, "account I");
}

static void test_asks_for_help_when_losing(void)
{
    g_autoptr(Embassy) embassy = embassy_new(
        "position F1903M\nunits Germany: A kie\nunits Russia: A sil\nunits France: A bur\n"
        "centers Germany: kie mun\ncenters Russia: war\ncenters France: par");
    play(embassy, "Russia", "A sil - mun");
    play(embassy, "Russia", "build A war");
    assert_has(tell(embassy, NULL), "an alliance against Russia, because I am losing");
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
    g_test_add_func("/negotiation/open-offer", test_an_open_offer_is_kept_free);
    g_test_add_func("/negotiation/doubt", test_asks_when_in_doubt);
    g_test_add_func("/negotiation/questions", test_answers_questions);
    g_test_add_func("/negotiation/warning", test_weighs_a_warning);
    g_test_add_func("/negotiation/plea", test_asks_for_help_when_losing);
    g_test_add_func("/negotiation/memory", test_damaged_memory_is_forgotten);
    g_test_add_func("/negotiation/table", test_a_table_of_talkers_gives_legal_orders);
    return g_test_run();
}
