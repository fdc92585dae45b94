/* On crowded random boards: change what a power cannot see, and its reports stay the same. */
#include "adjudicator/diplomacy/order_text.h"
#include "judge/base/boards.h"
#include "judge/rulesets/diplomacy/turn.h"
#include "tests/support/random_orders.h"
#include "tests/support/twins.h"

enum { GAMES = 25, PHASES = 4, PROBES = 12 };

typedef struct {
    const char *board;
    DipHiding hiding;
} Setting;

static Turn *open_turn(const char *board, const DipStep *step)
{
    g_autoptr(GString) text = g_string_new(NULL);
    dip_position_print(text, &step->position);
    Turn *turn = diplomacy_open(
        &(TurnSetup){.game = "alpha", .number = 1, .board = board, .position = text->str}, NULL);
    g_string_truncate(text, 0);
    dip_orders_print(text, step->position.variant, (const DipOrder *)step->orders->data,
                     step->orders->len);
    g_assert_true(turn_restore_orders_text(turn, text->str, NULL));
    return turn;
}

/* All that the ruleset tells the reader of a world's last phase, and of the orders that he tries.
 */
static char *tell(const Twins *twins, int world, const char *board, Rng rng, Templates *templates)
{
    const DipRecord *record = twins->worlds[world];
    const Ruleset *rules = &diplomacy_ruleset;
    g_autoptr(Turn) turn = open_turn(board, dip_record_step(record, record->steps->len - 2));
    g_autoptr(Turn) next = rules->resolve(turn, NULL);
    g_autoptr(Page) page = page_new(templates);
    g_autoptr(View) played = view_new(turn, next, (Viewpoint){.side = twins->reader});
    rules->describe_results(played, page);
    rules->explain(played, page);
    for (int place = 0; place < record->variant->province_count; place++)
        rules->board->explain_place(played, place, page);
    g_autofree char *seen = view_record(played);
    g_autoptr(DipRecord) read_back = dip_record_parse(record->variant, seen, NULL);
    g_assert_nonnull(read_back);
    page_add_text(page, seen);

    for (int i = 0; i < PROBES; i++) {
        g_autofree char *order = twins_probe(twins, &rng);
        page_add_text(page, order);
        page_add_text(page, DIGITS(rules->kind_of(next, twins->reader, order, page)));
        rules->take_order(next, twins->reader, order, page);
    }
    g_autofree char *filed = rules->orders(next, twins->reader);
    g_assert_true(rules->restore_orders(next, twins->reader, filed, NULL));
    g_autoptr(View) now = view_new(next, NULL, played->reader);
    rules->describe_position(now, page);
    rules->describe_orders(now, page);
    turn_free(rules->resolve(next, NULL));
    return g_strdup(page->text->str);
}

static void test_twins_read_the_same(gconstpointer data)
{
    const Setting *setting = data;
    g_autofree char *board = boards_text(NULL, setting->board, NULL);
    g_autoptr(DipVariant) variant = dip_variant_parse(board, NULL);
    g_autoptr(Templates) templates = templates_new(NULL);
    int games = g_test_thorough() ? 10 * GAMES : GAMES, differences = 0;
    for (int seed = 1; seed <= games; seed++) {
        Rng rng = rng_seeded((uint64_t)seed);
        DipPosition start;
        random_position(&start, variant, variant->power_count, 55, &rng);
        start.rules.hiding = setting->hiding;
        g_autoptr(Twins) twins =
            twins_new(variant, &start, (DipPower)rng_below(&rng, variant->power_count));
        for (int phase = 0; phase < PHASES && twins_play(twins, &rng); phase++) {
            g_autofree char *first = tell(twins, 0, board, rng, templates);
            g_autofree char *second = tell(twins, 1, board, rng, templates);
            g_assert_cmpstr(first, ==, second);
        }
        differences += twins->differences;
    }
    g_test_message("%d phases left the two boards different", differences);
    g_assert_cmpint(differences, >, games);
}

int main(int argc, char **argv)
{
    static const Setting fog = {"standard", DIP_FOG}, icy_fog = {"loeb9", DIP_FOG},
                         blind = {"standard", DIP_BLIND},
                         centers = {"ancient_med", DIP_BLIND_WITH_CENTERS};
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/twin-reports/fog", &fog, test_twins_read_the_same);
    g_test_add_data_func("/twin-reports/fog-and-ice", &icy_fog, test_twins_read_the_same);
    g_test_add_data_func("/twin-reports/blind", &blind, test_twins_read_the_same);
    g_test_add_data_func("/twin-reports/blind-with-centers", &centers, test_twins_read_the_same);
    return g_test_run();
}
