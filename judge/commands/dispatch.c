#include "judge/commands/dispatch.h"

#include "judge/base/limits.h"
#include "judge/commands/master/become.h"
#include "judge/commands/player/orders.h"
#include "judge/commands/reading/block.h"
#include "judge/commands/reading/quoting.h"
#include "judge/commands/reading/small_talk.h"
#include "judge/commands/reading/syntax.h"
#include "judge/commands/reading/unknown.h"
#include "judge/commands/reading/unwrap.h"
#include "judge/play/transaction.h"

static bool is_a_turn_too_many(const Request *request, const Command *command)
{
    return command->traits & RUNS_A_TURN && request->turns_run >= LIMIT_TURNS_RUN;
}

/* The template that says why this mail has no room for the command, or NULL. */
static const char *refusal_of(const Request *request, const Command *command)
{
    if (command->traits & SIGNS_ON && request->seat)
        return "reply/second-sign-on";
    if (command->traits & COSTLY && request->mailings >= LIMIT_MAILINGS)
        return "reply/too-many-mailings";
    return is_a_turn_too_many(request, command) ? "reply/too-many-turns" : NULL;
}

static bool admit(Request *request, const Parsed *parsed)
{
    const Command *command = parsed->args.command;
    const char *refusal = refusal_of(request, command);
    Permit permit = command_permit(command);
    if (!refusal && !request_try(request, actor_may(ACTOR(request), &permit)))
        return false;
    if (!refusal && !parsed->well_formed && !(command->traits & CHECKS_ITSELF))
        refusal = "reply/usage";
    if (refusal)
        request_refuse(request, refusal, "syntax", command->syntax, "most", DIGITS(LIMIT_MAILINGS),
                       "turns", DIGITS(LIMIT_TURNS_RUN), NULL);
    return !refusal;
}

/* The reply and the announcement name each option of a SET on its own. */
static void quote_command(Request *request, const char *line, const Parsed *parsed)
{
    const Command *command = parsed->args.command;
    if (!(command->traits & HAS_PASSWORD) && !parsed->more) {
        quote_line(request, line, false);
        return;
    }
    g_autofree char *keywords = syntax_keywords(command);
    size_t more = parsed->more ? strlen(parsed->more) - strlen("SET ") : 0;
    g_autofree char *shown = command->traits & HAS_PASSWORD ? g_strconcat(keywords, " ...", NULL)
                                                            : g_strndup(line, strlen(line) - more);
    quote_line(request, g_strchomp(g_strdelimit(shown, ",;", ' ')), false);
}

static void count_cost(Request *request, const Command *command)
{
    enum { BYTES_AS_COSTLY = 10 * 1024 };
    request->turns_run += (command->traits & RUNS_A_TURN) != 0;
    if (command->traits & COSTLY) {
        request->mailings++;
        request->judge->bytes_read += BYTES_AS_COSTLY;
    }
}

/* Runs a command, and then any further options of its SET, until one is refused. */
static void run_options(Request *request, const char *line, const Parsed *parsed)
{
    const Command *command = parsed->args.command;
    if (!command || (command->traits & TAKES_BLOCK && !parsed->args.block)) {
        quote_line(request, line, might_hold_password(request, line));
        request_refuse(request, "reply/words-left-over", NULL);
        return;
    }
    const int refusals = request->refusals;
    quote_command(request, line, parsed);
    if (!admit(request, parsed))
        return;
    count_cost(request, command);
    command->run(request, &parsed->args);
    if (parsed->more && request->refusals == refusals && !db_failed(request->judge->db)) {
        request->commands++;
        g_auto(Parsed) next = syntax_parse(request, parsed->more);
        run_options(request, parsed->more, &next);
    }
}

typedef struct {
    Request *request;
    const char *line;
    const Parsed *parsed;
    bool passed;
} Rehearsal;

static void rehearse(Judge *judge G_GNUC_UNUSED, void *data)
{
    Rehearsal *rehearsal = data;
    Request *request = rehearsal->request;
    g_autoptr(Request) copy = request_copy(request);
    run_options(copy, rehearsal->line, rehearsal->parsed);
    rehearsal->passed = !copy->refusals;
    if (rehearsal->passed)
        return;
    request->commands = copy->commands;
    g_autoptr(Page) why = page_new(request->judge->templates);
    page_add_text(why, copy->reply->text->str + copy->last_refusal);
    page_add(why, "reply/options-dropped", NULL);
    g_clear_pointer(&request->quote, g_free);
    request_refuse_with(request, why);
}

/* A SET is all or none. A later option may depend on an earlier one, as CENTERS does on VARIANT, so
 * they are checked by trying them in turn on a copy of the game. */
static bool admit_options(Request *request, const char *line, const Parsed *parsed)
{
    Rehearsal rehearsal = {request, line, parsed, true};
    if (parsed->more)
        judge_rehearse(request->judge, rehearse, &rehearsal);
    return rehearsal.passed;
}

static void run_command(Request *request, const char *line, Parsed *parsed)
{
    const unsigned traits = parsed->args.command->traits;
    const Script start = request->script;
    g_autofree char *block = traits & TAKES_BLOCK ? script_take_block(&request->script) : NULL;
    parsed->args.block = block;
    request->judge->bytes_read += block ? strlen(block) : 0;
    if (request->throttled && !request->seat && !(traits & (SIGNS_ON | ENDS_MAIL)))
        return;

    if (traits & ENDS_BECOME)
        become_end(request);
    /* The orders below a turn that did not run were meant for the next one. */
    bool crucial =
        traits & (SIGNS_ON | CRUCIAL) || is_a_turn_too_many(request, parsed->args.command);
    int refusals = request->refusals;
    quote_line(request, line, traits & HAS_PASSWORD);
    if ((!block || block_admit(request, block, start)) && admit_options(request, line, parsed))
        run_options(request, line, parsed);

    if (request->refusals > refusals && block)
        page_add(request->reply, "reply/block-dropped", NULL);
    if (request->refusals > refusals && crucial)
        request->stopped = true;
}

static void run_line(Request *request, const ScriptLine *line)
{
    g_autofree char *text = line->too_long ? g_strdup(line->text) : unwrap_line(request, line);
    g_auto(Parsed) parsed = syntax_parse(request, text);
    request->judge->bytes_read += strlen(text);
    if (!parsed.args.command && !line->too_long && small_talk_skip(request, text))
        return;
    request->commands++;
    if (line->too_long && !parsed.args.command) {
        quote_line(request, text, true);
        request_refuse(request, "reply/line-too-long", "most", DIGITS(LIMIT_LINE_BYTES), NULL);
        request->order_refused = true;
    } else if (parsed.args.command) {
        parsed.well_formed &= !line->too_long;
        run_command(request, text, &parsed);
    } else if (request->seat && request->seat->role == ROLE_PLAYER) {
        orders_take_line(request, text);
    } else {
        g_strfreev(orders_split_and_count(request, text));
        unknown_refuse(request, text, NULL);
    }
}

static bool is_past_a_limit(Request *request)
{
    bool too_long =
        request->commands >= LIMIT_COMMANDS || request->reply->text->len >= LIMIT_REPLY_BYTES;
    if (!too_long && request->refusals < LIMIT_REFUSED_LINES)
        return false;
    g_clear_pointer(&request->quote, g_free);
    request->stopped = request->order_refused = true;
    request_refuse(request, too_long ? "reply/too-many-commands" : "reply/too-many-refusals",
                   "most", DIGITS(LIMIT_COMMANDS), NULL);
    return true;
}

void dispatch_script(Request *request)
{
    while (!request->stopped && !db_failed(request->judge->db)) {
        g_autoptr(ScriptLine) line = script_next(&request->script);
        if (!line || is_past_a_limit(request))
            break;
        run_line(request, line);
    }
    size_t unread = request->stopped ? script_lines_left(&request->script) : 0;
    if (unread)
        request_say(request, "reply/unread", "count", DIGITS(unread), "several", FLAG(unread > 1),
                    NULL);
}

bool lines_have_command(Request *request, const MailLines *lines, unsigned traits)
{
    Script script = script_start(lines);
    for (int count = 0; count < LIMIT_COMMANDS; count++) {
        g_autoptr(ScriptLine) line = script_next(&script);
        if (!line)
            break;
        g_auto(Parsed) parsed = syntax_parse(request, line->text);
        const Command *command = parsed.args.command;
        if (traits ? command && command->traits & traits : line_reads_well(request, line->text))
            return true;
        if (command && command->traits & ENDS_MAIL)
            break;
        if (command && command->traits & TAKES_BLOCK)
            g_free(script_take_block(&script));
    }
    return false;
}
