/* The messages that a client may send, up to level 30. */
#pragma once
#include "judge/daide/message.h"

/* Whether the message is one of them. If not, *wrong is the index of its first wrong token, or its
 * length if it stops too soon. */
bool grammar_accepts(Span message, size_t *wrong);

/* Whether the token belongs to press of level 30 or below. */
bool grammar_has_press_token(DaideToken token);
