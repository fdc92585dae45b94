/* Addresses whose owners have sent back something that only a reader of their mail could know: a
 * reply token, a code or a sign-in link. A From line or a password shows no such thing. */
#pragma once
#include "db/db.h"

void db_note_answer(Db *db, const char *address);
bool db_has_answered(Db *db, const char *address);
