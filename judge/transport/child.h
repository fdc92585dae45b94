/* Runs another program, for a limited time. */
#pragma once
#include <gio/gio.h>

typedef struct {
    const char *const *words; /* the program and its arguments */
    const GString *input;     /* or NULL */
    int timeout_seconds;
    GCancellable *stop; /* or NULL */
} Child;

/* Returns the exit status, and adds the start of what was printed to `out` and `err`.
 * Returns -1, with an error, if the program did not start or did not reach its end. */
int child_run(const Child *child, GString *out, GString *err, GError **error);
