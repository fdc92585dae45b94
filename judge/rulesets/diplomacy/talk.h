/* A diplomat's words, from templates/diplomat.txt. */
#pragma once
#include "adjudicator/diplomat/converse.h"
#include "judge/template/template.h"

/* For computers: one sentence in a fixed form, which dip_press_read reads back. */
void talk_add_message(Page *page, const DipVariant *variant, const DipMessage *message);

/* A letter to a person, in which each sentence is one of several wordings. */
typedef struct {
    Page *page;
    const DipVariant *variant;
    DipPower speaker;
    int turn; /* which wording comes next; start it anywhere */
} Voice;

void voice_add_message(Voice *voice, const DipMessage *message);
void voice_add_replies(Voice *voice, const GArray *replies);

/* Adds the template "diplomat/say_KEY", which takes no facts. */
void voice_add(Voice *voice, const char *key);

/* "a DMZ in Burgundy". The caller frees it. */
char *talk_deal_phrase(Templates *templates, const DipVariant *variant, const DipDeal *deal);

/* For people: the DipDeals that stand. */
void talk_add_deals(Page *page, const DipVariant *variant, const GArray *deals);
