/* Whether recent mail has carried the trusted server's Authentication-Results. If none has, the
 * setting is probably wrong, and forged mail goes unnoticed. */
#pragma once
#include "db/db.h"

/* Notes whether a mail had that header. It writes at most twice a day. `server` may be NULL. */
void db_trust_note(Db *db, const char *server, int64_t now, bool matched);

/* Whether mail has come in the last week, and none of it with that header. */
bool db_trust_is_unmatched(Db *db, const char *server, int64_t now);
