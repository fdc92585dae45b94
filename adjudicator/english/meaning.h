/* What is taken from a piece of press. */
#pragma once
#include "adjudicator/diplomat/message.h"

enum { DIP_MOST_MESSAGES = 20 }; /* in one piece of press; and as many remarks */

/* What is said that makes no deal. The comments name the fields that are set. */
typedef enum {
    DIP_ASKS_PLANS,
    DIP_ASKS_CLAIM,   /* province: who is to have it */
    DIP_ASKS_WHY,     /* perhaps a province */
    DIP_ASKS_OPINION, /* power */
    DIP_ASKS_DEALS,
    DIP_ASKS_HELP,
    DIP_WARNS,       /* power, and perhaps a province */
    DIP_MAY_PROPOSE, /* deal: the words may mean it, or may not */
    DIP_MAY_MEAN,    /* deal: one of several orders that fit the words */
    DIP_MAY_ACCEPT,
    DIP_IMPOSSIBLE_ORDER, /* province: where it leads */
    DIP_LATER_ORDER,      /* it is for another turn */
    DIP_TOPICS,
} DipTopic;

typedef struct {
    DipTopic topic;
    DipPower power;
    DipProvince province;
    DipDeal deal;
} DipRemark;

typedef struct {
    GArray *messages; /* DipMessages from the speaker */
    GArray *remarks;  /* DipRemarks */
    int unread;       /* sentences that held nothing that it knows, courtesies aside */
    bool missed;      /* one of them named a province, or the press was past a limit */
} DipPress;
