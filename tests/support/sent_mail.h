/* Reads the mail that a scratch judge has left in its outbox. */
#pragma once
#include "tests/support/judge.h"

/* Takes every mail out of HOME/outbox/new, oldest first. The array frees them. */
GPtrArray *sent_mails_take(const char *home);
