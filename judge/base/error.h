/* The program's errors. Each code is the exit status that it leads to. */
#pragma once
#include <glib.h>
#include <stdbool.h>
#include <sysexits.h>

#define JUDGE_ERROR (g_quark_from_static_string("judge"))

typedef enum {
    JUDGE_ERROR_USAGE = EX_USAGE,
    JUDGE_ERROR_DATA = EX_DATAERR,
    JUDGE_ERROR_MISSING = EX_NOINPUT,
    JUDGE_ERROR_TEMPORARY = EX_TEMPFAIL,
    JUDGE_ERROR_CONFIG = EX_CONFIG,
} JudgeError;

/* Sets *error and returns false, for `return fail(…)`. Name the cause and the fix. */
bool fail(GError **error, JudgeError code, const char *format, ...) G_GNUC_PRINTF(3, 4);
