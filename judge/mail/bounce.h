/* Bounces: delivery reports (RFC 3464), and the plain text that Exim and qmail send. */
#pragma once
#include "judge/mail/entity.h"
#include "judge/mail/received.h"

/* Fills `bounce` if the mail reports a permanent failure. */
void bounce_read(const Entity *message, Bounce *bounce);
void bounce_clear(Bounce *bounce);
