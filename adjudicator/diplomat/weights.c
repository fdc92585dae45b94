#include "adjudicator/diplomat/weights.h"

#include "adjudicator/diplomat/forecast.h"
#include "adjudicator/diplomat/survey.h"

/* Fitted to games played on Droidippy, as published by Martin Bruse in zond/godip-history. */
static const NetRow PEOPLE[POLICY_ROWS] = {
#include "adjudicator/diplomat/nets/people.net"
};

static const NetRow SEARCH[POLICY_ROWS] = {
#include "adjudicator/diplomat/nets/search.net"
};

static const NetRow VALUE[VALUE_ROWS] = {
#include "adjudicator/diplomat/nets/value.net"
};

const DipWeights dip_learned_weights = {{PEOPLE, SEARCH}, VALUE};
