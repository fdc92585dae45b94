/* A subcommand of the program, and what they all share. */
#pragma once
#include "adjudicator/chance/rng.h"
#include "judge/base/error.h"

typedef struct Subcommand Subcommand;

typedef struct {
    const Subcommand *subcommand;
    GStrv words; /* the program's name, then what follows the subcommand's */
    char *home;  /* from --home, or NULL */
    char **args; /* after cli_parse: the words that are not options, ended by NULL */
    int count;
} Invocation;

struct Subcommand {
    const char *name;      /* "tick", or two words: "gops solve" */
    const char *arguments; /* "[FILE]" */
    const char *summary;   /* one line, for `judge --help` */
    const char *details;   /* more, for its own --help; may be NULL */
    /* If set, the exit status of every failure. Mail servers bounce mail on most codes. */
    int failure_status;
    bool (*run)(Invocation *call, GError **error);
};

/* Every `const Subcommand` in the sources, ended by NULL; tools/index.sh makes the list. */
extern const Subcommand *const all_subcommands[];

/* Reads `options` (which may be NULL), --home and --help, and checks that from `least` to `most`
 * arguments are left. */
bool cli_parse(Invocation *call, const GOptionEntry *options, int least, int most, GError **error);

/* A generator seeded from the text of a --seed option, or by the system if that is NULL. */
bool cli_rng(const char *seed, Rng *rng, GError **error);
