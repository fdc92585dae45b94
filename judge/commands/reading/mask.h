/* Keeps secrets out of text that is sent on, repeated or stored. One rule serves all three: what
 * follows the keywords of a HAS_PASSWORD row, and its game if it takes one, is secret. So is a
 * reply token. */
#pragma once
#include "judge/commands/request.h"

/* For text that others will read: asterisks for each secret, quoted or not. "Watch your back" has
 * the form of WATCH GAME PASSWORD, so everyday words count only with the name of a real game. */
char *mask_secrets(Judge *judge, const char *text);

/* The same in case of any doubt, and whatever games there are. */
char *mask_all_that_may_be_secret(const char *text);
bool mask_may_hold_a_secret(const Request *request, const char *line);
