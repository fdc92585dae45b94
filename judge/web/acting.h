/* From a POST to the actions that mail uses too. */
#pragma once
#include "judge/actions/actor.h"
#include "judge/web/visit.h"

/* Whoever is signed in, in a seat of visit->game or, with NULL, in none. */
Actor acting_as(const Visit *visit, Seat *seat);

/* Takes over what an action returned, and says whether it was done. If not, the notice tells why.
 */
bool acting_try(Visit *visit, Refusal *refusal);

/* Counts a request that may mail others as one of its sender's mails. Past his limit, answers and
 * says false. */
bool acting_may_mail(Visit *visit);

/* Whether the form's `phase`, if it has one, is still the game's. If not, the notice says that
 * `what` was left undone. */
bool acting_in_time(Visit *visit, const char *what);

/* Carries out mail commands, and puts their reply in the notice. It must come last, since the seat
 * may be gone afterward. Returns the game that they ended up in, or NULL. */
Game *acting_type_in(Visit *visit, Seat *seat, const char *text);
