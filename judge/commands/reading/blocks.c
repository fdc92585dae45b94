#include "judge/commands/reading/blocks.h"

#include "adjudicator/text/spelling.h"
#include "judge/base/limits.h"
#include "judge/commands/reading/mask.h"
#include "judge/commands/reading/reader.h"
#include "judge/game/seats.h"
#include "judge/mail/marker.h"
#include "judge/mail/shape.h"

/* How far to look for an ENDPRESS, and at how many lines of a block. */
enum { LINES_EXAMINED = 60, MOST_NEAR_MISSES = 5 };

static bool is_endpress(const Script *script, size_t index)
{
    const MailLine *line = &script->lines->line[index];
    return line->kind == LINE_OWN && marker_of(line->text) == MARKER_ENDPRESS;
}

bool block_lies_unopened(Request *request)
{
    Script ahead = request->script;
    size_t limit = MIN(ahead.next + LINES_EXAMINED, ahead.lines->count), end = ahead.next;
    while (end < limit && !is_endpress(&ahead, end))
        end++;
    while (end < limit && request->looks_ahead++ < LIMIT_COMMANDS) {
        g_autoptr(ScriptLine) line = script_next(&ahead);
        if (!line || ahead.next > end)
            return line != NULL;
        g_autoptr(Reading) reading = read_text(request, line->text);
        if (reading_traits(reading) & (TAKES_BLOCK | SIGNS_ON | ENDS_MAIL))
            return false;
    }
    return false;
}

/* "ENDPRES", "End of message" and "See you there. ENDPRESS". */
static bool is_like_endpress(const char *line)
{
    enum { LONGEST = 20 };
    g_autoptr(GString) letters = g_string_new(NULL);
    for (const char *at = line; *at; at++)
        if (g_ascii_isalpha(*at))
            g_string_append_c(letters, g_ascii_tolower(*at));
    return strstr(letters->str, "endpress") ||
           (letters->len <= LONGEST &&
            (shape_opens_with(line, "end") || spelling_distance(letters->str, "endpress") <= 1 ||
             spelling_distance(letters->str, "endbroadcast") <= 1));
}

/* Above a true ENDPRESS players quote orders freely, so there only a second press is suspect. */
static bool runs_past_a_slip(Request *request, Script block, size_t end, bool closed)
{
    bool below_slip = false;
    for (int slips = 0; slips <= MOST_NEAR_MISSES;) {
        g_autoptr(ScriptLine) line = script_next(&block);
        if (!line || block.next > end)
            break;
        g_autoptr(Reading) reading = below_slip ? read_text(request, line->text) : NULL;
        if (reading && !reading->faults && (!closed || reading_traits(reading) & TAKES_BLOCK))
            return true;
        below_slip = is_like_endpress(line->text);
        slips += below_slip;
    }
    return false;
}

typedef enum { FOR_READERS, FOR_THE_JUDGE, FOR_EITHER } Addressee;

static Addressee addressee_of(Request *request, const char *text)
{
    g_autoptr(Reading) line = read_text(request, text);
    if (reading_traits(line) & ADDRESSES_TEXT)
        return reading_is_a_note(line) && !request->press_id ? FOR_THE_JUDGE : FOR_READERS;
    if (line->kind == READ_COMMAND && !line->faults)
        return reading_traits(line) & SMALL_MOVE && !request->game->board ? FOR_THE_JUDGE
                                                                          : FOR_EITHER;
    /* In press that is a promise, although it would do as an order. */
    if (reading_is_speech(line) && !reading_is_courtesy(line))
        return FOR_READERS;
    if (line->kind != READ_ORDERS)
        return line->is_botched_order || reading_is_courtesy(line) ? FOR_EITHER : FOR_READERS;
    for (char **piece = line->pieces; line->faults && *piece; piece++) {
        g_autoptr(Reading) part = read_text(request, *piece);
        if (part->kind == READ_PROSE && !reading_is_courtesy(part))
            return FOR_READERS;
    }
    return line->own_orders ? FOR_THE_JUDGE : FOR_READERS;
}

/* Reads up from a block's end to its last line for its readers, and says whether that passed any
 * orders. *whole is whether it found no such line. */
static bool ends_in_orders(Request *request, Script block, size_t end, bool *whole)
{
    bool orders = false;
    size_t start = block.next;
    *whole = true;
    for (size_t at = end; at-- > start && *whole && end - at <= LIMIT_COMMANDS;) {
        block.next = at;
        g_autoptr(ScriptLine) line = script_peek(&block);
        Addressee addressee = line ? addressee_of(request, line->text) : FOR_EITHER;
        orders |= addressee == FOR_THE_JUDGE;
        *whole = addressee != FOR_READERS;
    }
    return orders;
}

static bool may_hold_orders(const Request *request, const Script *block, size_t end)
{
    bool closed = end > block->next && is_endpress(block, end - 1);
    return !closed && request->seat && seat_side(request->game, request->seat);
}

bool block_is_only_orders(Request *request)
{
    Script past = request->script;
    g_free(script_take_block(&past));
    bool whole = false;
    return may_hold_orders(request, &request->script, past.next) &&
           ends_in_orders(request, request->script, past.next, &whole) && whole;
}

char *block_take(Request *request)
{
    const Script start = request->script;
    g_autofree char *text = script_take_block(&request->script);
    size_t end = request->script.next;
    request->judge->bytes_read += strlen(text);
    if (strlen(text) > LIMIT_PRESS_BYTES) {
        request_refuse(request, "reply/block-too-long", "most", DIGITS(LIMIT_PRESS_BYTES / 1024),
                       NULL);
        return NULL;
    }
    bool whole;
    const char *slip =
        runs_past_a_slip(request, start, end, end > start.next && is_endpress(&start, end - 1))
            ? "reply/block-unclosed"
        : !request->press_id && may_hold_orders(request, &start, end) &&
                ends_in_orders(request, start, end, &whole)
            ? "reply/block-ends-in-orders"
            : NULL;
    if (!slip)
        return mask_secrets(request->judge, text);
    request_refuse(request, slip, NULL);
    request->order_refused = true; /* orders may have been dropped with it */
    return NULL;
}
