/* A turn as a damaged database might hold it: its position, two sides' orders and a computer's
 * memory, with a line "@" after each. Every kind of game must refuse it or play on from it. */
#include "judge/rulesets/ruleset.h"
#include "tests/fuzz/target.h"

enum { POSITION, FIRST_ORDERS, SECOND_ORDERS, MEMORY, PARTS };

/* The machines solve the rest of a game of GOPS, which early on takes seconds in this build. */
enum { FIRST_QUICK_ROUND = 8 };

static void think(Fixture *fixture, const Turn *turn, const TurnSetup *setup, const char *memory)
{
    if (!turn->rules->play || (!turn->rules->board && turn->number < FIRST_QUICK_ROUND))
        return;
    SeatView view = {.setup = *setup,
                     .side = 1,
                     .memory = memory,
                     .may_write_to = SIDE_BIT(0),
                     .milliseconds = 1,
                     .templates = fixture->templates};
    Rng rng = rng_seeded(1);
    Play play = {0};
    g_assert_true(turn->rules->play(&view, &rng, &play, NULL));
    g_autoptr(Turn) again = turn->rules->open(setup, NULL);
    g_assert_true(!play.orders || turn->rules->restore_orders(again, 1, play.orders, NULL));
    g_free(play.orders);
    g_free(play.memory);
    g_clear_pointer(&play.said, g_ptr_array_unref);
}

static void play_on(Fixture *fixture, Turn *turn, TurnSetup setup, const char *remembered)
{
    const Ruleset *rules = turn->rules;
    g_autoptr(Page) page = page_new(fixture->templates);
    g_autoptr(View) view = view_new(turn, NULL, (Viewpoint){0});
    rules->describe_position(view, page);
    rules->describe_orders(view, page);
    if (turn->over)
        return;
    think(fixture, turn, &setup, remembered);
    g_autofree char *memory = g_strdup(remembered);
    g_autoptr(Turn) next = rules->resolve(turn, &memory);
    g_autoptr(View) played = view_new(turn, next, (Viewpoint){0});
    rules->describe_results(played, page);
    assert_utf8(page->text->str);

    g_autofree char *position = rules->position(next);
    setup.position = position;
    g_autoptr(GError) error = NULL;
    turn_free(rules->open(&setup, &error));
    g_assert_no_error(error);
}

void fuzz_stored(Fixture *fixture, const Input *input)
{
    g_auto(GStrv) parts = g_strsplit(input->text, "@\n", PARTS);
    if (g_strv_length(parts) != PARTS)
        return;
    TurnSetup setup = {.game = "test",
                       .number = 1,
                       .board = fixture->standard_text,
                       .position = parts[POSITION],
                       .computers = SIDE_BIT(1)};
    for (const Ruleset *const *rules = all_rulesets; *rules; rules++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Turn) turn = (*rules)->open(&setup, &error);
        if (turn && (*rules)->restore_orders(turn, 0, parts[FIRST_ORDERS], &error) &&
            (*rules)->restore_orders(turn, 1, parts[SECOND_ORDERS], &error))
            play_on(fixture, turn, setup, parts[MEMORY]);
        else
            g_assert_nonnull(error);
    }
}
