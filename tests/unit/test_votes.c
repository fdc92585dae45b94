#include "judge/game/votes.h"
#include "tests/support/sides.h"

enum { AUSTRIA, ENGLAND, FRANCE, LEFT };

/* France leads. */
static Turn three_left(void)
{
    Turn turn = standard_sides();
    for (int side = LEFT; side < turn.side_count; side++)
        turn.sides[side] = (Side){0};
    turn.sides[FRANCE].centers = 10;
    return turn;
}

static void assert_agreed(const Turn *turn, const Ballot *ballot, const char *letters)
{
    Agreement agreement = votes_count(turn, ballot);
    g_assert_cmpuint(agreement.sides, ==, standard_set(letters));
    g_assert_cmpint(agreement.kind, ==,
                    !*letters    ? AGREED_NOTHING
                    : letters[1] ? AGREED_DRAW
                                 : AGREED_CONCESSION);
}

static void test_dias_draw(void)
{
    Turn turn = three_left();
    Ballot ballot = {.dias = true, .in_disorder = standard_set("AEF")};
    assert_agreed(&turn, &ballot, "");
    ballot.in_disorder = standard_set("A");
    ballot.votes[ENGLAND].draw = standard_set("AEF");
    assert_agreed(&turn, &ballot, "");
    ballot.votes[FRANCE].draw = standard_set("AEF");
    assert_agreed(&turn, &ballot, "AEF");
}

static void test_concession(void)
{
    Turn turn = three_left();
    Ballot ballot = {.dias = true, .concessions = true, .in_disorder = standard_set("E")};
    ballot.votes[AUSTRIA].concede = standard_set("F");
    assert_agreed(&turn, &ballot, "");
    ballot.votes[ENGLAND].concede = standard_set("F");
    assert_agreed(&turn, &ballot, "F");
    ballot.concessions = false;
    assert_agreed(&turn, &ballot, "");
    ballot.concessions = true;
    turn.sides[AUSTRIA].centers = 10;
    assert_agreed(&turn, &ballot, "");
}

static void test_lists(void)
{
    static const char *const cases[][4] = {
        {"AEF", "AEF", "AE", "AEF"}, {"AE", "AEF", "AE", "AE"}, {"AE", "AE", "AEF", ""},
        {"", "A", "A", "A"},         {"AEF", "AEF", "", ""},
    };
    Turn turn = three_left();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Ballot ballot = {.concessions = true};
        for (int side = 0; side < LEFT; side++)
            ballot.votes[side].draw = standard_set(cases[i][side]);
        assert_agreed(&turn, &ballot, cases[i][LEFT]);
    }
}

static bool accepts(const Ballot *ballot, int side, SideSet set)
{
    SideSet self = SIDE_BIT(side);
    SideSet list = ballot->votes[side].draw;
    if (!list)
        return ballot->in_disorder & self ? (set & self) != 0 : set == self;
    return list & self ? (set & self) && !(set & ~list) : !(set & ~self & ~list);
}

static void test_every_ballot_gives_the_largest_accepted_set(void)
{
    Turn turn = three_left();
    for (SideSet code = 0; code < 8 * 8 * 8 * 8; code++) {
        Ballot ballot = {.concessions = true, .in_disorder = code & 7};
        for (int side = 0; side < LEFT; side++)
            ballot.votes[side].draw = code >> (3 + 3 * side) & 7;
        SideSet largest = 0;
        for (SideSet set = 1; code > 7 && set < 8; set++) {
            if (accepts(&ballot, AUSTRIA, set) && accepts(&ballot, ENGLAND, set) &&
                accepts(&ballot, FRANCE, set) &&
                __builtin_popcountll(set) > __builtin_popcountll(largest))
                largest = set;
        }
        g_assert_cmpuint(votes_count(&turn, &ballot).sides, ==, largest);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/votes/dias", test_dias_draw);
    g_test_add_func("/votes/concession", test_concession);
    g_test_add_func("/votes/lists", test_lists);
    g_test_add_func("/votes/every-ballot", test_every_ballot_gives_the_largest_accepted_set);
    return g_test_run();
}
