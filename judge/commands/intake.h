/* The way in for every mail. */
#pragma once
#include "judge/game/judge.h"
#include "judge/mail/inbound.h"

/* Carries out a mail and queues its replies, in one transaction. True means that the mail is
 * dealt with, whatever it said. False means that nothing has changed: offer it again later. */
bool intake_mail(Judge *judge, const Inbound *mail, GError **error);
