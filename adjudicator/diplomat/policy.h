/* A learned policy: it orders one unit at a time, knowing what the others were told before. */
#pragma once
#include "adjudicator/diplomat/menu.h"

/* A plan in the making. */
typedef struct {
    const Menu *menu;
    int decided;
    int chosen[DIP_MAX_PROVINCES];       /* by unit: its choice, or DIP_NONE */
    uint8_t pledged[DIP_MAX_PROVINCES];  /* by unit: the orders that help any choice of its */
    uint8_t arriving[DIP_MAX_PROVINCES]; /* by province */
    uint8_t *supports, *convoys;         /* by choice */
} PolicyDraft;

/* The odds of each of one unit's choices, and what they rest on. */
typedef struct {
    int first, count;
    float odds[MENU_MOST_CHOICES];
    NetRow sums[MENU_MOST_CHOICES];
    Clues clues[MENU_MOST_CHOICES]; /* those that depend on the draft */
} PolicyOdds;

void policy_draft_init(PolicyDraft *draft, const Menu *menu);
void policy_draft_clear(PolicyDraft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PolicyDraft, policy_draft_clear)

/* For a unit that has no order yet. `sharpness` is 1 for the policy as learned; more favors its
 * likelier choices. */
void policy_weigh(const PolicyDraft *draft, int unit, float sharpness, PolicyOdds *odds);
void policy_choose(PolicyDraft *draft, int choice);

/* These give plans in which no help for an own unit is void, and every army at sea is carried. */
void policy_draw(const Menu *menu, float sharpness, Rng *rng, DipOrder *plan);
void policy_likeliest(const Menu *menu, DipOrder *plan);
