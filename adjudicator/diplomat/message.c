#include "adjudicator/diplomat/message.h"

#include "adjudicator/diplomat/force.h"

const char *dip_act_key(DipAct act)
{
    static const char *const KEYS[] = {[DIP_PROPOSE] = "propose",
                                       [DIP_ACCEPT] = "accept",
                                       [DIP_DECLINE] = "decline",
                                       [DIP_CANCEL] = "cancel"};
    return KEYS[act];
}

const char *dip_deal_key(DipDealKind kind)
{
    static const char *const KEYS[DIP_DEAL_KINDS] = {
        [DIP_DEAL_ANY] = "any", [DIP_DEAL_PEACE] = "peace", [DIP_DEAL_ALLIANCE] = "alliance",
        [DIP_DEAL_DMZ] = "dmz", [DIP_DEAL_ORDER] = "order", [DIP_DEAL_DRAW] = "draw"};
    return KEYS[kind];
}

const char *dip_reason_key(DipReason reason)
{
    static const char *const KEYS[DIP_REASONS] = {
        [DIP_REASON_NONE] = "none",
        [DIP_REASON_DISTRUST] = "distrust",
        [DIP_REASON_BROKEN] = "broken",
        [DIP_REASON_TOO_STRONG] = "too_strong",
        [DIP_REASON_NO_ROOM] = "no_room",
        [DIP_REASON_PROMISED] = "promised",
        [DIP_REASON_COSTLY] = "costly",
        [DIP_REASON_NO_PEACE] = "no_peace",
        [DIP_REASON_IMPOSSIBLE] = "impossible",
        [DIP_REASON_PREMISE] = "premise",
        [DIP_REASON_PLAYING_ON] = "playing_on",
        [DIP_REASON_NOT_OFFERED] = "not_offered",
        [DIP_REASON_TOO_MANY] = "too_many",
        [DIP_REASON_ATTACKED] = "attacked",
        [DIP_REASON_ENTANGLED] = "entangled",
        [DIP_REASON_OCCUPIED] = "occupied",
        [DIP_REASON_CENTER] = "center",
        [DIP_REASON_AIMED_AT_ME] = "aimed_at_me",
        [DIP_REASON_FRIEND] = "friend",
        [DIP_REASON_COURTING] = "courting",
        [DIP_REASON_OTHER_SIDE] = "other_side",
        [DIP_REASON_STABBED] = "stabbed",
        [DIP_REASON_LOSING] = "losing",
    };
    return KEYS[reason];
}

bool dip_deal_equal(const DipDeal *a, const DipDeal *b)
{
    return a->kind == b->kind && (a->kind != DIP_DEAL_ALLIANCE || a->against == b->against) &&
           (a->kind != DIP_DEAL_DMZ || a->province == b->province) &&
           (a->kind != DIP_DEAL_ORDER || order_same(&a->order, &b->order));
}
