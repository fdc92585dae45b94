#include "judge/cli/console/console.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <termios.h>
#include <unistd.h>

#include "judge/base/decode.h"

enum { END_OF_INPUT = 4, ESCAPE = 27, DELETE = 127, REDRAW = -1 };
enum { LONGEST_TYPED = 12, LONGEST_LINE = 64 * 1024, ESCAPE_MILLISECONDS = 30 };

static const int SIGNALS[] = {SIGHUP,  SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGALRM, SIGUSR1,
                              SIGUSR2, SIGILL, SIGABRT, SIGFPE,  SIGSEGV, SIGBUS,  SIGTSTP};
static const tcflag_t LINE_EDITING = ICANON | ECHO;

/* Only a terminal that has line editing is taken over, so restoring it needs no saved state, and
 * a signal handler can do it. */
static bool take_terminal(bool take)
{
    static const char enter[] = "\033[?1049h", leave[] = "\033[?1049l";
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) != 0)
        return false;
    modes.c_lflag = take ? modes.c_lflag & ~LINE_EDITING : modes.c_lflag | LINE_EDITING;
    return tcsetattr(STDIN_FILENO, TCSANOW, &modes) == 0 &&
           write(STDOUT_FILENO, take ? enter : leave, sizeof enter - 1) > 0;
}

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_NODEFER};
    sigaction(number, &action, NULL);
}

/* Only a stop returns from raise, once the program is continued. */
static void on_signal(int number)
{
    int saved = errno;
    take_terminal(false);
    handle(number, SIG_DFL);
    raise(number);
    handle(number, on_signal);
    take_terminal(true);
    errno = saved;
}

static void handle_signals(void (*handler)(int))
{
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNALS); i++) {
        struct sigaction old;
        if (sigaction(SIGNALS[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            handle(SIGNALS[i], handler);
    }
}

Console console_open(void)
{
    struct termios modes;
    const char *kind = g_getenv("TERM");
    Console console = {.terminal = kind && !g_str_equal(kind, "dumb") && isatty(STDOUT_FILENO) &&
                                   tcgetattr(STDIN_FILENO, &modes) == 0 &&
                                   (modes.c_lflag & LINE_EDITING) == LINE_EDITING};
    if (console.terminal) {
        handle_signals(on_signal);
        take_terminal(true);
    }
    return console;
}

void console_close(Console *console)
{
    if (console->terminal) {
        fflush(stdout);
        take_terminal(false);
        handle_signals(SIG_DFL);
    }
    console->terminal = false;
}

static int read_key(void)
{
    unsigned char key = 0;
    ssize_t got = read(STDIN_FILENO, &key, 1);
    return got == 1 ? key : got < 0 && errno == EINTR ? REDRAW : END_OF_INPUT;
}

/* An arrow or function key sends letters that must not count as moves. */
static void skip_escape_sequence(void)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    for (int count = 0; poll(&input, 1, ESCAPE_MILLISECONDS) > 0; count++) {
        int key = read_key();
        bool continues = count == 0 ? key == '[' || key == 'O' : key >= ' ' && key < '@';
        if (!continues)
            break;
    }
}

static void draw(const char *screen, const char *typed)
{
    size_t length = strlen(screen) - (g_str_has_suffix(screen, "\n") ? 1 : 0);
    printf("\033[H\033[J%.*s %s", (int)length, screen, typed);
    fflush(stdout);
}

static char *read_keys(const char *screen, const char *keys)
{
    char typed[LONGEST_TYPED + 1] = "";
    for (size_t length = 0;;) {
        draw(screen, typed);
        int key = read_key();
        if (key == END_OF_INPUT)
            return NULL;
        if (key == '\n' || key == '\r')
            break;
        if (key == ESCAPE)
            skip_escape_sequence();
        else if ((key == DELETE || key == '\b') && length > 0)
            typed[--length] = '\0';
        else if (key >= ' ' && key < DELETE && length < LONGEST_TYPED)
            typed[length++] = (char)key;
        if (length == 1 && strchr(keys, g_ascii_tolower(typed[0])))
            break;
    }
    return g_strdup(typed);
}

static char *read_line(const char *screen)
{
    fputs(screen, stdout);
    fflush(stdout);
    g_autoptr(GString) line = g_string_new(NULL);
    int byte = 0;
    while ((byte = getchar()) != EOF && byte != '\n')
        if (line->len < LONGEST_LINE)
            g_string_append_c(line, (char)byte);
    putchar('\n');
    return byte == EOF && line->len == 0 ? NULL : decode_text(line->str, line->len, NULL);
}

char *console_ask(const Console *console, const char *screen, const char *keys)
{
    char *line = console->terminal ? read_keys(screen, keys) : read_line(screen);
    return line ? g_strstrip(line) : NULL;
}

bool console_said(const char *line, const char *word)
{
    return g_ascii_strcasecmp(line, word) == 0 ||
           (g_ascii_tolower(line[0]) == word[0] && line[1] == '\0');
}

bool console_confirm_quit(const Console *console, const char *question)
{
    g_autofree char *line = console_ask(console, question, "ynq");
    /* Where q acts at once, the rest of "quit" arrives as the answer. */
    return !line || console_said(line, "yes") || console_said(line, "quit") ||
           g_ascii_strcasecmp(line, "uit") == 0;
}
