/* The rules of fog and blind play, by example. */
#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomacy/sight.h"
#include "adjudicator/diplomacy/witness.h"
#include "adjudicator/diplomat/guess.h"
#include "adjudicator/diplomat/hunches.h"
#include "adjudicator/diplomat/legal.h"
#include "judge/base/boards.h"
#include "judge/report/results.h"
#include "tests/support/judge.h"
#include "tests/support/random_orders.h"

static DipRecord *record_of(const char *text)
{
    g_autoptr(DipVariant) variant = boards_load(NULL, "standard", NULL);
    g_autoptr(GError) error = NULL;
    DipRecord *record = dip_record_parse(variant, text, &error);
    g_assert_no_error(error);
    return record;
}

static DipPosition view_of(const DipPosition *position, const char *power)
{
    DipPosition seen;
    dip_see_position(position, dip_find_power(position->variant, power), &seen);
    return seen;
}

static void assert_in_sight(const char *text, const char *provinces)
{
    g_autoptr(DipRecord) record = record_of(text);
    DipPosition seen = view_of(&dip_record_last(record)->position, "France");
    g_auto(GStrv) names = g_strsplit(provinces, " ", -1);
    for (int at = 0; at < record->variant->province_count; at++) {
        const char *name = record->variant->provinces[at].abbreviation;
        if (dip_watches(&seen, (DipProvince)at) !=
            g_strv_contains((const char *const *)names, name))
            g_error("wrong sight of %s", name);
    }
}

/* The first turn's results and reasons, as a power reads them. */
static char *results_for(const char *text, const char *power)
{
    g_autoptr(DipRecord) record = record_of(text);
    const DipStep *played = dip_record_step(record, 0);
    g_assert_cmpuint(played->ignored->len, ==, 0);
    DipPosition before = view_of(&played->position, power);
    DipPosition after = view_of(&dip_record_step(record, 1)->position, power);
    g_autoptr(DipRecord) seen = dip_record_new(NULL, record->variant, &before);
    dip_witness(played, &after, dip_record_last(seen));
    g_autoptr(Templates) templates = templates_new(NULL);
    g_autoptr(Page) page = page_new(templates);
    report_results(page, &(Occasion){.game = "alpha"}, dip_record_last(seen), &after);
    report_reasons(page, dip_record_last(seen));
    return g_strdup(page->text->str);
}

static void test_what_fog_shows(void)
{
    assert_in_sight("#! hiding fog", "bre par mar bur gas pic eng mao spa lyo pie");
    /* His homeland stays in sight until another stands there, and so does a sea that he left. */
    assert_in_sight("position S1901M\n#! hiding fog\nunits France: F nao\nunits Germany: A mun\n"
                    "centers France:\norders S1901M\nFrance: F nao - nwg\nGermany: A mun - bur\n"
                    "orders F1901M\nFrance: F nwg - bar\nGermany: A bur - ruh",
                    "bar nwg nwy stp nao gas pic");
}

static void test_orders_seen_by_their_aim(void)
{
    g_autofree char *text =
        results_for("#! hiding fog\norders S1901M\nItaly: A ven - pie\nItaly: A rom - tus\n"
                    "France: A par - bur\nGermany: A mun - bur\nGermany: A ber - mun",
                    "France");
    assert_says(text, "Italy: Army Venice -> Piedmont.");
    assert_says(text, "Germany: Army Munich -> Burgundy. (*bounce*)");
    assert_says(text, "Paris was kept out of Burgundy by the German Army in Munich");
    assert_lacks(text, "Rome");
    assert_lacks(text, "Berlin");
}

static void test_blind_lines(void)
{
    g_autofree char *text = results_for(
        "position S1901M\n#! hiding blind\nunits France: A par, A bur, A gas, F eng, A naf\n"
        "units Germany: A mun, A ruh, A bel\norders S1901M\nFrance: A par S pic\n"
        "France: A gas S par\nFrance: F eng C A lon - bre\nFrance: A naf - spa\n"
        "Germany: A mun - bur\nGermany: A ruh S mun - bur",
        "France");
    assert_says(text, "France: Army Paris SUPPORT unknown Unit Picardy. (*void*)");
    assert_says(text, "France: Army Gascony SUPPORT Unit Paris.");
    assert_says(text, "France: Fleet English Channel CONVOY unknown Army London -> Brest.");
    assert_says(text, "France: Army North Africa -> Spain. (*no convoy*)");
    assert_says(text,
                "Burgundy can retreat to Belgium or Marseilles or Munich or Picardy or Ruhr.");
    assert_lacks(text, "German");
}

static void test_closed_retreat_destroys(void)
{
    g_autofree char *text =
        results_for("position S1901R\n#! hiding blind\nunits Germany: A bur, A tyr\n"
                    "dislodged France: A bur, A tyr\n#! attack mun bur\norders S1901R\n"
                    "France: A bur - mun\nFrance: A tyr - mun",
                    "France");
    assert_says(text, "Army Burgundy -> Munich (*bounce, destroyed*).");
    assert_says(text, "Army Tyrolia -> Munich.");
}

static void test_refused_for_what_he_sees(void)
{
    static const struct {
        const char *order;
        DipRefusalCode code;
    } cases[] = {{"mar S ven - pie", DIP_ACCEPTED},     {"mar S bur", DIP_NO_UNIT_THERE},
                 {"mar S mos - pie", DIP_OUT_OF_REACH}, {"par S mun", DIP_SUPPORT_TOO_FAR},
                 {"mar - tun", DIP_NO_CHAIN},           {"mun H", DIP_NO_UNIT_THERE},
                 {"bre S wes - mao", DIP_ACCEPTED}};
    g_autoptr(DipRecord) record = record_of("#! hiding fog");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        DipOrder order;
        DipRefusal why = {.code = DIP_ACCEPTED};
        if (dip_order_read(&dip_record_last(record)->position,
                           dip_find_power(record->variant, "France"), cases[i].order, &order, &why))
            why.code = DIP_ACCEPTED;
        g_assert_cmpstr(dip_refusal_key(why.code), ==, dip_refusal_key(cases[i].code));
    }
}

static void test_a_form_offers_hunches(void)
{
    g_autoptr(DipRecord) record = record_of("#! hiding blind");
    DipPosition seen = view_of(&dip_record_last(record)->position, "France");
    g_autoptr(GArray) orders = dip_orders_new();
    dip_legal_hunches(&seen, dip_find_province(record->variant, "mar"), orders);
    g_autoptr(GString) text = g_string_new(NULL);
    dip_orders_print(text, record->variant, (const DipOrder *)orders->data, orders->len);
    assert_says(text->str, "A mar S bur France");
    assert_says(text->str, "A mar S ven - pie");
    assert_says(text->str, "A mar - tus");
    assert_lacks(text->str, "A mar - lon");
}

static void test_seen_games_are_records(void)
{
    static const char text[] = "position S1901M\nunits France: A par\nfog mun\n#! view France\n"
                               "#! hiding fog\nseen S1901M\nFrance: A par - bur = failed\n"
                               "position F1901M\nunits France: A par\nunits Italy: A pie\n";
    g_autoptr(DipRecord) record = record_of(text);
    g_autoptr(GString) printed = g_string_new(NULL);
    dip_record_print(printed, record);
    assert_says(printed->str, "seen S1901M France: A par - bur = failed position F1901M "
                              "units France: A par units Italy: A pie");
    const char *faulty[] = {"seen S1901M", "seen F1901M\nposition S1902M",
                            "seen S1901M\nposition S1901M", "#! hiding some"};
    for (size_t i = 0; i < G_N_ELEMENTS(faulty); i++)
        g_assert_null(dip_record_parse(record->variant, faulty[i], NULL));
}

static void assert_guess_allows_only_legal_orders(const DipPosition *position, DipPower power,
                                                  Rng *rng)
{
    DipPosition seen, guess;
    dip_see_position(position, power, &seen);
    dip_guess_position(&seen, rng, &guess);
    DipOrder orders[DIP_MAX_PROVINCES];
    for (size_t i = random_orders(&guess, rng, orders); i-- > 0;)
        g_assert_true(orders[i].unit.power != power || dip_order_check(position, &orders[i], NULL));
}

static void test_guesses_give_legal_orders(void)
{
    g_autoptr(DipVariant) variant = boards_load(NULL, "standard", NULL);
    for (uint64_t seed = 1; seed <= 60; seed++) {
        Rng rng = rng_seeded(seed);
        DipPosition start;
        random_position(&start, variant, variant->power_count, 60, &rng);
        g_autoptr(DipRecord) record = dip_record_new(NULL, variant, &start);
        for (int phase = 0; phase < 4; phase++, dip_record_play(record)) {
            DipPosition hidden = dip_record_last(record)->position;
            DipOrder orders[DIP_MAX_PROVINCES];
            for (size_t i = random_orders(&hidden, &rng, orders); i-- > 0;)
                dip_record_add_order(record, &orders[i]);
            hidden.rules.hiding = seed % 2 ? DIP_FOG : DIP_BLIND;
            for (int power = 0; power < variant->power_count; power++)
                assert_guess_allows_only_legal_orders(&hidden, (DipPower)power, &rng);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sight/what-fog-shows", test_what_fog_shows);
    g_test_add_func("/sight/orders-seen-by-their-aim", test_orders_seen_by_their_aim);
    g_test_add_func("/sight/blind-lines", test_blind_lines);
    g_test_add_func("/sight/closed-retreat-destroys", test_closed_retreat_destroys);
    g_test_add_func("/sight/refused-for-what-he-sees", test_refused_for_what_he_sees);
    g_test_add_func("/sight/a-form-offers-hunches", test_a_form_offers_hunches);
    g_test_add_func("/sight/seen-games-are-records", test_seen_games_are_records);
    g_test_add_func("/sight/guesses-give-legal-orders", test_guesses_give_legal_orders);
    return g_test_run();
}
