/* judge.conf. docs/keeping.md describes each setting. */
#pragma once
#include "judge/base/config_fields.h"

/* The judge's home: `given` (from --home; may be NULL), else JUDGE_HOME, else the default. */
char *config_home(const char *given);

/* Creates the home if need be, and reads its judge.conf if it has one.
 * An unknown or bad setting is a JUDGE_ERROR_CONFIG that names the line. */
Config *config_load(const char *home, GError **error);

/* The same from the text of a judge.conf. `home` is absolute, and is not touched. */
Config *config_parse(const char *home, const char *text, GError **error);

void config_free(Config *config);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Config, config_free)
