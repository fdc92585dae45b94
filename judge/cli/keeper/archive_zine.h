/* The zine's back issues, as part of a static site. */
#pragma once
#include "judge/game/judge.h"

/* No game's name has a hyphen. */
#define ZINE_FOLDER "the-zine"

/* Writes every issue in ZINE_FOLDER under `root`. With none it writes nothing. */
bool archive_zine(Judge *judge, const char *root, GError **error);
