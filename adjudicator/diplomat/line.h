/* Stalemate lines: the orders by which all the other powers together best keep out one that is
 * about to win. They depend on the position alone, so rivals who never talk find the same. */
#pragma once
#include "adjudicator/diplomat/plan.h"

typedef struct {
    DipPower leader; /* DIP_NONE if nobody is that dangerous */
    bool sound;      /* whatever the leader orders, it takes no center and dislodges no unit */
    int count;
    DipOrder posts[DIP_MAX_PROVINCES]; /* if it is not sound, only the supports for foreigners */
} Line;

/* Against the rival that `power` should fear most. */
void line_find(Line *line, const DipPosition *position, DipPower power);

/* Adds to a power's vows its posts, the front, and a truce with all but the leader. False if the
 * power has already promised another order for a unit that has a post. */
bool line_bind(const Line *line, const DipPosition *position, DipPower power, Vows *vows);
