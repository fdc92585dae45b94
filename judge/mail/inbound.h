/* Reads a mail that has come in. */
#pragma once
#include "judge/base/config.h"
#include "judge/mail/received.h"

/* Reads any bytes in linear time, and never returns NULL. More than LIMIT_MAIL_BYTES is too big,
 * so the caller need read only one byte more. `envelope_sender` is NULL if unknown and "" for the
 * null sender; `envelope_recipient` may be NULL. */
Inbound *inbound_read(const char *bytes, size_t size, const Config *config,
                      const char *envelope_sender, const char *envelope_recipient);
void inbound_free(Inbound *mail);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Inbound, inbound_free)
