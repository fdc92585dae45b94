/* Our own players, in the seats that no client takes. */
#pragma once
#include "judge/daide/seating.h"

/* Lets one computer speak or think, so that clients are served in between. Returns false if all of
 * them are done with this phase. */
bool computers_work(Host *host);

/* Gives a computer the inside of a client's press, and sends its answer. */
void computer_hears(Host *host, DipPower computer, DipPower client, Span press);
