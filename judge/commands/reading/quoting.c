#include "judge/commands/reading/quoting.h"

#include "adjudicator/text/spelling.h"
#include "judge/commands/reading/keywords.h"
#include "judge/commands/reading/syntax.h"

enum { LONGEST_QUOTE = 200, STRANGERS_LONGEST_QUOTE = 70, WORDS_EXAMINED = 8 };

/* "Fberezina" or "?berezina". */
static bool names_a_seat(const Request *request, const char *word)
{
    return *word && (db_game_id(request->judge->db, word + 1) || (*word == '?' && word[1]));
}

static bool introduces_a_password(const Request *request, const char *word)
{
    return names_a_seat(request, word) || g_str_equal(word, "PW") || g_str_equal(word, "PASS") ||
           g_str_has_prefix(word, "PASSW") || spelling_distance(word, "PASSWORD") <= 2;
}

static bool has_known_password(const Request *request, char **words)
{
    g_autofree char *password = request->password ? keywords_canonical(request->password) : NULL;
    return password && g_strv_contains((const char *const *)words, password);
}

bool might_hold_password(const Request *request, const char *line)
{
    g_autofree char *canonical = keywords_canonical(line);
    g_auto(GStrv) words = g_strsplit_set(canonical, " :=", -1);
    if (g_strv_length(words) > 2 && g_str_equal(words[0], "HELLO") &&
        !g_str_has_suffix(words[1], ","))
        return true;
    for (int i = 0; i < WORDS_EXAMINED && words[i] && words[i + 1]; i++)
        if (introduces_a_password(request, words[i]))
            return true;
    const Command *nearest = syntax_nearest(line);
    return (nearest && nearest->traits & HAS_PASSWORD) || has_known_password(request, words);
}

void quote_line(Request *request, const char *line, bool secret)
{
    glong longest = request->seat ? LONGEST_QUOTE : STRANGERS_LONGEST_QUOTE;
    g_autofree char *shown = secret ? g_strndup(line, strcspn(line, " :=")) : g_strdup(line);
    if (g_utf8_strlen(shown, -1) > longest)
        *g_utf8_offset_to_pointer(shown, longest) = '\0';
    /* The one word may be the password, sent on a line of its own. */
    if (secret && request->password && g_ascii_strcasecmp(shown, request->password) == 0)
        *shown = '\0';
    char *quote = g_strconcat(shown, g_str_equal(shown, line) ? "" : " ...", NULL);
    g_free(request->quote); /* which `line` may be */
    request->quote = quote;
}
