/* What a mail's headers say about who, or what, sent it. */
#pragma once
#include "judge/mail/entity.h"

/* The From address as from address_normalize, or NULL. */
char *origin_address(const Entity *message);

/* Whether an envelope's sender is that of a bounce. `sender` may be NULL. */
bool origin_is_null_sender(const char *sender);

/* Whether the headers show a bounce, a vacation reply, a list or another judge. */
bool origin_is_machine(const Entity *message);

/* Whether the topmost Authentication-Results by `server`, which may be NULL, has dmarc=fail. */
bool origin_failed_dmarc(const Entity *message, const char *server);
