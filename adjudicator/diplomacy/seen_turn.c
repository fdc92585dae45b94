#include "adjudicator/diplomacy/seen_turn.h"

#include "adjudicator/diplomacy/record.h"

void dip_seen_turn_print(GString *out, const DipSeenTurn *turn)
{
    DipStep played = {.position = turn->after, .outcomes = turn->outcomes};
    played.position.phase = turn->phase;
    dip_seen_print(out, &played);
    dip_position_print(out, &turn->after);
}
