/* A bid on file. A person's reads "BID 7". A computer's is sealed, and also has what it takes to
 * keep the promise and to settle the shark's bank: "BID 7 sealed NONCE LEVEL RISK PAYOUT…". */
#pragma once
#include "adjudicator/gops/player.h"
#include "judge/rulesets/small/small_rules.h"

typedef struct {
    GopsPledge pledge;                   /* its card is 0 if there is no bid */
    char nonce[SMALL_SECRET_DIGITS + 1]; /* empty unless it is sealed */
} GopsOrder;

/* `cards` is the size of the hands. No bid is an empty text. */
char *gops_order_write(const GopsOrder *order, int cards);
bool gops_order_read(const char *text, int cards, GopsOrder *order);
