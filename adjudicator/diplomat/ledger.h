/* One power's deals, and its accounts of promises made, kept and broken. */
#pragma once
#include "adjudicator/diplomacy/record.h"
#include "adjudicator/diplomat/message.h"
#include "adjudicator/diplomat/plan.h"

#define EVERY_POWER (~(DipPowerSet)0)

typedef enum {
    PACT_OFFERED, /* by me, and not yet answered */
    PACT_AGREED,
    PACT_ENDED, /* by me, and the party is not yet told */
    PACT_STATES,
} PactState;

typedef struct {
    DipPower party;
    DipDeal deal;
    PactState state;
    int since;           /* a dip_phase_index */
    bool rests_on_peace; /* it was made between friends, and ends with their friendship */
    DipReason reason;    /* for ending it */
} Pact;

typedef struct {
    int made;         /* deals agreed */
    int kept, broken; /* by the other power; a lasting deal is kept anew in each movement phase */
    int betrayed;     /* by me */
    double grudge;    /* for attacks and small breaches; it fades */
    int asked;        /* the last phase in which I offered peace, or DIP_NONE */
} Account;

/* What has been said to a person, so that it need not be said again. */
typedef struct {
    bool introduced, taught;
    DipReason refusal; /* for its last no */
} Rapport;

typedef struct {
    DipPower power;
    GArray *pacts;
    Account accounts[DIP_MAX_POWERS];
    Rapport rapport[DIP_MAX_POWERS];
    int reviewed; /* the phase before which all orders are accounted for, or DIP_NONE */
} Ledger;

void ledger_init(Ledger *ledger, DipPower power);
void ledger_clear(Ledger *ledger);

static inline Pact *ledger_pact(const Ledger *ledger, size_t index)
{
    return &g_array_index(ledger->pacts, Pact, index);
}

static inline bool deal_is_friendship(const DipDeal *deal)
{
    return deal->kind == DIP_DEAL_PEACE || deal->kind == DIP_DEAL_ALLIANCE;
}

/* The offered or agreed pact with this deal, or NULL. It is valid until the ledger changes. */
Pact *ledger_find(const Ledger *ledger, DipPower party, const DipDeal *deal);

/* Enters a deal as offered or agreed in a phase, in place of any earlier entry for it. */
void ledger_enter(Ledger *ledger, DipPower party, const DipDeal *deal, PactState state, int phase);

/* Ends the deals with a party that match (DIP_DEAL_ANY: all), and those that rested on them. With
 * a reason, the party is to be told. Returns whether any had been agreed. */
bool ledger_end(Ledger *ledger, DipPower party, const DipDeal *deal, DipReason reason);

/* Those at peace or allied with me; and those that I am allied against. */
DipPowerSet ledger_friends(const Ledger *ledger);
DipPowerSet ledger_enemies(const Ledger *ledger);

/* The odds that a power keeps its word, from 0 to 1. */
double ledger_trust(const Ledger *ledger, DipPower power);

/* What `giver`, who is I or a party, has promised in my deals with some parties. */
void ledger_vows(const Ledger *ledger, const DipPosition *position, DipPower giver,
                 DipPowerSet parties, Vows *vows);

/* Adds what one deal between `giver` and `taker` binds the giver to. */
void vows_add_deal(Vows *vows, const DipPosition *position, const DipDeal *deal, DipPower giver,
                   DipPower taker);

/* Holds the orders played since the last review against the deals, and drops the deals that have
 * run out or whose premises have failed. */
void ledger_review(Ledger *ledger, const DipRecord *record);

/* Whether a party's order, given in this position, would go against one of its deals. */
bool ledger_forbids(const Ledger *ledger, const DipPosition *position, const Pact *pact,
                    DipOrder order);
