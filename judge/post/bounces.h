/* Addresses that no longer take mail. The judge marks them, and keeps writing to them. */
#pragma once
#include "judge/game/judge.h"
#include "judge/mail/inbound.h"

/* Marks an address in its unfinished games, and tells their masters, once. `status` is the mail
 * server's code. */
void bounce_mark(Judge *judge, const char *address, const char *status);

/* Does that for a report of a permanent failure, if its token shows that we mailed that address. */
void bounce_take(Judge *judge, const Inbound *mail);
