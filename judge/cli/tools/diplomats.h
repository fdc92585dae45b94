/* The options that `suggest`, `hear`, `arena` and `daide` share. */
#pragma once
#include "judge/base/error.h"
#include "judge/base/thinking.h"

enum { DEFAULT_THINKING_MS = 100 };

typedef struct {
    int milliseconds;
    gint64 work; /* if not 0, it takes the place of the clock */
    Thinking thinking;
} Allowance;

#define ALLOWANCE_OPTIONS(allowance)                                                               \
    {                                                                                              \
        "ms", 0, 0, G_OPTION_ARG_INT, &(allowance).milliseconds, "Time to think (default: 100)",   \
        "N"},                                                                                      \
    {                                                                                              \
        "work", 0, 0, G_OPTION_ARG_INT64, &(allowance).work,                                       \
            "Think for so many units of work, however long they take", "N"                         \
    }

bool allowance_check(const Allowance *allowance, GError **error);

/* Starts the clock of an Allowance, for DipMatch.allot. */
DipEffort allowance_start(void *allowance);

bool cli_player_kind(const char *name, DipPlayerKind *kind, GError **error);

/* The power that an option names. `name` is NULL if the option was left out. */
bool cli_power(const DipVariant *variant, const char *option, const char *name, DipPower *power,
               GError **error);
