/* The variant files that a judge knows: the built-in ones, and HOME/variants/NAME.variant, which
 * add to them or override them. Names match in any case. `home` may be NULL. */
#pragma once
#include "adjudicator/diplomacy/record.h"

/* The names, in lower case and sorted. The caller frees them. */
GStrv boards_names(const char *home);

/* The text of a variant file. An unknown name is a JUDGE_ERROR_MISSING that lists the known ones.
 */
char *boards_text(const char *home, const char *name, GError **error);

/* The same, parsed. A faulty file is a JUDGE_ERROR_DATA with its path, line and cause. */
DipVariant *boards_load(const char *home, const char *name, GError **error);

/* The DipRecords in a file, or in standard input if `path` is NULL or "-"; at least one.
 * A faulty record is a JUDGE_ERROR_DATA with the path, line and cause. */
GPtrArray *boards_read_records(const char *home, const char *path, GError **error);
