/* The reply to a mail. */
#pragma once
#include "judge/commands/request.h"

/* Queues the reply to the sender, and its copies to the seats' own addresses. */
void answer_send(Request *request);
void answer_send_copies(Request *request);
