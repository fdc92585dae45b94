/* Who is who: a mailed link is exchanged, once, for a session. */
#pragma once
#include "db/pass.h"
#include "judge/game/judge.h"

enum { LINK_LIFE = HOUR, SESSION_LIFE = 365 * DAY };

/* The whole address of a new sign-in link, which leads on to `destination` (a path, or NULL).
 * The caller frees it. */
char *passes_issue_link(Judge *judge, const char *address, const char *destination);

/* The secret of a new session. The caller frees it. */
char *passes_open_session(Judge *judge, const char *address);

/* NULL if `secret` is NULL or opens nothing, or if the keeper has blocked its address. */
Pass *passes_find(Judge *judge, PassKind kind, const char *secret);
