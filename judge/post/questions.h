/* Mails that ask for a yes or a no, and are answered by a reply. */
#pragma once
#include "judge/game/game.h"

/* Makes a queued mail to a seat a question. A yes to it will stand for `lines`. */
void question_pose(Judge *judge, const Game *game, int64_t outbox_id, const char *lines);

/* Asks someone to join a game. It holds none of the asker's words but his address. */
void question_invite(Game *game, const char *asker, const char *address);

/* Asks a player of a forming game whether he is still there, and will be at `until`. */
void question_roll_call(Game *game, const Seat *seat, Time until);
