/* Chooses the parts of a mail that hold what its sender wrote. */
#pragma once
#include "judge/mail/entity.h"
#include "judge/mail/received.h"

/* Sets the mail's `problem`, or `from_machine` if it is an emoji reaction, or else its `lines` and
 * `files`. */
void body_read(const Entity *message, Inbound *mail);
