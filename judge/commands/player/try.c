/* TRY: adjudicates anybody's orders on a copy of the board. It never sees the orders on file. */
#include "judge/base/limits.h"
#include "judge/base/text.h"
#include "judge/commands/reading/mask.h"
#include "judge/commands/reading/quoting.h"
#include "judge/commands/reading/reader.h"
#include "judge/game/views.h"
#include "judge/mail/marker.h"

typedef struct {
    Request *request;
    Turn *turn;
    int orders, faults;
} Trial;

/* A fault in a trial is explained, but it is no refusal: it sets no error flag. */
static void try_order(Trial *trial, const char *text)
{
    Request *request = trial->request;
    const Ruleset *rules = trial->turn->rules;
    int giver = rules->board->giver(trial->turn, text, MAX(request->seat->side, 0));
    g_autoptr(Page) why = page_new(request->judge->templates);
    request->commands++;
    if (rules->take_order(trial->turn, giver, text, why)) {
        trial->orders++;
    } else if (++trial->faults <= LIMIT_REFUSALS) {
        bool secret = mask_may_hold_a_secret(request, text);
        quote_line(request, text, secret);
        request_say(request, "try/left-out", "line", request->quote, NULL);
        if (!secret)
            page_add_text(request->reply, why->text->str);
    }
}

static void try_line(Trial *trial, const char *line)
{
    g_auto(GStrv) orders = trial->turn->rules->split_orders(trial->turn, line);
    for (char **order = orders; *order; order++)
        try_order(trial, *order);
}

static bool is_closing(const char *line)
{
    return marker_of(line) == MARKER_ENDPRESS ||
           text_is_one_of(line, (const char *[]){"end", "endtry", "end try", NULL});
}

/* Takes the lines up to END or the next command; false if there was no END. */
static bool take_lines(Trial *trial)
{
    Request *request = trial->request;
    while (request->commands < LIMIT_COMMANDS) {
        Script before = request->script;
        g_autoptr(ScriptLine) line = script_next(&request->script);
        if (!line || is_closing(line->text))
            return line != NULL;
        g_auto(Parsed) parsed = syntax_parse(request, line->text);
        if (parsed.args.command) {
            request->script = before;
            return false;
        }
        try_line(trial, line->text);
    }
    return false;
}

static void run_trial(Request *request, const Args *args)
{
    const Ruleset *rules = request->game->rules;
    g_autoptr(View) view = view_now(request->game, request->seat);
    if (view->reader.side != NO_SIDE)
        rules->restore_orders(view->turn, view->reader.side, "", NULL);
    view->reader.in_disorder = view->reader.abandoned = 0;
    Trial trial = {.request = request, .turn = view->turn};
    request_say(request, "try/begins", "unseen", FLAG(view->turn->is_partial), NULL);
    try_line(&trial, args->text);
    bool closed = take_lines(&trial);
    if (!trial.orders) {
        request_say(request, "try/empty", NULL);
        return;
    }
    view->next = rules->resolve(view->turn, NULL);
    rules->describe_results(view, request->reply);
    rules->explain(view, request->reply);
    request_say(request, "try/ends", "closed", FLAG(closed), NULL);
}

/* "try - vie" is a slip for "tyr - vie". */
static bool lacks_a_unit(const Args *args)
{
    static const char *const verbs[] = {"s", "c", "m", "support", "supports", "moves", NULL};
    return *args->words[0] == '-' || text_is_one_of(args->words[0], verbs);
}

/* "Try to hold Munich" must not swallow the orders below it. */
static bool opens_a_trial(Request *request, const Args *args)
{
    if (!args->count || !request->game)
        return !args->count;
    g_autoptr(View) view = view_now(request->game, request->seat);
    return !lacks_a_unit(args) &&
           view->turn->rules->kind_of(view->turn, 0, args->text, NULL) != TEXT_PROSE;
}

/* It is CRUCIAL so that, if it is refused, the orders below it are not filed for real. */
const Command try_commands[] = {
    {.syntax = "TRY [orders...]",
     .help = "try/help",
     .who = ROLE_ANY,
     .when = IN_PLAY,
     .traits = BY_REPLY | DIPLOMACY_ONLY | COSTLY | CRUCIAL,
     .run = run_trial,
     .is_meant = opens_a_trial},
    {0},
};
