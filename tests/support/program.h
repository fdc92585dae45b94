/* Runs the real binary, named by $JUDGE, in a scratch folder. */
#pragma once
#include <glib.h>
#include <stdbool.h>

typedef struct {
    int status; /* the exit status, or 128 plus the signal */
    char *out;
    char *err;
} Run;

void run_free(Run *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)

const char *program_path(void);

/* Runs `judge ARGUMENTS`, which are split as a shell would. `home` sets JUDGE_HOME, `now` sets
 * JUDGE_NOW and `input` is the standard input; each may be NULL. */
Run *run_program(const char *home, const char *now, const char *input, const char *arguments);

/* A folder that is removed, with all in it, when it goes out of scope. */
typedef char Scratch;
Scratch *scratch_new(void);
void scratch_free(Scratch *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scratch, scratch_free)

/* Writes a file, and any folders above it, and returns its path. */
char *scratch_write(const char *folder, const char *name, const char *text);

int count_of(const char *text, const char *part);

/* On failure these show the whole text. */
#define assert_has(text, part) assert_part(text, part, true, G_STRLOC)
#define assert_lacks(text, part) assert_part(text, part, false, G_STRLOC)
void assert_part(const char *text, const char *part, bool wanted, const char *where);
