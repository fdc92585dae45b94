#include "judge/commands/dispatch.h"

#include "judge/actions/spending.h"
#include "judge/base/limits.h"
#include "judge/commands/master/become.h"
#include "judge/commands/player/advance_orders.h"
#include "judge/commands/player/orders.h"
#include "judge/commands/reading/blocks.h"
#include "judge/commands/reading/quoting.h"
#include "judge/commands/reading/unread.h"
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

/* All but orders and their like may mail others, or answer at length. */
static bool may_cost_mail(const Command *command)
{
    Permit permit = command_permit(command);
    return command->traits & COSTLY || (permit.who != ANYONE && !(permit.conditions & BY_REPLY));
}

static bool admit(Request *request, const Parsed *parsed)
{
    const Command *command = parsed->args.command;
    const char *refusal = refusal_of(request, command);
    Permit permit = command_permit(command);
    if (!refusal && !request_try(request, actor_may(ACTOR(request), &permit)))
        return false;
    if (!refusal && may_cost_mail(command) && !request_try(request, may_spend(ACTOR(request))))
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
        quote_with_care(request, line);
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
    if (request->refusals == refusals && admit_options(request, line->text, parsed))
        run_options(request, line->text, parsed);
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
    } else if (line->kind == READ_ORDERS && is_player) {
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

void dispatch_script(Request *request)
{
    while (!request->stopped && !db_failed(request->judge->db)) {
        g_autoptr(Reading) line = read_next(request, &request->script);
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
