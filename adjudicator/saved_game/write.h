/* A record as a saved game of the Python `diplomacy` package. */
#pragma once
#include "adjudicator/diplomacy/record.h"

/* One line of JSON, with no line end, which the caller frees. The record must not be a view. */
char *saved_game_write(const DipRecord *record);
