/* GOPS and penny matching, by tapping. */
#pragma once
#include "judge/web/visit.h"

void small_game_show(Visit *visit);
