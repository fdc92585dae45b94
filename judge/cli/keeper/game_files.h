/* Files that hold games, in any of the forms of docs/importing.md. */
#pragma once
#include "adjudicator/diplomacy/record.h"

typedef struct {
    const char *home;
    const char *path;    /* "-" for standard input */
    const char *variant; /* the board, whatever the file says; or NULL */
    const char *game;    /* the only one to read; or NULL for all */
    bool may_be_record;
    GString *notes; /* gets a line for each ruling that differs, and for what is left out */
} GameFile;

/* The DipRecords in a file, or in its bytes; at least one. */
GPtrArray *game_file_read(const GameFile *file, GError **error);
GPtrArray *game_file_parse(const GameFile *file, const char *bytes, size_t size, GError **error);
