/* What a mail's headers say about who, or what, sent it. */
#pragma once
#include "judge/mail/entity.h"

/* The From address as from address_normalize, or NULL. */
char *origin_address(const Entity *message);

/* Whether an envelope's sender is that of a bounce. `sender` may be NULL. */
bool origin_is_null_sender(const char *sender);

/* Whether the headers show a bounce, a vacation reply, a list or another judge. */
bool origin_is_machine(const Entity *message);

typedef enum { VERDICT_UNCHECKED, VERDICT_NOT_FORGED, VERDICT_FORGED } Verdict;

/* What `server`, or a host in that domain, says of DMARC in its topmost Authentication-Results
 * headers. `server` may be NULL. */
Verdict origin_verdict(const Entity *message, const char *server);
