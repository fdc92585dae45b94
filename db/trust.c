#include "db/trust.h"

#include "db/tally.h"

enum { DAY = 24 * 60 * 60, DAYS_REMEMBERED = 7 };

/* It names the server, so that a changed setting starts afresh. */
static char *key_of(const char *server, int64_t now, bool matched, int days_ago)
{
    return g_strdup_printf("trusted %s %d %" G_GINT64_FORMAT, server, matched,
                           now / DAY - days_ago);
}

void db_trust_note(Db *db, const char *server, int64_t now, bool matched)
{
    if (!server)
        return;
    g_autofree char *key = key_of(server, now, matched, 0);
    if (db_tally(db, key, now) == 0)
        db_tally_add(db, key, now, (int64_t)DAYS_REMEMBERED * DAY);
}

static bool came_lately(Db *db, const char *server, int64_t now, bool matched)
{
    for (int day = 0; day < DAYS_REMEMBERED; day++) {
        g_autofree char *key = key_of(server, now, matched, day);
        if (db_tally(db, key, now) > 0)
            return true;
    }
    return false;
}

bool db_trust_is_unmatched(Db *db, const char *server, int64_t now)
{
    return server && came_lately(db, server, now, false) && !came_lately(db, server, now, true);
}
