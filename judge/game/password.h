/* Passwords are kept only as Argon2id hashes. Case, Unicode forms and a last full stop do not
 * matter. Hashing and checking are slow steps (judge.h). */
#pragma once
#include "judge/game/judge.h"

/* A new hash, which the judge owns; NULL if this mail has caused too many slow steps. */
const char *password_hash(Judge *judge, const char *password);

/* False also if `hash` is NULL, or the mail has caused too many slow steps. */
bool password_matches(Judge *judge, const char *hash, const char *password);
