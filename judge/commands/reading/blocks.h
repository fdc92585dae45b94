/* Press, and other text that runs to ENDPRESS. With its first line mistyped it would run as orders;
 * with its last one missing, the orders below it would be mailed to its readers. */
#pragma once
#include "judge/commands/request.h"

/* Takes the text below the current line, with its secrets masked. NULL, and the line is refused,
 * if it is too long or seems to hold more than was meant for its readers. */
char *block_take(Request *request);

/* Whether an ENDPRESS lies below the current line with no command above it to open it. */
bool block_lies_unopened(Request *request);

/* Whether the rest of the mail is only orders for the sender's own units, commands and courtesies,
 * and is not closed as press. */
bool block_is_only_orders(Request *request);
