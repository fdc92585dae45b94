/* Everything that happens because time has passed. */
#pragma once
#include "judge/game/judge.h"

/* Does all that is due, each game in transactions of its own. A damaged game is set aside for an
 * hour and the keeper is told; that is no failure. `stop`, which may be NULL, is read atomically
 * between games. The mail is queued, not sent. */
bool tick_all(Judge *judge, const int *stop, GError **error);

/* Records that the players have had no judge since some time (0: the last tick), and that they have
 * one again. With an IMAP mailbox, tick_all does nothing in between; without, it ends the outage.
 */
bool tick_begin_outage(Judge *judge, Time since, GError **error);
bool tick_end_outage(Judge *judge, GError **error);

/* When tick_all next has a game to attend to, or 0. One look at an index. */
Time tick_next_due(Judge *judge);
