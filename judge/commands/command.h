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
    char *text;       /* all of it */
    GStrv words;
    int count;
    const char *block; /* with TAKES_BLOCK: the text below the line, as written */
} Args;

enum { ANYONE = 0 };
enum { ANY_STATE = 0, IN_PLAY = GAME_RUNNING | GAME_PAUSED, UNFINISHED = GAME_FORMING | IN_PLAY };

typedef enum {
    SIGNS_ON = 1 << 0,
    HAS_PASSWORD = 1 << 1, /* so its line is never quoted */
    TAKES_BLOCK = 1 << 2,  /* the text below it is never read as commands, even if it is refused */
    BY_REPLY = 1 << 3,     /* a reply's token is sign-on enough */
    COSTLY = 1 << 4,       /* mails others, or answers at length: counts toward LIMIT_MAILINGS */
    UNMODERATED = 1 << 5,  /* a master's command that players too may use if unmoderated */
    DIPLOMACY_ONLY = 1 << 6, /* not in a small game */
    CRUCIAL = 1 << 7,        /* if it is refused, reading stops */
    UNLISTED = 1 << 8,       /* left out of help and suggestions */
    ENDS_MAIL = 1 << 9,
    CHECKS_ITSELF = 1 << 10, /* its handler runs even with too few or too many words */
    RUNS_A_TURN = 1 << 11,   /* or starts the game: counts toward LIMIT_TURNS_RUN */
    ENDS_BECOME = 1 << 12,   /* the master is himself again, even if it is refused */
    SMALL_MOVE = 1 << 13,    /* never suggested in a game of Diplomacy */
} Trait;

struct Command {
    /* Keywords in capitals, then arguments in lower case: "SET [NO] ABSENCE date...".
     * Brackets mean optional, and "..." takes the rest of the line. The longest match wins. */
    const char *syntax;
    const char *aliases; /* other keywords for it, separated by "|"; or NULL */
    const char *help;    /* a template, whose first paragraph is the summary */
    unsigned who;        /* ANYONE, or the roles that may once signed on */
    unsigned when;       /* ANY_STATE, or the states of the game */
    unsigned traits;
    void (*run)(Request *request, const Args *args);
    const void *data; /* for a handler that serves many rows */

    /* Optional, for a keyword that is also an everyday word: whether the line means the command. */
    bool (*is_meant)(Request *request, const Args *args);
};

/* Every `const Command` array in the sources; tools/index.sh makes the list. Each array ends in
 * {0}. */
extern const Command *const all_command_tables[];

#define for_each_command(command)                                                                  \
    for (const Command *const *command##_table = all_command_tables; *command##_table;             \
         command##_table++)                                                                        \
        for (const Command *(command) = *command##_table; (command)->syntax; (command)++)
