/* Addresses that no longer take mail. The judge marks them, and keeps writing to them. */
#pragma once
#include "judge/game/judge.h"
#include "judge/mail/inbound.h"

/* Marks an address in its unfinished games, and tells their masters, once. `status` is the mail
 * server's code. */
void bounce_mark(Judge *judge, const char *address, const char *status);

/* Does that for a report of a permanent failure, if its token shows that we mailed that address. */
void bounce_take(Judge *judge, const Inbound *mail);

/* Neither of these marks an address. The first tells a game's masters, once, that its clock has
 * stood `since` some time; the second, that it no longer waits for one player's mail. */
void bounce_tell_of_stall(Judge *judge, int64_t game_id, Time since);
void bounce_tell_of_refusals(Judge *judge, int64_t game_id, const char *address);
