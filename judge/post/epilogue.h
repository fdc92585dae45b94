/* What is told of a game once it is over: its scores, its story and its players' statements. */
#pragma once
#include "judge/game/game.h"

/* Sets the facts of story_add_facts, from the public's record. False if there is none to read. */
bool epilogue_add_story(const Game *game, Facts *facts);

/* All three as HTML for the site and the archive, or "" for a game that is not over, never began or
 * has no board. Mail addresses lose their domains unless `addresses`. The caller frees it. */
char *epilogue_html(const Game *game, bool addresses);
