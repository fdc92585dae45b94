/* A reply to press is press to its writer alone. */
#pragma once
#include "judge/commands/command.h"

/* Whether the mail has a sign-on of its own, and not just prose such as "Watch your back". */
bool press_reply_signs_on(Request *request);

/* Sends the whole mail to the writer of request->press_id, unless it looks like a mistake. */
void press_reply(Request *request);
