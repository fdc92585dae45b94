#include "judge/club/zine/draft.h"
#include "judge/report/site/site.h"

/* Ends at a space if there is one in its second half. */
static void shorten(char *text, glong characters)
{
    char *end = g_utf8_offset_to_pointer(text, characters);
    char *space = end;
    while (space > text + (end - text) / 2 && !g_ascii_isspace(*space))
        space--;
    *(g_ascii_isspace(*space) ? space : end) = '\0';
}

void draft_set_text(Facts *facts, const char *text, glong most_characters)
{
    g_autofree char *shown = g_strdup(text + strspn(text, "\n"));
    bool cut = g_utf8_strlen(g_strchomp(shown), -1) > most_characters;
    if (cut)
        shorten(shown, most_characters);
    facts_set(facts, "text", g_strchomp(shown), "cut", FLAG(cut), NULL);
}

void draft_set_passage(Facts *facts, const char *text, glong most_characters)
{
    g_autofree char *masked = site_mask_addresses(text);
    draft_set_text(facts, masked, most_characters);
}
