/* What must hold in seeded random games on every board. */
#include "adjudicator/diplomacy/advance.h"
#include "adjudicator/diplomacy/convoy.h"
#include "adjudicator/diplomacy/order_text.h"
#include "judge/base/boards.h"
#include "tests/support/random_orders.h"

enum { GAMES = 6, PHASES = 8, MUTATIONS = 1500 };

static char *text_of_position(const DipPosition *position)
{
    GString *text = g_string_new(NULL);
    dip_position_print(text, position);
    return g_string_free(text, false);
}

static void assert_same(const DipPosition *a, const DipPosition *b)
{
    g_autofree char *left = text_of_position(a);
    g_autofree char *right = text_of_position(b);
    g_assert_cmpstr(left, ==, right);
}

static void check_position_survives_printing(const DipPosition *position)
{
    g_autofree char *text = text_of_position(position);
    DipPosition read;
    g_assert_true(dip_position_parse(position->variant, text, &read, NULL));
    g_assert_true(dip_position_equal(position, &read));
    assert_same(position, &read);
}

static void check_order_of_orders_is_irrelevant(const DipStep *step, const DipPosition *after,
                                                Rng *rng)
{
    int places[DIP_MAX_PROVINCES], count = (int)step->orders->len;
    DipOrder orders[DIP_MAX_PROVINCES];
    for (int i = 0; i < count; i++)
        places[i] = i;
    rng_shuffle(rng, places, count);
    for (int i = 0; i < count; i++)
        orders[i] = g_array_index(step->orders, DipOrder, places[i]);
    DipPosition again;
    dip_advance(&step->position, orders, (size_t)count, &again, NULL);
    assert_same(after, &again);
}

static void check_units_are_conserved(const DipStep *step, const DipPosition *after)
{
    DipCounts before, now;
    dip_position_count(&step->position, &before);
    dip_position_count(after, &now);
    for (guint i = 0; i < step->outcomes->len; i++) {
        const DipOutcome *outcome = &g_array_index(step->outcomes, DipOutcome, i);
        before.units[outcome->order.unit.power] +=
            (outcome->order.kind == DIP_BUILD) - outcome->destroyed;
    }
    for (int power = 0; power < after->variant->power_count; power++) {
        g_assert_cmpint(now.units[power], ==, before.units[power]);
        if (step->position.phase.kind == DIP_ADJUSTMENT)
            g_assert_cmpint(now.units[power], <=, now.centers[power]);
    }
}

static void check_reasons_add_up(const DipStep *step, const DipPosition *after)
{
    for (guint i = 0; i < step->outcomes->len; i++) {
        const DipOutcome *outcome = &g_array_index(step->outcomes, DipOutcome, i);
        bool moved = outcome->order.kind == DIP_MOVE && outcome->result == DIP_DONE;
        if (moved)
            g_assert_cmpint(outcome->strength, >, outcome->opposition);
        if (outcome->result >= DIP_BOUNCED && outcome->result <= DIP_HEAD_TO_HEAD)
            g_assert_cmpint(outcome->strength, <=, outcome->opposition);
        DipSpot spot = *(moved ? &outcome->order.to : &outcome->order.unit.spot);
        DipUnit there = after->cells[dip_province_of(after->variant, spot)].unit;
        bool dislodged = outcome->dislodged_by != DIP_NONE;
        g_assert_true(dip_can_stand(after->variant, there.type, there.spot));
        g_assert_cmpint(there.power != outcome->order.unit.power, ==, dislodged);
        g_assert_cmpint(outcome->attack > outcome->defense, ==, dislodged);
    }
}

static void check_record_survives_printing(const DipRecord *record)
{
    g_autoptr(GString) first = g_string_new(NULL);
    g_autoptr(GString) second = g_string_new(NULL);
    dip_record_print(first, record);
    g_autoptr(GError) error = NULL;
    g_autoptr(DipRecord) read = dip_record_parse(record->variant, first->str, &error);
    g_assert_no_error(error);
    dip_record_print(second, read);
    g_assert_cmpstr(first->str, ==, second->str);
}

static void play_phase(DipRecord *record, Rng *rng)
{
    const DipStep *step = dip_record_last(record);
    DipOrder orders[DIP_MAX_PROVINCES];
    size_t count = random_orders(&step->position, rng, orders);
    for (size_t i = 0; i < count; i++)
        dip_record_add_order(record, &orders[i]);
    g_assert_cmpuint(step->ignored->len, ==, 0);
    dip_record_play(record);

    const DipPosition *after = &dip_record_last(record)->position;
    check_position_survives_printing(after);
    check_order_of_orders_is_irrelevant(step, after, rng);
    check_units_are_conserved(step, after);
    if (step->position.phase.kind == DIP_MOVEMENT)
        check_reasons_add_up(step, after);
}

static void check_reach_is_what_is_legal(const DipPosition *position, DipUnit army)
{
    DipProvince reach[DIP_MAX_PROVINCES];
    DipSpots listed = {dip_convoy_reach(position, army.spot, reach), reach};
    for (DipProvince to = 0; to < position->variant->province_count; to++) {
        DipOrder order = {.kind = DIP_MOVE, .unit = army, .to = to, .via_convoy = true};
        g_assert_cmpint(dip_order_check(position, &order, NULL), ==, dip_spots_have(listed, to));
    }
}

static void test_random_games(gconstpointer name)
{
    g_autoptr(DipVariant) variant = boards_load(NULL, name, NULL);
    Rng rng = rng_seeded(g_str_hash(name));
    for (int game = 0; game < GAMES; game++) {
        DipPosition start;
        random_position(&start, variant, 3 + game, 40 + 10 * game, &rng);
        for (int province = 0; game == 1 && province < variant->province_count; province++)
            if (start.cells[province].unit.type == DIP_ARMY)
                check_reach_is_what_is_legal(&start, start.cells[province].unit);
        g_autoptr(DipRecord) record = dip_record_new("random", variant, game ? &start : NULL);
        while (record->steps->len <= PHASES && record->solo == DIP_NONE)
            play_phase(record, &rng);
        check_record_survives_printing(record);
    }
}

static char *mutate(const char *text, Rng *rng)
{
    GString *copy = g_string_new(text);
    for (int edits = 1 + rng_below(rng, 3); edits > 0 && copy->len > 20; edits--) {
        int at = rng_below(rng, (int)copy->len - 12), from = rng_below(rng, (int)strlen(text) - 12);
        g_string_erase(copy, at, rng_below(rng, 6));
        if (rng_below(rng, 4))
            g_string_insert_len(copy, at, text + from, rng_below(rng, 12));
        else
            g_string_insert_c(copy, at, (char)(1 + rng_below(rng, 255)));
    }
    return g_string_free(copy, false);
}

static void assert_read_or_named_line(const void *result, const GError *error)
{
    g_assert_true(!result != !error);
    g_assert_true(result || (g_str_has_prefix(error->message, "line ") &&
                             g_utf8_validate(error->message, -1, NULL)));
}

static void test_damaged_files_are_read_or_refused(void)
{
    g_autofree char *board = boards_text(NULL, "loeb9", NULL);
    g_autoptr(DipVariant) variant = dip_variant_parse(board, NULL);
    g_autoptr(DipRecord) record = dip_record_new("damaged", variant, NULL);
    g_autoptr(GString) game = g_string_new(NULL);
    Rng rng = rng_seeded(1);
    for (int phase = 0; phase < 3; phase++)
        play_phase(record, &rng);
    dip_record_print(game, record);
    for (int i = 0; i < MUTATIONS; i++) {
        g_autofree char *text = mutate(i % 3 ? game->str : board, &rng);
        g_autoptr(GError) error = NULL;
        g_autoptr(DipRecord) read = i % 3 ? dip_record_parse(variant, text, &error) : NULL;
        g_autoptr(DipVariant) other = i % 3 ? NULL : dip_variant_parse(text, &error);
        assert_read_or_named_line(read ? (void *)read : other, error);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_auto(GStrv) boards = boards_names(NULL);
    for (char **name = boards; *name; name++) {
        g_autofree char *title = g_strconcat("/random-games/", *name, NULL);
        g_test_add_data_func(title, *name, test_random_games);
    }
    g_test_add_func("/damaged-files", test_damaged_files_are_read_or_refused);
    return g_test_run();
}
