/* Machiavelli's boards come in the same two files as Diplomacy's. */
#include "adjudicator/classic/board.h"
#include "adjudicator/classic/lines.h"

static bool has_line(const char *text, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_auto(GStrv) lines = classic_lines(text);
    for (char **line = lines; *line; line++)
        if (g_regex_match(regex, classic_uncomment(*line), 0, NULL))
            return true;
    return false;
}

bool classic_is_machiavelli(const char *map, const char *seed)
{
    const char *city_with_income = "^[^,:]+, ?[a-z0-9.][a-z]?\\d[a-z]{0,2} ";
    const char *table = "^(-1 ?)?(famine|plague|variable income)\\b[^,]*(table|:|$)";
    const char *garrison_or_money = "^\\S ?: ?(G(arrison)? |\\d+ ?d(ucats?)?\\b)";
    return has_line(map, city_with_income) || has_line(map, table) ||
           has_line(seed, garrison_or_money);
}
