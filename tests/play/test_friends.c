/* A game among friends who have read nothing, and have no passwords. */
#include "tests/support/judge.h"

#define ANN "ann@home.example"
#define BOB "bob@home.example"
#define CAT "cat@home.example"

typedef struct {
    TestJudge *judge;
    const SentMail *ann, *bob, *cat; /* the last mail to each that can be answered */
    char *status;                    /* the arguments that show the game */
} Party;

static void party_clear(Party *party)
{
    test_judge_free(party->judge);
    g_free(party->status);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Party, party_clear)

static Party invited(void)
{
    Party party = {.judge = test_judge_new(NULL)};
    const char *reply =
        test_mail(party.judge, ANN, "Play diplomacy as France with Bob <" BOB "> and\n" CAT);
    assert_says(reply, "I have invited " BOB " and " CAT);
    party.ann = test_find(party.judge, ANN, "Re:");
    party.bob = test_find(party.judge, BOB, "invited");
    party.cat = test_find(party.judge, CAT, "invited");
    const char *name = strstr(reply, "called '") + strlen("called '");
    party.status = g_strdup_printf("status %.*s --json", (int)strcspn(name, "'"), name);
    return party;
}

static Party started(void)
{
    Party party = invited();
    test_reply(party.judge, party.bob, BOB, "Yes please!\nSET TEXT");
    test_reply(party.judge, party.ann, ANN, "SET TEXT\nstart");
    party.ann = test_find(party.judge, ANN, "Starting");
    party.bob = test_find(party.judge, BOB, "Starting");
    return party;
}

static const char *status_of(const Party *party)
{
    return test_run(party->judge, party->status);
}

static void test_welcome(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    const char *reply = test_mail(judge, ANN, "Hi,\nhow does this work?\nThanks, Ann");
    assert_has(reply, "PLAY DIPLOMACY WITH");
    assert_lacks(reply, "Not read");
    assert_lacks(reply, "Error Flag");
    assert_has(test_find(judge, ANN, "Re:")->parts,
               "href=\"mailto:judge@judge.example?subject=TEST%3A&amp;body=LIST\"");
    assert_has(test_deliver(judge, ANN, "From: " ANN "\nSubject: Help!\n\nAnn\n"), "To register");
    assert_has(test_mail(judge, ANN, "HELP\nhouse.rules\nVERSION"), JUDGE_VERSION);
}

static void test_an_invitation_holds_no_free_text(void)
{
    g_auto(Party) party = invited();
    assert_has(party.bob->text, ANN " invites you");
    assert_has(party.bob->text, "STOP INVITATIONS");
    assert_lacks(party.bob->text, "Bob");
    assert_has(party.bob->parts, "href=\"mailto:judge%2B");
    assert_has(party.bob->parts, "body=JOIN");
}

static void test_only_the_invited_join(void)
{
    g_auto(Party) party = invited();
    test_reply(party.judge, party.bob, STRANGER, "JOIN");
    test_reply(party.judge, party.cat, CAT, "Yes, but not before June");
    test_reply(party.judge, party.cat, CAT, "Ok I'll pass");
    assert_lacks(status_of(&party), STRANGER);
    assert_lacks(status_of(&party), CAT);
    test_reply(party.judge, party.cat, CAT, "No thanks");
    assert_has(test_sent_to(party.judge, ANN), CAT " will not play");
    test_reply(party.judge, party.ann, ANN, "invite " STRANGER);
    test_mail(party.judge, STRANGER, "join");
    assert_has(status_of(&party), STRANGER);
}

static void test_invitations_are_bounded(void)
{
    g_autoptr(TestJudge) judge = test_judge_new("[limits]\nmails_per_hour=200\n");
    int sent = 0;
    for (int i = 0; i < 5; i++) {
        test_mail(judge, ANN, "PLAY DIPLOMACY WITH " BOB);
        sent += *test_sent_to(judge, BOB) != '\0';
    }
    g_assert_cmpint(sent, ==, 3);
    test_mail(judge, CAT, "stop invitations");
    assert_says(test_mail(judge, ANN, "PLAY DIPLOMACY WITH " CAT), "I cannot invite");
    g_assert_cmpstr(test_sent_to(judge, CAT), ==, "");
}

static void test_play_by_reply(void)
{
    g_auto(Party) party = started();
    assert_has(party.ann->text, "selected as France");
    assert_says(test_reply(party.judge, party.ann, ANN, "when is the deadline?"), "no deadlines");
    assert_says(test_reply(party.judge, party.ann, ANN, "set turns to 24 hours\ndeadline"),
                "are due by Wed Jan 06");
    assert_says(test_reply(party.judge, party.bob, BOB, "SET SPEED weekly"), "Only the master");
    test_reply(party.judge, party.bob, BOB, "@France Belgium — yours?");
    assert_has(test_sent_to(party.judge, ANN), "\nBelgium — yours?\n");
}

static void test_what_needs_a_password_is_confirmed(void)
{
    g_auto(Party) party = started();
    TestJudge *judge = party.judge;
    assert_says(test_reply(judge, party.bob, BOB, "SET DRAW"), "reply to this mail with YES");
    const SentMail *question = test_find(judge, BOB, "Re:");
    assert_lacks(test_reply(judge, party.bob, BOB, "yes"), "You vote");
    assert_says(test_reply(judge, question, BOB, "yes"), "You vote for a draw");
    assert_lacks(test_reply(judge, question, BOB, "yes"), "You vote");
    assert_says(test_reply(judge, party.bob, BOB, "SET CONCEDE F"), "conceded only");

    test_reply(judge, party.bob, BOB, "I quit");
    question = test_find(judge, BOB, "Re:");
    test_reply(judge, question, BOB, "Ok");
    test_reply(judge, question, BOB, "Yes\nActually I will stay after all");
    test_reply(judge, question, BOB, "No");
    assert_has(status_of(&party), BOB);
    test_reply(judge, party.bob, BOB, "RESIGN");
    test_reply(judge, test_find(judge, BOB, "Re:"), BOB, "resign");
    assert_says(test_sent_to(judge, ANN), "The computer plays that power");
    assert_lacks(status_of(&party), BOB);
    assert_has(status_of(&party), "running");
}

static void test_a_slow_game_asks_who_is_still_there(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    test_mail(judge, MASTER, "CREATE alpha chief gops private");
    test_mail(judge, ANN, "join alpha");
    test_wait(judge, 8 * 24);
    test_mail(judge, BOB, "JOIN alpha secret");
    const SentMail *call = test_find(judge, ANN, "still there");
    g_assert_cmpstr(test_status(judge, "state"), ==, "forming");

    g_autoptr(TestJudge) silent = test_judge_copy(judge);
    test_wait(silent, 3 * 24 + 1);
    assert_has(test_sent_to(silent, ANN), "JOIN alpha");
    assert_lacks(test_run(silent, "status alpha --json"), ANN);

    test_reply(judge, call, ANN, "Yes");
    g_assert_cmpstr(test_status(judge, "state"), ==, "running");
    assert_lacks(test_mail(judge, CAT, "LIST"), "alpha");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/friends/welcome", test_welcome);
    g_test_add_func("/friends/invitation", test_an_invitation_holds_no_free_text);
    g_test_add_func("/friends/only-invited", test_only_the_invited_join);
    g_test_add_func("/friends/bounded", test_invitations_are_bounded);
    g_test_add_func("/friends/by-reply", test_play_by_reply);
    g_test_add_func("/friends/confirm", test_what_needs_a_password_is_confirmed);
    g_test_add_func("/friends/roll-call", test_a_slow_game_asks_who_is_still_there);
    return g_test_run();
}
