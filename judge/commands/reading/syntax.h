/* Matches a line against the commands' rows. */
#pragma once
#include "judge/commands/command.h"

typedef struct {
    Args args;        /* args.command is NULL if no command's keywords begin the line */
    bool well_formed; /* it has a number of arguments that the syntax allows */
    char *more;       /* a SET's further options, as a SET line of their own; or NULL */
} Parsed;

/* `line` is a ScriptLine's text. Case, plurals, and spaces between keywords do not matter. */
Parsed syntax_parse(Request *request, const char *line);
void parsed_clear(Parsed *parsed);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parsed, parsed_clear)

/* The command whose keywords a line seems to misspell, or NULL. */
const Command *syntax_nearest(const Request *request, const char *line);

/* Whether a word is "alpha", "Falpha" or any that begins with "?". It may be NULL. */
bool syntax_names_a_game(const Request *request, const char *word);

/* Whether the words of `topic` are some of the command's keywords, under any of its names. */
bool syntax_mentions(const Command *command, const char *topic);

/* The command's first keywords, "SIGNON" or "SET PASSWORD". The caller frees them. */
char *syntax_keywords(const Command *command);
