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

static const char *role_refusal(const Request *request, const Command *command)
{
    Role role = request->seat->role;
    bool lent = command->traits & UNMODERATED && !request->game->settings.moderated;
    if (command->who & role || (lent && role == ROLE_PLAYER))
        return NULL;
    return command->who == ROLE_MASTER   ? "reply/master-only"
           : command->who == ROLE_PLAYER ? "reply/players-only"
                                         : "reply/not-for-your-role";
}

static const char *state_refusal(const Game *game, const Command *command)
{
    GameState state = game->row->state;
    if (command->traits & DIPLOMACY_ONLY && !game->rules->board)
        return "reply/diplomacy-only";
    if (command->when == ANY_STATE || command->when & state)
        return NULL;
    return state == GAME_FORMING           ? "reply/not-started"
           : state == GAME_OVER            ? "reply/game-over"
           : command->when == GAME_FORMING ? "reply/already-started"
           : state == GAME_PAUSED          ? "reply/game-paused"
                                           : "reply/game-running";
}

static bool is_a_turn_too_many(const Request *request, const Command *command)
{
    return command->traits & RUNS_A_TURN && request->turns_run >= LIMIT_TURNS_RUN;
}

/* The template that says why this sender cannot use the command now, or NULL. */
static const char *refusal_of(const Request *request, const Command *command)
{
    if (command->traits & SIGNS_ON && request->seat)
        return "reply/second-sign-on";
    if (command->traits & COSTLY && request->mailings >= LIMIT_MAILINGS)
        return "reply/too-many-mailings";
    if (is_a_turn_too_many(request, command))
        return "reply/too-many-turns";
    if (command->who == ANYONE)
        return NULL;
    if (!request->seat)
        return "reply/sign-on-first";
    const char *refusal = role_refusal(request, command);
    if (!refusal && request->by_reply && !(command->traits & BY_REPLY))
        refusal = "reply/needs-password";
    return refusal ? refusal : state_refusal(request->game, command);
}

static bool admit(Request *request, const Parsed *parsed)
{
    const Command *command = parsed->args.command;
    const char *refusal = refusal_of(request, command);
    if (!refusal && !parsed->well_formed && !(command->traits & CHECKS_ITSELF))
        refusal = "reply/usage";
    if (refusal)
        request_refuse(request, refusal, "syntax", command->syntax, "most", DIGITS(LIMIT_MAILINGS),
                       "turns", DIGITS(LIMIT_TURNS_RUN), NULL);
    return !refusal;
}

/* A SET with a bad option is refused whole, before any of its options has acted. */
static bool admit_options(Request *request, const char *options)
{
    g_autofree char *rest = g_strdup(options);
    while (rest) {
        request->commands++;
        g_auto(Parsed) option = syntax_parse(request, rest);
        if (!option.args.command || option.args.command->traits & TAKES_BLOCK) {
            quote_line(request, request->quote, might_hold_password(request, rest));
            request_refuse(request, "reply/words-left-over", NULL);
            return false;
        }
        if (option.args.command->traits & HAS_PASSWORD)
            quote_line(request, request->quote, true);
        if (!admit(request, &option))
            return false;
        g_free(rest);
        rest = g_steal_pointer(&option.more);
    }
    return true;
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

static void *copy_text(void *text)
{
    return g_strdup(text);
}

/* Runs a SET's options in turn. If one is refused after others have acted, the mail is run again,
 * and the refusal then waits under `key`. */
static void run_options(Request *request, const char *line, Parsed *parsed, const char *key)
{
    g_autofree char *option = g_strdup(line);
    const int refusals = request->refusals;
    for (bool first = true;; first = false) {
        const Command *command = parsed->args.command;
        gsize start = request->reply->text->len;
        quote_command(request, option, parsed);
        count_cost(request, command);
        command->run(request, &parsed->args);
        bool refused = request->refusals > refusals;
        if (refused && !first)
            judge_slow_step(request->judge,
                            &(SlowStep){key, copy_text, request->reply->text->str + start, g_free});
        else if (refused && parsed->more)
            page_add(request->reply, "reply/options-dropped", NULL);
        if (refused || !parsed->more || db_failed(request->judge->db))
            return;
        g_free(option);
        option = g_steal_pointer(&parsed->more);
        parsed_clear(parsed);
        *parsed = syntax_parse(request, option);
    }
}

static void run_all_options_or_none(Request *request, const char *line, Parsed *parsed)
{
    g_autofree char *key = g_strdup_printf("refused line %zu", request->script.next);
    const char *refusal = judge_slow_result(request->judge, key);
    if (!refusal) {
        run_options(request, line, parsed, key);
        return;
    }
    g_autoptr(Page) why = page_new(request->judge->templates);
    page_add_text(why, refusal + strspn(refusal, "\n"));
    page_add(why, "reply/options-dropped", NULL);
    g_clear_pointer(&request->quote, g_free);
    request_refuse_with(request, why);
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
    if ((!block || block_admit(request, block, start)) && admit(request, parsed) &&
        admit_options(request, parsed->more))
        run_all_options_or_none(request, line, parsed);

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
