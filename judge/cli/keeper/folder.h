/* A folder of a static site, while it is being written. */
#pragma once
#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *path;
    GHashTable *names; /* of the files that belong in it; may be NULL */
} Folder;

bool folder_make(const Folder *folder, GError **error);
bool folder_has(const char *path, const char *name);

bool folder_put_bytes(const Folder *folder, const char *name, const char *bytes, gssize size,
                      GError **error);

/* Frees the text. */
bool folder_put_text(const Folder *folder, const char *name, char *text, GError **error);
