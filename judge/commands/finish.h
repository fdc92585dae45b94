/* What follows a request's last line. Neither does anything without a sign-on. */
#pragma once
#include "judge/commands/request.h"

/* Completes the reply: with the orders on file or, if a turn runs at once, with its outcome. */
void finish_reply(Request *request);

/* Does what the request has caused, once its reply is queued, so that the reply comes first. */
void finish_game(Request *request);
