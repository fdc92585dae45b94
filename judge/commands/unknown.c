#include "judge/commands/unknown.h"

#include "judge/base/limits.h"
#include "judge/commands/keywords.h"
#include "judge/commands/orders.h"
#include "judge/commands/quoting.h"
#include "judge/commands/syntax.h"

/* How far below a doubtful line to look for an ENDPRESS that nothing else opened. */
enum { LINES_EXAMINED = 60, BYTES_EXAMINED = 20 * 1024 };

static bool opens_a_block(const Command *command)
{
    return command && command->traits & TAKES_BLOCK;
}

static bool closes_a_block(const char *line)
{
    g_autofree char *canonical = keywords_canonical(line);
    return keywords_match("END PRESS", canonical).length ||
           keywords_match("END BROADCAST", canonical).length;
}

bool unknown_heads_press(Request *request)
{
    Script ahead = request->script;
    size_t bytes = 0;
    for (int count = 0; count < LINES_EXAMINED && bytes < BYTES_EXAMINED; count++) {
        g_autoptr(ScriptLine) line = script_next(&ahead);
        if (!line || closes_a_block(line->text))
            return line != NULL;
        bytes += strlen(line->text);
        g_auto(Parsed) parsed = syntax_parse(request, line->text);
        const Command *command = parsed.args.command;
        if (command ? command->traits & (TAKES_BLOCK | SIGNS_ON | ENDS_MAIL)
                    : count < 3 && opens_a_block(syntax_nearest(line->text)))
            return false;
    }
    return false;
}

static bool has_an_arrow(const char *line)
{
    return strstr(line, " - ") || strstr(line, "->");
}

static bool is_a_place(const Request *request, const char *word, size_t length)
{
    g_autofree char *hold = g_strdup_printf("%.*s H", (int)length, word);
    return orders_read_well(request, hold);
}

/* "hel - spian", "Bress - pic" and "All hold" are orders gone wrong, however like HELP, PRESS and
 * CALL they look. */
static bool looks_like_an_order(const Request *request, const char *line)
{
    if (g_regex_match_simple("^all .*\\b(hold|stand)$", line, G_REGEX_CASELESS, 0))
        return true;
    size_t first = strcspn(line, " -");
    size_t gap = strspn(line + first, " ->");
    const char *rest = line + first + gap;
    return *rest && (is_a_place(request, line, first) ||
                     (memchr(line + first, '-', gap) && is_a_place(request, rest, strlen(rest))));
}

void unknown_refuse(Request *request, const char *line, const Page *as_order)
{
    /* Past the refusals that a reply shows, guessing what was meant would be wasted. */
    bool worth_guessing = request->refusals <= LIMIT_REFUSALS;
    bool is_order = as_order && looks_like_an_order(request, line);
    const Command *nearest = worth_guessing && !is_order ? syntax_nearest(line) : NULL;
    bool secret = !worth_guessing || might_hold_password(request, line);
    bool is_press =
        opens_a_block(nearest) || (worth_guessing && !has_an_arrow(line) && !closes_a_block(line) &&
                                   unknown_heads_press(request));
    quote_line(request, line, secret);

    g_auto(Parsed) among_orders = nearest ? syntax_parse(request, line) : (Parsed){0};
    if (among_orders.args.command)
        request_refuse(request, "reply/own-line", NULL);
    else if (nearest)
        request_refuse(request, "reply/did-you-mean", "syntax", nearest->syntax, NULL);
    else if (g_ascii_strncasecmp(line, "SET ", 4) == 0)
        request_refuse(request, "reply/unknown-setting", NULL);
    else if (as_order && !secret && !is_press)
        request_refuse_with(request, as_order);
    else if (!request->seat)
        request_refuse(request, "reply/unknown-before-sign-on", NULL);
    else
        request_refuse(request, "reply/unknown", "master", FLAG(request->seat->role == ROLE_MASTER),
                       NULL);

    if (is_press) {
        g_free(script_take_block(&request->script));
        page_add(request->reply, "reply/block-dropped", NULL);
    }
}
