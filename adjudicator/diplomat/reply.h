/* One thing that a diplomat says to a person, before it is put into words. */
#pragma once
#include "adjudicator/diplomat/message.h"

typedef struct {
    const char *key; /* the template is "diplomat/say_KEY" */
    DipPower power;  /* or DIP_NONE */
    DipProvince province;
    DipDeal deal;
    DipReason reason;
} DipReply;
