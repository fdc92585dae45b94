#include "judge/web/shelf.h"

typedef struct {
    GList place; /* in Shelf.by_use */
    char *key;
    GBytes *bytes;
} Item;

struct Shelf {
    GMutex lock;
    GMutex workbench; /* held while making, so that what is kept can be fetched meanwhile */
    GHashTable *by_key;
    GQueue by_use;
    size_t bytes, most_bytes;
};

static void item_free(void *data)
{
    Item *item = data;
    g_free(item->key);
    g_bytes_unref(item->bytes);
    g_free(item);
}

Shelf *shelf_new(size_t most_bytes)
{
    Shelf *shelf = g_new0(Shelf, 1);
    g_mutex_init(&shelf->lock);
    g_mutex_init(&shelf->workbench);
    shelf->by_key = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, item_free);
    shelf->most_bytes = most_bytes;
    return shelf;
}

void shelf_free(Shelf *shelf)
{
    g_hash_table_unref(shelf->by_key);
    g_mutex_clear(&shelf->lock);
    g_mutex_clear(&shelf->workbench);
    g_free(shelf);
}

static GBytes *fetch(Shelf *shelf, const char *key)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&shelf->lock);
    Item *item = g_hash_table_lookup(shelf->by_key, key);
    if (!item)
        return NULL;
    g_queue_unlink(&shelf->by_use, &item->place);
    g_queue_push_tail_link(&shelf->by_use, &item->place);
    return g_bytes_ref(item->bytes);
}

static void keep(Shelf *shelf, const char *key, GBytes *bytes)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&shelf->lock);
    Item *item = g_new(Item, 1);
    *item = (Item){{.data = item}, g_strdup(key), g_bytes_ref(bytes)};
    g_hash_table_insert(shelf->by_key, item->key, item);
    g_queue_push_tail_link(&shelf->by_use, &item->place);
    shelf->bytes += g_bytes_get_size(bytes);
    while (shelf->bytes > shelf->most_bytes) {
        const Item *oldest = g_queue_pop_head_link(&shelf->by_use)->data;
        shelf->bytes -= g_bytes_get_size(oldest->bytes);
        g_hash_table_remove(shelf->by_key, oldest->key);
    }
}

GBytes *shelf_get(Shelf *shelf, const char *key, GBytes *(*make)(void *data), void *data)
{
    GBytes *bytes = fetch(shelf, key);
    if (bytes)
        return bytes;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) making = g_mutex_locker_new(&shelf->workbench);
    bytes = fetch(shelf, key);
    if (!bytes && (bytes = make(data)))
        keep(shelf, key, bytes);
    return bytes;
}
