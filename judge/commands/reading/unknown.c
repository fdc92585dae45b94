#include "judge/commands/reading/unknown.h"

#include "judge/base/limits.h"
#include "judge/commands/account/signon.h"
#include "judge/commands/player/advance_orders.h"
#include "judge/commands/player/orders.h"
#include "judge/commands/reading/block.h"
#include "judge/commands/reading/quoting.h"
#include "judge/commands/reading/syntax.h"
#include "judge/game/seats.h"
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
    bool in_diplomacy = request->game && request->game->rules->board;
    return nearest && nearest->traits & SMALL_MOVE && in_diplomacy ? NULL : nearest;
}

/* "Falpha" or "SIGNONFalpha". */
static bool names_own_seat(const Request *request, const char *word)
{
    if (g_ascii_strncasecmp(word, "SIGNON", strlen("SIGNON")) == 0)
        word += strlen("SIGNON");
    return g_ascii_toupper(*word) == seat_letter(request->game, request->seat) &&
           g_ascii_strcasecmp(word + 1, request->game->row->name) == 0;
}

bool unknown_is_sign_on(const Request *request, const char *line)
{
    enum { MOST_WORDS = 6 };
    g_auto(GStrv) words = g_strsplit(line, " ", MOST_WORDS + 1);
    guint count = g_strv_length(words);
    if (count < 2 || count > MOST_WORDS)
        return false;
    if (count == 2)
        return names_own_seat(request, words[0]);
    if (!sign_on_names_a_game(request, words[1]) &&
        !(count > 3 && sign_on_names_a_game(request, words[2])))
        return false;
    const Command *nearest = syntax_nearest(line);
    return nearest && g_str_has_prefix(nearest->syntax, "SIGNON");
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
    if (as_order && nearest)
        advance_take_slip(request, nearest, line);
    /* The lines below were meant for another seat. */
    request->stopped |= request->seat && nearest && unknown_is_sign_on(request, line);
}
