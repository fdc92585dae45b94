#include "judge/web/throttle.h"

#include <glib.h>

#include "judge/web/limits.h"

typedef struct {
    int requests, posts;
} Count;

struct Throttle {
    GMutex lock;
    Time minute;
    GHashTable *counts; /* by client */
    Count overflow;
};

Throttle *throttle_new(void)
{
    Throttle *throttle = g_new0(Throttle, 1);
    g_mutex_init(&throttle->lock);
    throttle->counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return throttle;
}

void throttle_free(Throttle *throttle)
{
    g_hash_table_unref(throttle->counts);
    g_mutex_clear(&throttle->lock);
    g_free(throttle);
}

static Count *count_of(Throttle *throttle, const char *client)
{
    Count *count = g_hash_table_lookup(throttle->counts, client);
    if (count)
        return count;
    if (g_hash_table_size(throttle->counts) >= WEB_CLIENTS_COUNTED)
        return &throttle->overflow;
    count = g_new0(Count, 1);
    g_hash_table_insert(throttle->counts, g_strdup(client), count);
    return count;
}

bool throttle_allows(Throttle *throttle, const char *client, bool posts, Time now)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&throttle->lock);
    if (now / MINUTE != throttle->minute) {
        throttle->minute = now / MINUTE;
        throttle->overflow = (Count){0};
        g_hash_table_remove_all(throttle->counts);
    }
    Count *count = count_of(throttle, client);
    return ++count->requests <= WEB_REQUESTS_A_MINUTE &&
           (!posts || ++count->posts <= WEB_POSTS_A_MINUTE);
}
