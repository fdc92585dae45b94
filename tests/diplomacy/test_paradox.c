/* Convoys that hang on one another, in numbers that no real board has room for. */
#include "adjudicator/diplomacy/record.h"

enum { CONVOYS = 20 };

/* Army a sails through sea s to land t, whose fleet supports x against the next convoy's sea. */
static DipVariant *ring_board(void)
{
    g_autoptr(GString) text = g_string_new("variant ring\nstart S1901M\n");
    for (int i = 0; i < CONVOYS; i++) {
        int next = (i + 1) % CONVOYS, last = (i + CONVOYS - 1) % CONVOYS;
        g_string_append_printf(text, "land aa%d: aa%d\ncenter\nfleet ss%d\n", i, i, i);
        g_string_append_printf(text, "sea ss%d: ss%d\nfleet aa%d tt%d tt%d xx%d\n", i, i, i, i,
                               last, last);
        g_string_append_printf(text, "land tt%d: tt%d\nfleet ss%d ss%d\n", i, i, i, next);
        g_string_append_printf(text, "sea xx%d: xx%d\nfleet ss%d\n", i, i, next);
    }
    g_string_append(text, "power N North\n");
    for (int i = 0; i < CONVOYS; i++)
        g_string_append_printf(text, "units A aa%d, F ss%d\n", i, i);
    g_string_append(text, "power S South\n");
    for (int i = 0; i < CONVOYS; i++)
        g_string_append_printf(text, "units F tt%d, F xx%d\n", i, i);
    return dip_variant_parse(text->str, NULL);
}

static void assert_every_army(int attacks, DipResult result)
{
    g_autoptr(DipVariant) variant = ring_board();
    g_autoptr(GString) text = g_string_new("orders S1901M\n");
    for (int i = 0; i < CONVOYS; i++)
        g_string_append_printf(text, "North: aa%d - tt%d; ss%d C aa%d - tt%d\n", i, i, i, i, i);
    for (int i = 0; i < attacks; i++) {
        int next = (i + 1) % CONVOYS;
        g_string_append_printf(text, "South: xx%d - ss%d; tt%d S xx%d - ss%d\n", i, next, i, i,
                               next);
    }
    g_autoptr(DipRecord) record = dip_record_parse(variant, text->str, NULL);
    const DipStep *step = dip_record_step(record, 0);
    g_assert_cmpuint(step->ignored->len, ==, 0);
    g_assert_cmpuint(step->outcomes->len, ==, 4 * CONVOYS);
    for (guint i = 0; i < step->outcomes->len; i++) {
        const DipOutcome *outcome = &g_array_index(step->outcomes, DipOutcome, i);
        if (outcome->order.unit.type == DIP_ARMY)
            g_assert_cmpint(outcome->result, ==, result);
    }
}

static void test_a_long_line_is_no_paradox(void)
{
    assert_every_army(CONVOYS - 1, DIP_REPELLED);
}

static void test_a_large_ring_fails_whole(void)
{
    assert_every_army(CONVOYS, DIP_PARADOX);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/paradox/line", test_a_long_line_is_no_paradox);
    g_test_add_func("/paradox/ring", test_a_large_ring_fails_whole);
    return g_test_run();
}
