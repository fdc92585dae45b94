#include "judge/commands/reading/unread.h"

#include "judge/base/limits.h"
#include "judge/commands/reading/blocks.h"
#include "judge/commands/reading/mask.h"
#include "judge/commands/reading/quoting.h"

enum { CHARACTERS_LISTED = 60 };

static void list_prose(Request *request, const Reading *line)
{
    request->prose_spoke |= !reading_is_courtesy(line);
    if (++request->prose == LIMIT_SKIPPED_LINES + 1)
        request_say(request, "reply/more-skipped", NULL);
    if (request->prose > LIMIT_SKIPPED_LINES)
        return;
    quote_with_care(request, line->text);
    g_autofree char *brief =
        g_utf8_strlen(request->quote, -1) > CHARACTERS_LISTED
            ? g_strdup_printf("%.*s...",
                              (int)(g_utf8_offset_to_pointer(request->quote, CHARACTERS_LISTED) -
                                    request->quote),
                              request->quote)
            : g_strdup(request->quote);
    request_say(request, "reply/skipped", "line", brief, NULL);
}

static void refuse_near_miss(Request *request, const Reading *line)
{
    bool is_player = request->seat && request->seat->role == ROLE_PLAYER;
    bool secret =
        reading_traits(line) & HAS_PASSWORD || mask_may_hold_a_secret(request, line->text);
    quote_line(request, line->text, secret);
    request->order_refused |= is_player;
    if (line->meant) {
        request_refuse(request, "reply/did-you-mean", "syntax", line->meant->syntax, NULL);
    } else if (line->is_botched_order && is_player && !secret) {
        g_autoptr(Page) why = page_new(request->judge->templates);
        reading_explain_order(request, line->text, why);
        request_refuse_with(request, why);
    } else if (g_ascii_strncasecmp(line->text, "SET ", strlen("SET ")) == 0) {
        request_refuse(request, "reply/unknown-setting", NULL);
    } else {
        request_refuse(request, request->seat ? "reply/unknown" : "reply/unknown-before-sign-on",
                       "master", FLAG(request->seat && request->seat->role == ROLE_MASTER), NULL);
    }
}

void unread_answer(Request *request, const Reading *line)
{
    bool opens_block =
        reading_traits(line) & TAKES_BLOCK ||
        (line->kind != READ_ORDERS && !line->is_botched_order && block_lies_unopened(request));
    if (line->kind == READ_PROSE && !opens_block) {
        list_prose(request, line);
        return;
    }
    refuse_near_miss(request, line);
    if (opens_block) {
        g_free(script_take_block(&request->script));
        page_add(request->reply, "reply/block-dropped", NULL);
    }
    /* The lines below were meant for another seat. */
    request->stopped |=
        request->seat && reading_traits(line) & SIGNS_ON && reading_traits(line) & HAS_PASSWORD;
}
