/* The small games' subcommands, in a pipe and on a terminal. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <sysexits.h>
#include <termios.h>
#include <unistd.h>

#include "tests/support/program.h"

#define DECK "--deck 12,13,1,7,6,2,5,10,8,9,4,3,11"

static char *read_home_file(const char *home, const char *name)
{
    g_autofree char *path = g_build_filename(home, name, NULL);
    char *text = NULL;
    g_file_get_contents(path, &text, NULL, NULL);
    return text;
}

static void test_solve(void)
{
    g_autoptr(Run) run = run_program(
        NULL, NULL, NULL, "gops solve --deck '5, 2' --mine 1,K --yours 2,3 --carry 4 --json");
    g_assert_cmpstr(run->out, ==,
                    "{\"value\": 7.000000000, \"strategy\": {\"1\": 0.000000000, \"13\": "
                    "1.000000000}}\n");
}

static void test_bad_input(void)
{
    static const struct {
        const char *arguments;
        int status;
        const char *message;
    } cases[] = {
        {"gops solve", EX_USAGE, "--deck"},
        {"gops solve --deck 1,1", EX_DATAERR, "twice"},
        {"gops solve --deck 1,14", EX_DATAERR, "'14' is not a card"},
        {"gops solve --deck ,", EX_DATAERR, "no cards"},
        {"gops solve --deck 1,2 --yours 3", EX_DATAERR, "--yours needs"},
        {"gops solve --deck 1,2 --carry=-1", EX_DATAERR, "--carry"},
        {"gops --deck 1,2,3", EX_DATAERR, "all 13"},
        {"gops --level hard", EX_USAGE, "shark"},
        {"pennies --machine nobody", EX_USAGE, "oracle"},
        {"pennies --calls 0", EX_USAGE, "--calls"},
        {"pennies replay --seed 1 HTX", EX_DATAERR, "'X'"},
        {"pennies replay HT", EX_USAGE, "--seed"},
        {"pennies score -", EX_DATAERR, "line 2: 'x'"},
        {"pennies tournament oracle", EX_USAGE, "two machines"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Run) run = run_program(NULL, NULL, "HT\nHxT\n", cases[i].arguments);
        g_assert_cmpint(run->status, ==, cases[i].status);
        assert_has(run->err, cases[i].message);
    }
}

static void test_gops_in_a_pipe(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_autoptr(Run) run = run_program(
        home, "2027-01-04T12:00:00Z",
        "h\n?\n1\r\n1\nx\n\n 2 \nBid 3\n4\n5\n6\n7\n8\n9\n10\nj\nqueen\nK", "gops " DECK);
    assert_has(run->out, "Up card: 12   Rest of the deck:  13  1  7  6  2  5 10  8  9  4  3 11\n");
    assert_has(run->out, "Perfect odds: ");
    assert_has(run->out, "already played your 1.");
    assert_has(run->out, "'x' is not a card");
    assert_has(run->out, "Your bids cost");
    assert_lacks(run->out, "\033");
    g_autofree char *log = read_home_file(home, "gops.log");
    assert_has(log, "2027-01-04T12:00:00Z level=shark deck=12,13,1,7,6,2,5,10,8,9,4,3,11 "
                    "you=1,2,3,4,5,6,7,8,9,10,11,12,13 me=");
    g_autofree char *memory = read_home_file(home, "gops.memory");
    assert_has(memory, " habits ");
}

static void test_gops_without_a_log(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_autoptr(Run) run = run_program(home, NULL, "1\n", "gops --level easy --no-log");
    assert_has(run->out, "Stopped after 1 of 13 rounds.");
    g_assert_null(read_home_file(home, "gops.log"));
}

static void test_q_ends_no_game_unasked(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_autoptr(Run) gops =
        run_program(home, NULL, "Q\nq\nn\nhelp\n1\nq\ny\n2\n", "gops --level easy " DECK);
    assert_has(gops->out, "Quit this game?");
    assert_has(gops->out, "sha256sum");
    g_autofree char *log = read_home_file(home, "gops.log");
    assert_has(log, " you=12,1 ");
    g_autoptr(Run) pennies = run_program(home, NULL, "Q\nno\nHT\nquit\nH\n", "pennies");
    assert_has(pennies->out, "Call 3 of");
    assert_lacks(pennies->out, "Call 4 of");
}

static void test_pennies_in_a_pipe(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_autoptr(Run) run = run_program(home, NULL, "hx\nhthththththt\nHTHTHTHTH\nHTHTHTHT\n",
                                     "pennies --machine minasi --calls 20 --seed word");
    assert_has(run->out, "'x' is not a call");
    assert_has(run->out, "only 8 left");
    assert_has(run->out, "You changed your call 19 times out of 19");
    assert_has(run->out, "Reveal: minasi word\n");
}

static void test_score_reads_files_as_saved(void)
{
    g_autoptr(Run) run = run_program(NULL, NULL, "\ufeffhhhh first\r\n\r\n# none\r\n\"HHHH\",2\r\n",
                                     "pennies score - --machine biased:1");
    assert_has(run->out, "people 2\ncalls 8\nhits 8\naccuracy 1.000\n");
}

static void test_tournament(void)
{
    g_autoptr(Run) run = run_program(NULL, NULL, NULL, "pennies tournament biased:1 biased:0");
    assert_has(run->out, "10 games of 500 calls");
    assert_has(run->out, " 1 biased:1          -  50.0\n");
}

static void await_text(int keyboard, const char *wanted)
{
    g_autoptr(GString) seen = g_string_new(NULL);
    while (!strstr(seen->str, wanted)) {
        char byte = 0;
        g_assert_cmpint(poll(&(struct pollfd){.fd = keyboard, .events = POLLIN}, 1, 60000), ==, 1);
        g_assert_cmpint(read(keyboard, &byte, 1), ==, 1);
        g_string_append_c(seen, byte);
    }
}

static bool edits_lines(int terminal)
{
    struct termios modes;
    g_assert_cmpint(tcgetattr(terminal, &modes), ==, 0);
    return (modes.c_lflag & ICANON) && (modes.c_lflag & ECHO);
}

/* The datum is the signal that ends the game, or 0 for the quit key. */
static void test_terminal_is_restored(gconstpointer datum)
{
    g_autoptr(Scratch) home = scratch_new();
    int keyboard = posix_openpt(O_RDWR | O_NOCTTY), number = GPOINTER_TO_INT(datum);
    g_assert_true(keyboard >= 0 && grantpt(keyboard) == 0 && unlockpt(keyboard) == 0);
    int terminal = open(ptsname(keyboard), O_RDWR | O_NOCTTY);
    const char *words[] = {program_path(), "--home", home, "pennies", NULL};
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "TERM", "xterm", TRUE);
    GPid child = 0;
    g_assert_true(g_spawn_async_with_fds(NULL, (char **)words, environment,
                                         G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &child, terminal,
                                         terminal, -1, NULL));
    await_text(keyboard, "Call 1 of");
    g_assert_false(edits_lines(terminal));
    g_assert_cmpint(write(keyboard, "\033[Ht", 4), ==, 4);
    await_text(keyboard, "Calls:   T\r");
    g_assert_true(number ? kill(child, number) == 0 : write(keyboard, "qy", 2) == 2);
    await_text(keyboard, "\033[?1049l");
    int status = 0;
    waitpid(child, &status, 0);
    g_assert_cmpint(WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status), ==, number);
    g_assert_true(edits_lines(terminal));
    close(terminal);
    close(keyboard);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/terminal/solve", test_solve);
    g_test_add_func("/terminal/bad-input", test_bad_input);
    g_test_add_func("/terminal/gops", test_gops_in_a_pipe);
    g_test_add_func("/terminal/q", test_q_ends_no_game_unasked);
    g_test_add_func("/terminal/no-log", test_gops_without_a_log);
    g_test_add_func("/terminal/pennies", test_pennies_in_a_pipe);
    g_test_add_func("/terminal/score", test_score_reads_files_as_saved);
    g_test_add_func("/terminal/tournament", test_tournament);
    g_test_add_data_func("/terminal/quit", NULL, test_terminal_is_restored);
    g_test_add_data_func("/terminal/killed", GINT_TO_POINTER(SIGTERM), test_terminal_is_restored);
    return g_test_run();
}
