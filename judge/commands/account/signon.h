/* Signing on: what SIGNON shares with replies, CREATE, OBSERVE and PLAY. */
#pragma once
#include "judge/commands/command.h"

/* Acts as the seat, says so, and takes its power out of civil disorder. */
void sign_on(Request *request, Game *game, Seat *seat, Proof proof);

/* Signs on to the sender's own power, or gives him one. `password` may be NULL. */
void sign_on_to_any_seat(Request *request, Game *game, const char *password);

/* Whether what follows an everyday keyword is the rest of a sentence, and no game and password. */
bool sign_on_is_prose(const Args *args, int most_words);

/* The hash of a new password; or NULL, and the line is refused. The judge owns it. */
const char *sign_on_hash(Request *request, const char *password);

/* The game in a word such as "Fberezina", "?berezina" or "berezina", with `letter` set to a
 * capital, a digit or '?'. Otherwise refuses the line and returns NULL. */
Game *sign_on_find(Request *request, const char *word, char *letter);

/* An observer who has been made a master may go on signing on as he used to, with his password.
 * False, with nothing refused, if the sender is no master or that is not his password. */
bool sign_on_as_promoted(Request *request, Game *game, const char *password);
