/* What diplomats say to each other. Every deal is between the speaker and the hearer. */
#pragma once
#include "adjudicator/diplomacy/order.h"

typedef enum {
    DIP_DEAL_ANY, /* a bare yes or no: whatever is on offer. Canceled, it is every deal. */
    DIP_DEAL_PEACE,
    DIP_DEAL_ALLIANCE, /* against: peace, and a common enemy */
    DIP_DEAL_DMZ,      /* province: neither side enters it */
    DIP_DEAL_ORDER,    /* order: its unit's owner gives it in this phase; it need not be checked */
    DIP_DEAL_DRAW,
    DIP_DEAL_KINDS,
} DipDealKind;

/* The comments above name the fields that each kind uses. */
typedef struct {
    DipDealKind kind;
    DipPower against;
    DipProvince province;
    DipOrder order;
} DipDeal;

typedef enum { DIP_PROPOSE, DIP_ACCEPT, DIP_DECLINE, DIP_CANCEL } DipAct;

/* Why a diplomat says what it does. */
typedef enum {
    DIP_REASON_NONE,
    DIP_REASON_DISTRUST,
    DIP_REASON_BROKEN,     /* the hearer broke a promise */
    DIP_REASON_TOO_STRONG, /* the hearer is close to winning */
    DIP_REASON_NO_ROOM,    /* the speaker would have nowhere to grow */
    DIP_REASON_PROMISED,   /* it goes against another promise */
    DIP_REASON_COSTLY,
    DIP_REASON_NO_PEACE, /* favors are for friends */
    DIP_REASON_IMPOSSIBLE,
    DIP_REASON_PREMISE, /* what it rested on is gone */
    DIP_REASON_PLAYING_ON,
    DIP_REASON_NOT_OFFERED, /* a yes to nothing */
    DIP_REASON_TOO_MANY,
    DIP_REASON_ATTACKED,  /* the hearer has been attacking the speaker */
    DIP_REASON_ENTANGLED, /* one has a unit in a center of the other's */
    DIP_REASON_OCCUPIED,  /* a DMZ must be empty */
    DIP_REASON_CENTER,    /* it would give up a center */
    DIP_REASON_AIMED_AT_ME,
    DIP_REASON_FRIEND,     /* the speaker is at peace with the enemy named */
    DIP_REASON_COURTING,   /* it goes against an offer that is still open */
    DIP_REASON_OTHER_SIDE, /* the speaker is allied against the hearer */
    DIP_REASON_STABBED,    /* the speaker broke the deal */
    DIP_REASON_LOSING,     /* why it proposes: it needs help */
    DIP_REASONS,
} DipReason;

typedef struct {
    DipPower party; /* the other one: who said it, or who is to hear it */
    DipAct act;
    DipDeal deal;
    DipReason reason;
} DipMessage;

/* Keys for templates and saved memory: "propose", "peace", "too_strong". */
const char *dip_act_key(DipAct act);
const char *dip_deal_key(DipDealKind kind);
const char *dip_reason_key(DipReason reason);

bool dip_deal_equal(const DipDeal *a, const DipDeal *b);
