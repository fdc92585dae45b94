#include <sys/wait.h>

#include "judge/cli/subcommand.h"
#include "tests/support/program.h"

static void test_version(void)
{
    g_autoptr(Run) run = run_program(NULL, NULL, NULL, "--version");
    g_assert_cmpstr(run->out, ==, "judge " JUDGE_VERSION "\n");
}

static void test_unknown_command_is_a_usage_error(void)
{
    g_autoptr(Run) run = run_program(NULL, NULL, NULL, "frobnicate");
    g_assert_cmpint(run->status, ==, EX_USAGE);
    assert_has(run->err, "judge --help");
}

static void test_every_subcommand_has_help(void)
{
    g_autoptr(Run) overview = run_program(NULL, NULL, NULL, "--help");
    for (const Subcommand *const *each = all_subcommands; *each; each++) {
        g_autofree char *line = g_strconcat((*each)->name, " --help", NULL);
        g_autoptr(Run) run = run_program(NULL, NULL, NULL, line);
        g_assert_cmpint(run->status, ==, EX_OK);
        assert_has(run->out, (*each)->summary);
        assert_has(overview->out, (*each)->summary);
    }
}

static void test_help_takes_a_command(void)
{
    g_autoptr(Run) run = run_program(NULL, NULL, NULL, "help import game");
    assert_has(run->out, "--gunboat");
}

static void test_long_output_to_a_full_disk_fails(void)
{
    int status = 0;
    g_assert_true(g_spawn_command_line_sync("sh -c '\"$JUDGE\" variants standard >/dev/full 2>&1'",
                                            NULL, NULL, &status, NULL));
    g_assert_cmpint(WEXITSTATUS(status), ==, EX_TEMPFAIL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/main/version", test_version);
    g_test_add_func("/main/unknown-command", test_unknown_command_is_a_usage_error);
    g_test_add_func("/main/help", test_every_subcommand_has_help);
    g_test_add_func("/main/help-command", test_help_takes_a_command);
    g_test_add_func("/main/full-disk", test_long_output_to_a_full_disk_fails);
    return g_test_run();
}
