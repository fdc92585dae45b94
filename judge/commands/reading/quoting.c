#include "judge/commands/reading/quoting.h"

#include "judge/commands/reading/mask.h"

enum { LONGEST_QUOTE = 200, STRANGERS_LONGEST_QUOTE = 70 };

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

void quote_with_care(Request *request, const char *line)
{
    quote_line(request, line, mask_may_hold_a_secret(request, line));
}
