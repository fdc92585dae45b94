/* TRY: adjudicates anybody's orders on a copy of the board. It never sees the orders on file. */
#include "adjudicator/diplomacy/filing.h"
#include "adjudicator/diplomacy/order_text.h"
#include "judge/base/limits.h"
#include "judge/base/text.h"
#include "judge/commands/player/orders.h"
#include "judge/commands/reading/quoting.h"
#include "judge/commands/reading/syntax.h"
#include "judge/mail/marker.h"
#include "judge/report/results.h"
#include "judge/rulesets/diplomacy/rules.h"

typedef struct {
    Request *request;
    DipRecord *record;
    int orders, faults;
} Trial;

/* Whoever has the unit or the center; for a waive, the power named before it or the sender's. */
static DipPower giver_of(const Trial *trial, const char *text)
{
    const DipPosition *position = &dip_record_last(trial->record)->position;
    const DipVariant *variant = position->variant;
    DipOrder order = {0};
    bool read = dip_order_parse(variant, 0, text, &order, NULL);
    if (read && order.kind == DIP_WAIVE) {
        g_autofree char *label = g_strndup(text, strcspn(text, ": "));
        DipPower named = dip_find_power(variant, label);
        if (named != DIP_NONE && strchr(text, ' '))
            return named;
        return (DipPower)MAX(trial->request->seat->side, 0);
    }
    if (!read && !dip_unit_parse(variant, text, &order.unit, NULL))
        return 0;
    const DipCell *cell = &position->cells[dip_province_of(variant, order.unit.spot)];
    DipUnit unit = position->phase.kind == DIP_RETREAT ? cell->dislodged : cell->unit;
    return (DipPower)(unit.type && order.kind != DIP_BUILD ? unit.power : MAX(cell->owner, 0));
}

/* A fault in a trial is explained, but it is no refusal: it sets no error flag. */
static void try_order(Trial *trial, const char *text)
{
    Request *request = trial->request;
    DipStep *step = dip_record_last(trial->record);
    DipOrder order;
    DipRefusal why;
    request->commands++;
    if (dip_order_read(&step->position, giver_of(trial, text), text, &order, &why)) {
        dip_file_order(step, &order);
        trial->orders++;
    } else if (++trial->faults <= LIMIT_REFUSALS) {
        bool secret = might_hold_password(request, text);
        quote_line(request, text, secret);
        request_say(request, "try/left-out", "line", request->quote, NULL);
        if (!secret)
            report_refusal(request->reply, &step->position, &why);
    }
}

static void try_line(Trial *trial, const char *line)
{
    g_auto(GStrv) orders = orders_split(trial->request, line);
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
    const Turn *turn = request->game->turn;
    g_autoptr(DipRecord) record =
        dip_record_new(NULL, diplomacy_variant(turn), &diplomacy_step(turn)->position);
    Trial trial = {.request = request, .record = record};
    request_say(request, "try/begins", NULL);
    try_line(&trial, args->text);
    bool closed = take_lines(&trial);
    if (!trial.orders) {
        request_say(request, "try/empty", NULL);
        return;
    }
    dip_record_play(record);
    const DipStep *played = dip_record_step(record, 0);
    Occasion occasion = {.game = request->game->row->name, .number = turn->number};
    report_results(request->reply, &occasion, played, &dip_record_last(record)->position);
    report_reasons(request->reply, played);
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
    g_auto(GStrv) orders = orders_split(request, args->text);
    return *orders && !lacks_a_unit(args) &&
           (orders_read_well(request, *orders) || strchr(*orders, '-'));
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
