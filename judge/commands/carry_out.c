#include "judge/commands/carry_out.h"

#include "judge/actions/spending.h"
#include "judge/base/limits.h"
#include "judge/commands/reading/quoting.h"
#include "judge/play/transaction.h"

bool is_a_turn_too_many(const Request *request, const Command *command)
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

/* Someone who got a game going among friends has a master's seat beside his own, and no password.
 */
static Seat *seat_for(const Request *request, const Command *command)
{
    Seat *own = request->seat;
    unsigned who = command_permit(command).who;
    Seat *master = own && who & ROLE_MASTER && !(who & own->role)
                       ? game_seat_at(request->game, own->address, ROLE_MASTER)
                       : NULL;
    return master && !master->password ? master : own;
}

bool lacks_proof(Request *request, const Parsed *parsed)
{
    const Command *command = parsed->args.command;
    if (!command)
        return false;
    Actor actor = *ACTOR(request);
    actor.seat = seat_for(request, command);
    Permit permit = command_permit(command);
    g_autoptr(Refusal) refusal = actor_may(&actor, &permit);
    g_auto(Parsed) next = parsed->more ? syntax_parse(request, parsed->more) : (Parsed){0};
    return refusal ? g_str_equal(refusal->code, NEEDS_PASSWORD) : lacks_proof(request, &next);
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

static void run_as_its_row_needs(Request *request, const Parsed *parsed)
{
    const Command *command = parsed->args.command;
    Seat *seat = seat_for(request, command);
    int64_t own = seat != request->seat ? request->seat->id : 0;
    if (own)
        request->seat = request->signed_on = seat;
    if (admit(request, parsed)) {
        count_cost(request, command);
        command->run(request, &parsed->args);
    }
    if (own && game_seat_with_id(request->game, own))
        request->seat = request->signed_on = game_seat_with_id(request->game, own);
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
    run_as_its_row_needs(request, parsed);
    if (parsed->more && request->refusals == refusals && !db_failed(request->judge->db)) {
        request->commands++;
        g_auto(Parsed) next = syntax_parse(request, parsed->more);
        run_options(request, parsed->more, &next);
    }
}

typedef struct {
    Request *request;
    Attempt attempt;
    const void *data;
    bool passed;
} Rehearsal;

static void rehearse(Judge *judge, void *data)
{
    Rehearsal *rehearsal = data;
    Request *request = rehearsal->request;
    g_autoptr(Request) copy = request_copy(request);
    if (!db_failed(judge->db))
        rehearsal->attempt(copy, rehearsal->data);
    rehearsal->passed = !copy->refusals;
    if (rehearsal->passed)
        return;
    request->commands = copy->commands;
    g_autoptr(Page) why = page_new(judge->templates);
    page_add_text(why, copy->reply->text->str + copy->last_refusal);
    g_clear_pointer(&request->quote, g_free);
    request_refuse_with(request, why);
}

bool would_pass(Request *request, Attempt attempt, const void *data)
{
    Rehearsal rehearsal = {request, attempt, data, false};
    judge_rehearse(request->judge, rehearse, &rehearsal);
    return rehearsal.passed;
}

static void try_options(Request *copy, const void *line)
{
    g_auto(Parsed) parsed = syntax_parse(copy, line);
    run_options(copy, line, &parsed);
}

void carry_out(Request *request, const char *line, const Parsed *parsed)
{
    /* A later option may depend on an earlier one, as CENTERS does on VARIANT, so they are checked
     * by trying them in turn. */
    if (!parsed->more || would_pass(request, try_options, line))
        run_options(request, line, parsed);
    else if (request->refusals <= LIMIT_REFUSALS)
        page_add(request->reply, "reply/options-dropped", NULL);
}
