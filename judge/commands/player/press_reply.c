#include "judge/commands/player/press_reply.h"

#include "judge/base/limits.h"
#include "judge/commands/player/press.h"
#include "judge/commands/player/press_options.h"
#include "judge/commands/player/tell.h"
#include "judge/commands/reading/blocks.h"
#include "judge/commands/reading/reader.h"
#include "judge/game/seats.h"
#include "judge/play/press.h"

bool press_reply_signs_on(Request *request)
{
    Script script = request->script;
    for (int count = 0; count < LIMIT_COMMANDS; count++) {
        g_autoptr(ScriptLine) line = script_next(&script);
        if (!line)
            break;
        g_auto(Parsed) parsed = syntax_parse(request, line->text);
        const Command *command = parsed.args.command;
        if (!command || !(command->traits & SIGNS_ON))
            continue;
        char **words = parsed.args.words;
        bool letter_apart = words[0] && strlen(words[0]) == 1;
        if (g_ascii_strncasecmp(line->text, "SIGNON", strlen("SIGNON")) == 0 ||
            syntax_names_a_game(request, words[0]) ||
            (letter_apart && syntax_names_a_game(request, words[1])))
            return true;
    }
    return false;
}

/* Whether it opens with "PRESS TO" someone else. For grey press that is anyone at all, or the
 * answer would tell who wrote it. */
static bool is_meant_for_others(Request *request, const PressRow *answered, const Seat *writer)
{
    Script script = request->script;
    g_autoptr(ScriptLine) line = script_next(&script);
    g_auto(Parsed) parsed = syntax_parse(request, line ? line->text : "");
    g_autoptr(Page) unused = page_new(request->judge->templates);
    Press meant = {0};
    return parsed.args.command && parsed.args.command->traits & TAKES_BLOCK &&
           press_options_read(request->game, parsed.args.text, &meant, unused) &&
           meant.readers.kind != AUDIENCE_ALL &&
           (answered->grey || !audience_includes(&meant.readers, writer));
}

/* Sent on, it would give away the orders below it. */
static bool has_a_mistyped_sign_on(Request *request)
{
    enum { LINES_EXAMINED = 10 };
    Script script = request->script;
    for (int count = 0; count < LINES_EXAMINED; count++) {
        g_autoptr(ScriptLine) line = script_next(&script);
        if (!line)
            break;
        g_autoptr(Reading) reading = read_text(request, line->text);
        if (reading->meant && g_str_has_prefix(reading->meant->syntax, "SIGNON"))
            return true;
    }
    return false;
}

/* Whether any line is "tell Italy: ..." for someone else or, as above, answers grey press. */
static bool has_a_note_for_others(Request *request, const PressRow *answered, const Seat *writer)
{
    Script script = request->script;
    for (int count = 0; count < LIMIT_COMMANDS; count++) {
        g_autoptr(ScriptLine) line = script_next(&script);
        if (!line)
            break;
        g_auto(Parsed) parsed = syntax_parse(request, line->text);
        const Reading note = {.text = line->text, .parsed = parsed};
        Audience readers;
        if (reading_is_a_note(&note) &&
            (answered->grey || !tell_read_readers(request, note.parsed.args.text, &readers) ||
             !audience_includes(&readers, writer)))
            return true;
    }
    return false;
}

static const char *mistake_in(Request *request, const PressRow *answered, const Seat *writer)
{

    if (has_a_mistyped_sign_on(request))
        return "press/answer-has-sign-on";
    if (block_is_only_orders(request))
        return "press/answer-is-orders";
    return is_meant_for_others(request, answered, writer) ||
                   has_a_note_for_others(request, answered, writer)
               ? "press/answer-is-for-others"
               : NULL;
}

void press_reply(Request *request)
{
    g_autoptr(PressRow) answered = db_press(request->judge->db, request->press_id);
    if (!answered)
        return;
    request->understood = true;
    Seat spare;
    const Seat *writer = press_writer(request->game, answered, &spare);
    const char *mistake = mistake_in(request, answered, writer);

    const char letter[] = {seat_letter(request->game, request->seat), '\0'};
    if (mistake) {
        request_refuse(request, mistake, "letter", letter, NULL);
        return;
    }
    g_autofree char *text = block_take(request);
    if (text)
        press_submit(request, &(Press){.text = text, .answers = answered});
    if (script_lines_left(&request->script))
        request_refuse(request, "press/answer-goes-on", "letter", letter, NULL);
}
