/* The learned value of a position, and the arithmetic under it. */
#include "adjudicator/diplomat/evaluate.h"
#include "adjudicator/diplomat/weights.h"
#include "tests/support/diplomats.h"

enum { FRANCE = 2 };

static int16_t any_up_to(Rng *rng, int largest)
{
    return (int16_t)(rng_below(rng, 2 * largest + 1) - largest);
}

static void test_vectors_agree_with_plain_arithmetic(void)
{
    Rng rng = rng_seeded(1);
    for (int trial = 0; trial < 500; trial++) {
        NetRow rows[NET_WIDTH], input, quick, plain;
        int largest = trial % 2 ? FORECAST_HIGHEST : INT16_MAX;
        for (int row = 0; row < NET_WIDTH; row++) {
            input.at[row] = any_up_to(&rng, largest);
            for (int i = 0; i < NET_WIDTH; i++)
                rows[row].at[i] = any_up_to(&rng, NET_LARGEST);
        }
        Matrix matrix;
        matrix_load(&matrix, rows);
        matrix_apply(&matrix, &input, &quick);
        matrix_apply_plainly(&matrix, &input, &plain);
        g_assert_true(memcmp(&quick, &plain, sizeof quick) == 0);
    }
}

/* What a fall that ends with these units is worth to France. */
static double worth_to_france(const char *french, const char *german)
{
    g_autofree char *text =
        g_strdup_printf("position F1903M\nunits France: %s\nunits Germany: %s\n"
                        "units Turkey: A bul, A con, F ank\ncenters France: bre par mar spa\n"
                        "centers Germany: ber kie mun hol\ncenters Turkey: ank con smy\n",
                        french, german);
    g_autoptr(DipRecord) record = standard_record(text);
    const DipPosition *position = &dip_record_last(record)->position;
    g_assert_cmpstr(record->variant->powers[FRANCE].name, ==, "France");
    Atlas *atlas = atlas_new(record->variant);
    g_autoptr(Forecaster) forecaster = forecaster_new(dip_learned_weights.value);
    Evaluator evaluator = evaluator_for(atlas, forecaster, position, FRANCE, (Sides){0});
    g_autofree Verdicts *verdicts = g_new0(Verdicts, 1);
    double worth = evaluate(&evaluator, position);
    for (int time = 0; time < 2; time++)
        g_assert_cmpfloat(evaluate_once(&evaluator, position, hash_of_units(position), verdicts),
                          ==, worth);
    g_assert_cmpint(verdicts->made, ==, 1);
    atlas_free(atlas);
    return worth;
}

static void test_knows_better_from_worse(void)
{
    const char *french = "A bur, A pic, A spa, F mao", *german = "A mun, A ber, A hol, F kie";
    double usual = worth_to_france(french, german);
    g_assert_cmpfloat(worth_to_france("A bur, A pic, A por, F mao", german), >, usual);
    g_assert_cmpfloat(worth_to_france("A naf, A cly, A spa, F bar", german), <, usual);
    g_assert_cmpfloat(worth_to_france(french, "A gas, A pie, A bel, F eng"), <, usual);
    g_assert_cmpfloat(worth_to_france(french, "A sil, A pru, A boh, F bot"), >, usual);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/value/vectors", test_vectors_agree_with_plain_arithmetic);
    g_test_add_func("/value/order", test_knows_better_from_worse);
    return g_test_run();
}
