/* Opening a judge, and the transactions in which all its work is done. */
#pragma once
#include "judge/game/judge.h"

/* Inside a transaction: does `work` on copies of the games as they now stand, and keeps nothing of
 * it. This is how several steps that depend on each other are checked before any is taken. */
void judge_rehearse(Judge *judge, JudgeWork work, void *data);
