#include "judge/commands/dispatch.h"

#include "judge/base/limits.h"
#include "judge/commands/carry_out.h"
#include "judge/commands/master/become.h"
#include "judge/commands/player/advance_orders.h"
#include "judge/commands/player/orders.h"
#include "judge/commands/reading/blocks.h"
#include "judge/commands/reading/mask.h"
#include "judge/commands/reading/quoting.h"
#include "judge/commands/reading/unread.h"
#include "judge/mail/typed.h"

static void run_command(Request *request, Reading *line)
{
    Parsed *parsed = &line->parsed;
    const unsigned traits = reading_traits(line);
    if (request->throttled && !request->seat && !(traits & (SIGNS_ON | ENDS_MAIL))) {
        g_free(traits & TAKES_BLOCK ? script_take_block(&request->script) : NULL);
        return;
    }
    if (traits & ENDS_BECOME)
        become_end(request);
    /* The orders below a turn that did not run were meant for the next one. */
    bool crucial =
        traits & (SIGNS_ON | CRUCIAL) || is_a_turn_too_many(request, parsed->args.command);
    int refusals = request->refusals;
    quote_line(request, line->text, traits & HAS_PASSWORD);
    g_autofree char *block = traits & TAKES_BLOCK ? block_take(request) : NULL;
    parsed->args.block = block;
    parsed->well_formed &= !line->too_long;
    bool can_be_confirmed = request->proof == PROOF_REPLY && !request->seat->password &&
                            !(traits & TAKES_BLOCK) && !mask_may_hold_a_secret(request, line->text);
    if (can_be_confirmed && lacks_proof(request, parsed))
        dispatch_ask(request, line->typed);
    else if (request->refusals == refusals)
        carry_out(request, line->text, parsed);
    if (request->refusals > refusals && traits & TAKES_BLOCK)
        page_add(request->reply, "reply/block-dropped", NULL);
    if (request->refusals > refusals && crucial)
        request->stopped = true;
}

static void run_line(Request *request, Reading *line)
{
    bool is_player = request->seat && request->seat->role == ROLE_PLAYER;
    request->typed = line->typed;
    request->judge->bytes_read += strlen(line->text);
    request->commands += line->pieces ? MAX((int)g_strv_length(line->pieces), 1) : 1;
    request->understood |= line->kind <= READ_ORDERS;
    if (line->kind == READ_COMMAND) {
        run_command(request, line);
    } else if (line->too_long && line->kind != READ_PROSE) {
        quote_line(request, line->text, true);
        request_refuse(request, "reply/line-too-long", "most", DIGITS(LIMIT_LINE_BYTES), NULL);
        request->order_refused = true;
    } else if (line->kind == READ_ORDERS && request->after_a_note && reading_is_speech(line)) {
        quote_with_care(request, line->text);
        request_refuse(request, "everyday/note-or-order", NULL);
        request->order_refused = true;
    } else if (line->kind == READ_ORDERS && is_player) {
        request->after_a_note = false;
        orders_take_line(request, line);
    } else {
        unread_answer(request, line);
        if (line->meant && is_player)
            advance_take_slip(request, line->meant, line->text);
    }
    request->typed = NULL;
}

static bool is_past_a_limit(Request *request)
{
    bool too_long =
        request->commands >= LIMIT_COMMANDS || request->reply->text->len >= LIMIT_REPLY_BYTES;
    if (!too_long && request->refusals + request->prose < LIMIT_REFUSED_LINES)
        return false;
    g_clear_pointer(&request->quote, g_free);
    request->stopped = request->order_refused = true;
    request_refuse(request, too_long ? "reply/too-many-commands" : "reply/too-many-refusals",
                   "most", DIGITS(LIMIT_COMMANDS), NULL);
    return true;
}

static void run_script(Request *request)
{
    while (!request->stopped && !db_failed(request->judge->db)) {
        g_autoptr(Reading) line = read_next(request, &request->script);
        if (!line || is_past_a_limit(request))
            break;
        run_line(request, line);
    }
}

void dispatch_script(Request *request)
{
    run_script(request);
    size_t unread = request->stopped ? script_lines_left(&request->script) : 0;
    if (unread)
        request_say(request, "reply/unread", "count", DIGITS(unread), "several", FLAG(unread > 1),
                    NULL);
}

void dispatch_lines(Request *request, const char *text)
{
    g_autoptr(MailLines) lines = mail_lines_new(text);
    Script outer = request->script;
    const char *typed = request->typed;
    request->script = script_start(lines);
    run_script(request);
    request->script = outer;
    request->typed = typed;
}

static void run_as_confirmed(Request *request, const void *text)
{
    Proof before = request->seat ? request->proof : PROOF_REPLY;
    request->proof = PROOF_CONFIRMED;
    dispatch_lines(request, text);
    request->proof = request->seat ? before : PROOF_NONE;
}

void dispatch_confirmed(Request *request, const char *text)
{
    if (request->question)
        db_question_delete(request->judge->db, request->question->id);
    run_as_confirmed(request, text);
    g_clear_pointer(&request->question, question_free);
}

void dispatch_ask(Request *request, const char *line)
{
    g_autofree char *plain = typed_clean(line);
    g_autofree char *asked = request->question ? typed_clean(request->question->lines) : NULL;
    bool can_reply = request->proof != PROOF_SESSION && !request->copies->len;
    if (asked && g_ascii_strcasecmp(asked, plain) == 0) { /* he says it again */
        dispatch_confirmed(request, line);
    } else if (would_pass(request, run_as_confirmed, line)) {
        request_say(request, can_reply ? "friends/ask" : "friends/ask-in-words", "line", plain,
                    NULL);
        if (can_reply) {
            g_string_append_printf(request->asked, "%s\n", line);
            request->buttons = "friends/ask-buttons";
        }
    }
}

bool lines_have_command(Request *request, const MailLines *lines, unsigned traits)
{
    Script script = script_start(lines);
    for (int count = 0; count < (traits ? LIMIT_COMMANDS : LIMIT_REFUSED_LINES); count++) {
        g_autoptr(ScriptLine) line = script_next(&script);
        if (!line)
            break;
        g_auto(Parsed) parsed = syntax_parse(request, line->text);
        unsigned found = parsed.args.command ? parsed.args.command->traits : 0;
        g_autoptr(Reading) reading = traits ? NULL : read_text(request, line->text);
        if (reading ? !reading->faults : found & traits)
            return true;
        if (found & ENDS_MAIL)
            break;
        if (found & TAKES_BLOCK)
            g_free(script_take_block(&script));
    }
    return false;
}
