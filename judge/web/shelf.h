/* Things that are slow to make, such as maps, kept in memory. The longest unused go first. */
#pragma once
#include <glib.h>

typedef struct Shelf Shelf;

Shelf *shelf_new(size_t most_bytes);
void shelf_free(Shelf *shelf);

/* What is kept under `key`, which must hold all that it depends on; or else what `make` gives,
 * which may be NULL. However many threads ask, it is made once. The caller unrefs it. */
GBytes *shelf_get(Shelf *shelf, const char *key, GBytes *(*make)(void *data), void *data);
