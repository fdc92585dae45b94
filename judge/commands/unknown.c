#include "judge/commands/unknown.h"

#include "judge/base/limits.h"
#include "judge/commands/block.h"
#include "judge/commands/orders.h"
#include "judge/commands/quoting.h"
#include "judge/commands/syntax.h"
#include "judge/mail/marker.h"

static bool has_an_arrow(const char *line)
{
    return strstr(line, " - ") || strstr(line, "->");
}

static bool is_a_place(const Request *request, const char *word, size_t length)
{
    g_autofree char *hold = g_strdup_printf("%.*s H", (int)length, word);
    return orders_read_well(request, hold);
}

/* "hel - spian" and "Bress - pic" are orders gone wrong, however like HELP and PRESS they look. */
static bool looks_like_an_order(const Request *request, const char *line)
{
    size_t first = strcspn(line, " -");
    size_t gap = strspn(line + first, " ->");
    const char *rest = line + first + gap;
    return *rest && (is_a_place(request, line, first) ||
                     (memchr(line + first, '-', gap) && is_a_place(request, rest, strlen(rest))));
}

/* "All hold" is one letter from CALL, which is no use in a game of Diplomacy. */
static const Command *nearest_of_use(const Request *request, const char *line)
{
    const Command *nearest = syntax_nearest(line);
    bool in_diplomacy = request->game && !request->game->rules->small;
    return nearest && nearest->traits & SMALL_MOVE && in_diplomacy ? NULL : nearest;
}

void unknown_refuse(Request *request, const char *line, const Page *as_order)
{
    /* Past the refusals that a reply shows, guessing what was meant would be wasted. */
    bool worth_guessing = request->refusals <= LIMIT_REFUSALS;
    bool is_order = as_order && looks_like_an_order(request, line);
    const Command *nearest = worth_guessing && !is_order ? nearest_of_use(request, line) : NULL;
    bool secret = !worth_guessing || might_hold_password(request, line);
    bool is_press = block_is_opened_by(nearest) ||
                    (worth_guessing && !has_an_arrow(line) && marker_of(line) != MARKER_ENDPRESS &&
                     block_lies_unopened(request));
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
