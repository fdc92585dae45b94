/* The plain English that diplomats read. templates/help/diplomat.txt teaches it. */
#pragma once
#include "adjudicator/diplomat/message.h"

enum { DIP_MOST_MESSAGES = 20 }; /* in one piece of press */

/* Appends a DipMessage from `speaker` for each deal or answer in a text. Returns the number of
 * sentences that it could not read, or left unread past the limit. Greetings count as neither.
 * A sentence with any word that it does not know is not guessed at. */
int dip_press_parse(const DipVariant *variant, DipPower speaker, DipPower hearer, const char *text,
                    GArray *messages);
