/* A game at the keyboard: one screen and single keys on a terminal, plain lines in a pipe. */
#pragma once
#include <glib.h>
#include <stdbool.h>

typedef struct {
    bool terminal;
} Console;

/* Takes over the terminal, if there is one. A signal that ends or stops the program restores it. */
Console console_open(void);
void console_close(Console *console);

/* Shows `screen`, and returns the next line without its outer spaces, or NULL when input ends.
 * On a terminal, one of `keys` at the start of a line is a whole line. */
char *console_ask(const Console *console, const char *screen, const char *keys);

/* Asks whether to quit. The end of input is a yes. */
bool console_confirm_quit(const Console *console, const char *question);

/* Whether a line is that word or its first letter, in any case. */
bool console_said(const char *line, const char *word);
