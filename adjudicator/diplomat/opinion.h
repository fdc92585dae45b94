/* A diplomat's answers to questions and warnings. It may keep a thing back, but it tells no lie. */
#pragma once
#include "adjudicator/diplomat/council.h"
#include "adjudicator/diplomat/reply.h"

static inline DipReply reply_of(const char *key, DipPower power, DipProvince province)
{
    return (DipReply){.key = key, .power = power, .province = province};
}

DipReply opinion_of_plans(const Council *council, DipPower party);
DipReply opinion_of_claim(const Council *council, DipPower party, DipProvince province);
DipReply opinion_of_power(const Council *council, DipPower party, DipPower power);

/* Why it did what it last did to a party; `province` may be DIP_NONE. */
DipReply opinion_of_conduct(const Council *council, DipPower party, DipProvince province);

/* If the board bears a warning out, it trusts the accused less, and sets `heeded`. */
DipReply opinion_of_warning(Council *council, DipPower party, DipPower accused, bool *heeded);
