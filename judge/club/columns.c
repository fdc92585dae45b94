#include "judge/club/columns.h"

#include <glib.h>

enum { NAME_WIDTH = 20 };

char *columns_of(const char *rank, const char *name, double score, const char *games)
{
    int length = (int)MIN(g_utf8_strlen(name, -1), NAME_WIDTH);
    g_autofree char *shown = g_utf8_substring(name, 0, length);
    return g_strdup_printf("%4s %s%*s %8.2f %5s", rank, shown, NAME_WIDTH - length, "", score,
                           games);
}
