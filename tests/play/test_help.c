#include "judge/commands/reading/syntax.h"
#include "tests/support/judge.h"

static void test_help_needs_no_signon(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    const char *reply = test_mail(judge, STRANGER, "Help\nI would like to play.");
    assert_has(reply, "\n:: Judge: TEST\n");
    assert_has(reply, "SIGNON");
    assert_says(reply, "Not read: \"I would like to play\"");
    assert_lacks(reply, "Error Flag");
    assert_says(test_mail(judge, STRANGER, "Listen\nVERSION"), "This is judge " JUDGE_VERSION);
}

static void test_every_file_can_be_had(void)
{
    static const char *const files[] = {"house.rules", "rules",    "form",      "syntax", "info",
                                        "deadline",    "flist",    "package",   "map",    "players",
                                        "masters",     "map.pure", "INFO.Chaos"};
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *line = g_strconcat("send me ", files[i], NULL);
        const char *reply = test_mail(judge, STRANGER, line);
        assert_lacks(reply, "Re: [Error Flag]");
        g_assert_cmpuint(strlen(reply), >, 400);
    }
    assert_has(test_sent_to(judge, STRANGER), "Daniel Loeb");
    assert_says(test_mail(judge, STRANGER, "GET ../judge.conf"), "no such file");
}

static void test_every_command_is_explained(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    g_autoptr(Templates) templates = templates_new(NULL);
    const char *syntax = test_mail(judge, STRANGER, "GET syntax");
    for_each_command (command) {
        if (command->traits & UNLISTED)
            continue;
        g_autofree char *keywords = syntax_keywords(command);
        assert_has(syntax, command->syntax);
        g_assert_true(templates_has(templates, command->help));
        g_assert_true(syntax_mentions(command, keywords));
    }
    assert_says(test_mail(judge, STRANGER, "HELP nowait"), "SET [NO] WAIT Keeps this turn");
    assert_says(test_mail(judge, STRANGER, "HELP flying"), "no command of that name");
}

static void test_keeper_can_reword_the_judge(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    g_free(
        scratch_write(judge->home, "templates/get.txt", "@@ version\nVoici judge {{version}}.\n"));
    assert_has(test_mail(judge, STRANGER, "VERSION"), "Voici judge");
    g_free(scratch_write(judge->home, "templates/get.txt", "@@ version\nVoici {{verison}}.\n"));
    assert_has(test_mail(judge, STRANGER, "VERSION"), "This is judge");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/help/help-needs-no-signon", test_help_needs_no_signon);
    g_test_add_func("/help/every-file-can-be", test_every_file_can_be_had);
    g_test_add_func("/help/every-command-is-explained", test_every_command_is_explained);
    g_test_add_func("/help/keeper-can-reword-the", test_keeper_can_reword_the_judge);
    return g_test_run();
}
