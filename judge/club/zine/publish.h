/* Sending the zine, and who gets it. */
#pragma once
#include "db/zine.h"
#include "judge/game/judge.h"

/* Its name among mailing lists, where the others are games. No game's name has a hyphen. */
#define ZINE_LIST "the-zine"

/* Anyone can sign up any address, so one that never sends back its code gets only so many. */
enum { UNCONFIRMED_ISSUES = 12 };

/* Subscribes an address, and returns its row. It is `proven` if its owner is known to be asking. */
Subscriber *zine_subscribe(Judge *judge, const char *address, bool proven);

/* Returns whether it was subscribed. */
bool zine_unsubscribe(Judge *judge, const char *address);

bool subscriber_gets_issues(const Subscriber *subscriber);

typedef struct {
    int64_t number; /* 0 if none was made */
    int readers;
} Published;

/* Makes the next issue, keeps it and mails it. */
Published zine_publish(Judge *judge, bool only_with_news);

/* Mails one reader a back issue, as an answer. */
void zine_send_copy(Judge *judge, const Issue *issue, const char *address);

/* Makes the next issue due in a day. */
void zine_put_off(Judge *judge);

/* When an issue is next due, or 0 for never. */
Time zine_next_due(const Judge *judge);
