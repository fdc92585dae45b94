#include "judge/commands/reading/block.h"

#include "adjudicator/text/spelling.h"
#include "judge/base/limits.h"
#include "judge/commands/reading/syntax.h"
#include "judge/commands/reading/unwrap.h"
#include "judge/mail/marker.h"

enum {
    /* How far below a doubtful line to look for an ENDPRESS that nothing else opened. */
    LINES_EXAMINED = 60,
    BYTES_EXAMINED = 20 * 1024,
    MOST_NEAR_MISSES = 5, /* examined in one block */
};

bool block_is_opened_by(const Command *command)
{
    return command && command->traits & TAKES_BLOCK;
}

bool block_lies_unopened(Request *request)
{
    Script ahead = request->script;
    size_t bytes = 0;
    for (int count = 0; count < LINES_EXAMINED && bytes < BYTES_EXAMINED; count++) {
        g_autoptr(ScriptLine) line = script_next(&ahead);
        if (!line || marker_of(line->raw) == MARKER_ENDPRESS)
            return line != NULL;
        bytes += strlen(line->text);
        g_auto(Parsed) parsed = syntax_parse(request, line->text);
        const Command *command = parsed.args.command;
        if (command ? command->traits & (TAKES_BLOCK | SIGNS_ON | ENDS_MAIL)
                    : count < 3 && block_is_opened_by(syntax_nearest(line->text)))
            return false;
    }
    return false;
}

static char *lower_case_letters(const char *text)
{
    GString *letters = g_string_new(NULL);
    for (; *text; text++)
        if (g_ascii_isalpha(*text))
            g_string_append_c(letters, g_ascii_tolower(*text));
    return g_string_free(letters, FALSE);
}

/* "ENDPRES", "End of message" and "See you there. ENDPRESS". */
static bool is_near_miss(const char *line)
{
    static const char *const keywords[] = {"endpress", "endbroadcast", NULL};
    static const char *const others[] = {
        "end",        "endofpress", "endofbroadcast", "endmessage", "endofmessage", "enddiary",
        "endcomment", "endeog",     "endpostalpress", "pressend",   "stoppress",    NULL};
    g_autofree char *letters = lower_case_letters(line);
    size_t length = strlen(letters);
    for (const char *const *keyword = keywords; *keyword; keyword++)
        if (g_str_has_prefix(letters, *keyword) || g_str_has_suffix(letters, *keyword) ||
            (length + 1 >= strlen(*keyword) && length <= strlen(*keyword) + 1 &&
             spelling_distance(letters, *keyword) <= 1))
            return true;
    return g_strv_contains(others, letters);
}

/* Above a true ENDPRESS, players quote orders freely, so only a second press is suspect. */
static bool was_meant_to_run(Request *request, const char *line, bool closed)
{
    if (!closed)
        return line_reads_well(request, line);
    g_auto(Parsed) parsed = syntax_parse(request, line);
    return block_is_opened_by(parsed.args.command);
}

static bool runs_past_its_end(Request *request, Script start)
{
    size_t end = request->script.next;
    bool closed = end > start.next && marker_of(start.lines->line[end - 1].text) == MARKER_ENDPRESS;
    bool below_near_miss = false;
    for (int near_misses = 0; near_misses <= MOST_NEAR_MISSES;) {
        g_autoptr(ScriptLine) line = script_next(&start);
        if (!line || start.next > end)
            break;
        if (below_near_miss && was_meant_to_run(request, line->text, closed))
            return true;
        below_near_miss = is_near_miss(line->text);
        near_misses += below_near_miss;
    }
    return false;
}

bool block_admit(Request *request, const char *text, Script start)
{
    if (strlen(text) > LIMIT_PRESS_BYTES) {
        request_refuse(request, "reply/block-too-long", "most", DIGITS(LIMIT_PRESS_BYTES / 1024),
                       NULL);
        return false;
    }
    if (runs_past_its_end(request, start)) {
        request_refuse(request, "reply/block-unclosed", NULL);
        request->order_refused = true; /* orders may have been dropped with it */
        return false;
    }
    return true;
}
