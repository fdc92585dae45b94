/* The mail language. Each command is a row beside its handler; the row says who may use it and
 * when, and is also its entry in HELP and GET syntax. */
#pragma once
#include "judge/commands/request.h"

typedef struct Command Command;

/* What follows a command's keywords. */
typedef struct {
    const Command *command;
    bool on;          /* false after its optional NO or NOT */
    bool in_capitals; /* its keywords were, so it is no sentence */
    char *text;       /* all of it, made plain */
    GStrv words;
    int count;
    const char *block; /* with TAKES_BLOCK: the text below the line, as written */
} Args;

/* A row's traits are a sum of these and of the Conditions in actions/actor.h. */
typedef enum {
    SIGNS_ON = 1 << 8,
    HAS_PASSWORD = 1 << 9, /* so its line is never quoted, and is masked in press */
    TAKES_BLOCK = 1 << 10, /* the text below it is never read as commands, even if it is refused */
    COSTLY = 1 << 11,      /* mails others, or answers at length: counts toward LIMIT_MAILINGS */
    CRUCIAL = 1 << 12,     /* if it is refused, reading stops */
    UNLISTED = 1 << 13,    /* left out of help and suggestions */
    ENDS_MAIL = 1 << 14,
    CHECKS_ITSELF = 1 << 15, /* its handler runs even with too few or too many words */
    RUNS_A_TURN = 1 << 16,   /* or starts the game: counts toward LIMIT_TURNS_RUN */
    ENDS_BECOME = 1 << 17,   /* the master is himself again, even if it is refused */
    SMALL_MOVE = 1 << 18,    /* a move in a game with no board */
    EVERYDAY = 1 << 19,      /* ordinary words: meant only in its exact form, and never suggested */
    QUESTION = 1 << 20,      /* it may end in a question mark */
    TAKES_TEXT = 1 << 21,    /* its last argument is a person's own words */
    ADDRESSES_TEXT = 1 << 22, /* and its first names those who are to read them */
} Trait;

struct Command {
    /* Keywords in capitals, then arguments in lower case: "SET [NO] ABSENCE date...". A row with
     * no keywords is tried last, and needs `is_meant`.
     * Brackets mean optional, and "..." takes the rest of the line. The longest match wins. */
    const char *syntax;
    const char *aliases; /* other keywords for it, separated by "|"; or NULL */
    const char *help;    /* a template, whose first paragraph is the summary */
    unsigned who;        /* ANYONE, or the roles that may once signed on */
    unsigned when;       /* ANY_STATE, or the states of the game */
    unsigned traits;
    const Permit *permit; /* its action's, in place of `who`, `when` and Conditions; or NULL */
    void (*run)(Request *request, const Args *args);
    const void *data; /* for a handler that serves many rows */

    /* Optional, for a keyword that is also an everyday word: whether the line means the command. */
    bool (*is_meant)(Request *request, const Args *args);
};

static inline Permit command_permit(const Command *command)
{
    return command->permit ? *command->permit
                           : (Permit){command->who, command->when, command->traits};
}

/* The pattern after this one among a command's syntax and aliases, or NULL. */
static inline const char *next_pattern(const Command *command, const char *pattern)
{
    if (pattern == command->syntax)
        return command->aliases;
    const char *bar = strchr(pattern, '|');
    return bar ? bar + 1 : NULL;
}

#define for_each_pattern(pattern, command)                                                         \
    for (const char *(pattern) = (command)->syntax; (pattern);                                     \
         (pattern) = next_pattern(command, pattern))

/* Every `const Command` array in the sources; tools/index.sh makes the list. Each array ends in
 * {0}. */
extern const Command *const all_command_tables[];

#define for_each_command(command)                                                                  \
    for (const Command *const *command##_table = all_command_tables; *command##_table;             \
         command##_table++)                                                                        \
        for (const Command *(command) = *command##_table; (command)->syntax; (command)++)
