/* Opening a judge, and the transactions in which all its work is done. */
#pragma once
#include "judge/game/judge.h"

/* `home` is from --home, or NULL. */
Judge *judge_open(const char *home, GError **error);
void judge_close(Judge *judge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Judge, judge_close)

typedef void (*JudgeWork)(Judge *judge, void *data);

/* Does `work` under the write lock, saves the games that it loaded, and commits. On any failure
 * (see db_fail) nothing has changed. Because of slow steps `work` may be run more than once, so
 * it must leave no trace but in the database, and in `data` only what a second run overwrites. */
bool judge_transact(Judge *judge, JudgeWork work, void *data, GError **error);

/* Does `work` on an unchanging view, without the lock. Nothing is saved. */
bool judge_look(Judge *judge, JudgeWork work, void *data, GError **error);

/* Inside a transaction: does `work` on copies of the games as they now stand, and keeps nothing of
 * it. This is how several steps that depend on each other are checked before any is taken. */
void judge_rehearse(Judge *judge, JudgeWork work, void *data);
