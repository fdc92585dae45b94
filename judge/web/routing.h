/* From a path to its route, and from a visitor to his seats. */
#pragma once
#include "judge/web/visit.h"

/* The route of visit->path, with visit->stars set; or NULL. */
const Route *routing_find(Visit *visit);

/* Sets the visit's game and seats. If the route is not for this reader, answers and says false. */
bool routing_admit(Visit *visit, const Route *route);

/* The first seat in some roles that a person holds under any of his addresses, counting a player's
 * before a master's before an observer's. NULL if he has none, or `address` is NULL. */
Seat *routing_seat(const Game *game, const char *address, unsigned roles);
