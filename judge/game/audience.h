/* Whom press goes to, or claims to. */
#pragma once
#include "judge/game/game.h"
#include "judge/rulesets/side_list.h"

typedef enum { AUDIENCE_ALL, AUDIENCE_NAMED, AUDIENCE_ALL_BUT } AudienceKind;

/* All zeros is everyone. */
typedef struct {
    AudienceKind kind;
    SideList named;
    int64_t only_seat; /* narrows it to one holder, so that no successor reads a reply; or 0 */
} Audience;

Audience audience_of_side(int side);
Audience audience_of_seat(const Seat *seat);

bool audience_includes(const Audience *audience, const Seat *seat);
bool audience_is_master_alone(const Audience *audience);

/* Those named, in the order given: "GE" and "Germany and England". The caller frees them. */
char *audience_letters(const Game *game, const Audience *audience);
char *audience_names(const Game *game, const Audience *audience);
