/* Anyone can sign up someone else's address, so one that has never answered gets little mail. */
#pragma once
#include "judge/game/judge.h"

/* Whether the address may have one more mail that its owner may never have asked for. Counts it. */
bool silent_allows(Judge *judge, const char *address);

/* Whether it has had all such mail that it may today. */
bool silent_is_spent(Judge *judge, const char *address);
