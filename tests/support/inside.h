/* A judge in this process, for tests that need thousands of mails or a failing disk. */
#pragma once
#include "db/outbox.h"
#include "judge/game/game.h"

void inside_set_clock(Time now);

/* An Argon2id hash with the least costs there are, so that checking it takes no time. */
char *inside_cheap_hash(const char *password);

/* A whole mail with a Message-ID of its own. `in_reply_to` may be NULL. */
char *inside_compose(const char *from, const char *in_reply_to, const char *body);

/* What `judge filter` does, short of sending. */
bool inside_deliver(Judge *judge, const char *mail, GError **error);

/* Takes the OutboxRows that this judge has queued out of the outbox. */
GPtrArray *inside_take_mail(Judge *judge);
