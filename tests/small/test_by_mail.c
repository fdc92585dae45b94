/* GOPS and penny matching through the real binary. */
#include "adjudicator/gops/player.h"
#include "db/person.h"
#include "judge/commands/reading/mask.h"
#include "tests/support/judge.h"

#define ANN "ann@player.example"
#define BOB "bob@player.example"

/* The rest of the first line that starts with a label. */
static const char *line_after(const char *text, const char *label)
{
    g_autofree char *start = g_strconcat("\n", label, NULL);
    assert_has(text, start);
    const char *rest = strstr(text, start) + strlen(start);
    g_autofree char *line = g_strndup(rest, strcspn(rest, "\n"));
    return g_intern_string(line);
}

static void assert_kept(const char *commitment, const char *reveal)
{
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, reveal, -1);
    g_assert_cmpstr(hash, ==, commitment);
}

static const char *answer(TestJudge *judge, const char *from, const char *body)
{
    return test_reply(judge, test_find(judge, from, ""), from, body);
}

static void test_gops_by_reply(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    const char *text = test_mail(judge, ANN, "play gops");
    assert_lacks(text, "eadline");
    for (int card = 13; card >= 1; card--) {
        const char *commitment = line_after(text, "Commitment: ");
        g_autofree char *bid = g_strdup_printf(card % 2 ? "Bid %d.\nJ" : "%d", card);
        g_autofree char *played = g_strdup_printf("Round %d: you played %d ", 14 - card, card);
        text = answer(judge, ANN, bid);
        g_assert_cmpuint(judge->mails->len, ==, 1);
        assert_has(text, played);
        assert_has(text, "THE CARDS");
        assert_kept(commitment, line_after(text, "Reveal: "));
    }
    assert_has(text, "The game is over.");
    assert_lacks(text, "Commitment");
    assert_has(answer(judge, ANN, "BID 1"), "is over");
    assert_has(test_run(judge, "check"), "All is well");
}

static void test_refused_bid_reveals_nothing(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    const char *text = test_mail(judge, ANN, "PLAY GOPS alpha secret Easy\nBID 5");
    assert_lacks(text, "secret\n");
    const char *commitment = line_after(strstr(text, "Reveal: "), "Commitment: ");
    const char *refused[][2] = {{"BID 5", "already played your 5"},
                                {"BID 14", "'14' is not a card"},
                                {"BID 3 4", "'3 4' is not a card"},
                                {"CALL HT", "penny matching"}};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        text = answer(judge, ANN, refused[i][0]);
        assert_says(text, refused[i][1]);
        assert_has(text, commitment);
        assert_lacks(text, "Reveal");
    }
    assert_has(test_pending(judge), " easy ");
    test_wait(judge, 20 * 24);
    g_assert_cmpuint(judge->mails->len, ==, 0);
    test_mail(judge, ANN, "SIGNON Aalpha secret\nRESIGN");
    assert_kept(commitment, line_after(test_sent_to(judge, ANN), "Reveal: "));
}

static void test_bad_play_makes_no_game(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    assert_says(test_mail(judge, ANN, "PLAY GOPS alpha"), "random, easy, perfect or shark");
    assert_lacks(test_mail(judge, ANN, "PLAY PENNIES alpha hunter2 nobody"), "hunter2");
    assert_says(test_mail(judge, ANN, "CREATE ?alpha secret pennies"), "Send PLAY PENNIES");
    assert_lacks(test_run(judge, "status"), "alpha");
}

static void test_play_hides_its_password(void)
{
    g_autofree char *masked =
        mask_all_that_may_be_secret("play gops a hunter2\n> PLAY PENNIES b hunter2 minasi\n");
    assert_lacks(masked, "hunter2");
}

static GopsMemory memory_of(const TestJudge *judge, const char *address)
{
    g_autofree char *path = g_build_filename(judge->home, "judge.db", NULL);
    g_autoptr(Db) db = db_open(path, NULL);
    g_autofree char *text = db_memory(db, "gops", address);
    return gops_memory_read(text);
}

static bool same_habits(GopsMemory one, GopsMemory other)
{
    return memcmp(&one.habits, &other.habits, sizeof one.habits) == 0;
}

static void test_shark_remembers_across_games(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    test_mail(judge, ANN, "PLAY GOPS\nBID 13");
    answer(judge, ANN, "RESIGN");
    GopsMemory learned = memory_of(judge, ANN);
    g_assert_false(same_habits(learned, (GopsMemory){0}));

    test_mail(judge, BOB, "PLAY GOPS");
    test_mail(judge, ANN, "PLAY GOPS");
    answer(judge, ANN, "RESIGN");
    g_assert_true(same_habits(memory_of(judge, BOB), (GopsMemory){0}));
    g_assert_true(same_habits(memory_of(judge, ANN), learned));
    g_assert_cmpfloat_with_epsilon(memory_of(judge, ANN).bank, learned.bank, 1e-9);
}

static TestJudge *game_for_two(void)
{
    TestJudge *judge = test_judge_new(NULL);
    test_mail(judge, MASTER, "CREATE ?alpha chief gops");
    test_mail(judge, STRANGER, "OBSERVE alpha");
    test_mail(judge, ANN, "SIGNON ?alpha secret\nSET PREFERENCE A");
    test_mail(judge, BOB, "SIGNON ?alpha secret\nSET PREFERENCE B");
    return judge;
}

static void test_two_people(void)
{
    g_autoptr(TestJudge) judge = game_for_two();
    assert_has(test_sent_to(judge, BOB), "Them: 0");
    const char *text = answer(judge, ANN, "BID 3\nBID 9");
    assert_has(text, "Your bid for round 1 is 9.");
    g_assert_cmpuint(judge->mails->len, ==, 1);
    assert_lacks(test_mail(judge, BOB, "SIGNON Balpha secret\nLIST\nHISTORY"), "is 9");

    assert_has(answer(judge, BOB, "BID 4"), "you played 4 and they played 9. They take");
    assert_has(test_sent_to(judge, ANN), "you played 9 and they played 4. You take");
    assert_has(test_sent_to(judge, ANN), "The deadline for orders will be");
    assert_has(test_sent_to(judge, STRANGER), "A played 9 and B played 4. A takes");
    assert_has(test_mail(judge, STRANGER, "HISTORY alpha"), "A played 9 and B played 4.");
}

static void test_two_people_have_deadlines(void)
{
    g_autoptr(TestJudge) judge = game_for_two();
    answer(judge, ANN, "BID 9");
    test_wait(judge, 8 * 24);
    g_assert_cmpstr(test_seat(judge, "B", "status"), ==, "late");
    test_master(judge, "PROCESS");
    test_wait(judge, 0);
    assert_has(test_run(judge, "export alpha"), "orders R01\nA: BID 9\nB: BID 1\n");
}

static void test_pennies(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    const char *text = test_mail(judge, ANN, "PLAY PENNIES alpha secret Tit-After-Tit");
    const char *commitment = line_after(text, "Commitment: ");
    assert_says(answer(judge, ANN, "CALL HTXH"), "'X' is not a call");
    g_autofree char *heads = g_strnfill(51, 'h');
    g_autofree char *too_many = g_strconcat("CALL ", heads, NULL);
    assert_says(answer(judge, ANN, too_many), "at most 50");

    g_autofree char *two_lines = g_strdup_printf("CALL %.50s\ncall %.46s, T - t\nTH", heads, heads);
    text = answer(judge, ANN, two_lines);
    assert_has(text, "2 calls are left");
    assert_says(answer(judge, ANN, "CALL HHH"), "only 2 left");
    g_autofree char *seed = g_strdup(line_after(test_run(judge, "export alpha"), "seed "));
    assert_lacks(test_mail(judge, STRANGER, "OBSERVE alpha\nLIST\nHISTORY\nSUMMARY\nARCHIVE"),
                 seed);
    assert_lacks(test_find(judge, STRANGER, "")->parts, seed);

    text = test_mail(judge, ANN, "SIGNON Aalpha secret\nCALL tails, heads");
    assert_has(text, "Calls:   TH\nGuesses: TT\n");
    assert_has(text, "You called heads 97 times out of 100");
    assert_kept(commitment, line_after(text, "Reveal: "));
    assert_has(test_sent_to(judge, STRANGER), seed);
    g_assert_cmpstr(test_status(judge, "state"), ==, "over");
    assert_has(test_run(judge, "check"), "All is well");
}

static void test_pennies_ended_early(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    const char *commitment = line_after(test_mail(judge, ANN, "PLAY PENNIES"), "Commitment: ");
    assert_has(answer(judge, ANN, "htth"), "Calls:   HTTH\n");
    answer(judge, ANN, "RESIGN");
    const char *text = test_sent_to(judge, ANN);
    assert_kept(commitment, line_after(text, "Reveal: "));
    assert_has(text, " \\\nHTTH\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/by-mail/gops", test_gops_by_reply);
    g_test_add_func("/by-mail/refused-bid", test_refused_bid_reveals_nothing);
    g_test_add_func("/by-mail/bad-play", test_bad_play_makes_no_game);
    g_test_add_func("/by-mail/password", test_play_hides_its_password);
    g_test_add_func("/by-mail/shark-remembers", test_shark_remembers_across_games);
    g_test_add_func("/by-mail/two-people", test_two_people);
    g_test_add_func("/by-mail/deadlines", test_two_people_have_deadlines);
    g_test_add_func("/by-mail/pennies", test_pennies);
    g_test_add_func("/by-mail/pennies-ended-early", test_pennies_ended_early);
    return g_test_run();
}
