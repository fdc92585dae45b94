/* Lines that are neither a command nor an order. */
#pragma once
#include "judge/commands/command.h"

/* Refuses the line and says what would work. `as_order` is why it is no order, or NULL if it was
 * not tried as one. If the line seems meant to open press, the text below it is dropped; if
 * to sign on anew, reading stops. */
void unknown_refuse(Request *request, const char *line, const Page *as_order);

/* Whether a line that is no command is a sign-on gone wrong, such as "SIGON Falpha secret".
 * The request must have a seat. */
bool unknown_is_sign_on(const Request *request, const char *line);
