/* Getting a seat, proving that it is one's own, and leaving it.
 *
 * Those that give the actor a seat set his game and seat. A NULL password makes a seat that is
 * played by reply, or on the site. */
#pragma once
#include "judge/actions/actor.h"

/* Takes up a seat for which the door has its proof. Returns whether that won it back from civil
 * disorder or from a stand-in. */
bool act_enter(Actor *actor, Game *game, Seat *seat);

/* Whether the seat is at the actor's own address, in a mail that is not known to be forged. */
bool actor_owns(const Actor *actor, const Seat *seat);

/* Guesses from other addresses are few an hour, and those in forged mail are counted apart. The
 * seat's own address is never shut out. */
ACTION check_password(const Actor *actor, const Game *game, const Seat *seat, const char *password);

/* Sets *hash, which the judge owns; to NULL for no password. */
ACTION hash_password(const Actor *actor, const char *password, const char **hash);

/* Whether the actor may be treated as asking for this seat. Under QUIET, someone who could not have
 * it must not learn from the refusal that it is open. */
bool seems_open_to(const Actor *actor, const Game *game, const Seat *seat);

/* Joins a forming game, or takes the first open seat of a running one. */
ACTION act_join(Actor *actor, Game *game, const char *password);
ACTION act_take_over(Actor *actor, Game *game, Seat *seat, const char *password);
ACTION act_observe(Actor *actor, Game *game, const char *password);

/* Whether an address has seats in these roles in fewer than `most` unfinished games. */
ACTION check_game_count(const Actor *actor, unsigned roles, guint most, const char *code);

/* Resigning may free the seat, so it is the last thing that a request does. */
ACTION may_resign(const Actor *actor);
ACTION act_resign(const Actor *actor);
