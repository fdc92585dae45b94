/* A diplomat's messages in English, from templates/diplomat.txt. */
#pragma once
#include "adjudicator/diplomat/message.h"
#include "judge/template/template.h"

/* Adds one sentence, which dip_press_parse reads back. */
void talk_add_message(Page *page, const DipVariant *variant, const DipMessage *message);

/* For people: the DipDeals that stand. */
void talk_add_deals(Page *page, const DipVariant *variant, const GArray *deals);
