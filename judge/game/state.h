/* A game's state as programs read it. */
#pragma once
#include "db/game.h"

static inline const char *game_state_word(GameState state)
{
    return state == GAME_FORMING   ? "forming"
           : state == GAME_RUNNING ? "running"
           : state == GAME_PAUSED  ? "paused"
                                   : "over";
}
