#include "judge/commands/player/advance_orders.h"

#include "adjudicator/diplomacy/condition.h"
#include "adjudicator/diplomacy/order_text.h"
#include "judge/play/advance_orders.h"
#include "judge/play/branches.h"
#include "judge/report/results.h"
#include "judge/rulesets/diplomacy/rules.h"

/* The lines below a refused PHASE or IF are refused too: they were not meant for every case. */
struct Ahead {
    enum { NO_PHASE, THIS_PHASE, LATER_PHASE, BAD_PHASE } mode;
    DipPhase phase;
    bool headed; /* its PHASE line has been held */
    Branches branches;
    int bad_ifs;     /* open IFs that are not in `branches`: a refused one and those inside it */
    bool bad_branch; /* an ELSE of the innermost IF in `branches` was refused */
};

static Ahead *ahead_of(Request *request)
{
    if (!request->ahead)
        request->ahead = g_new0(Ahead, 1);
    return request->ahead;
}

static const DipPosition *position_of(const Request *request)
{
    return &diplomacy_step(request->game->turn)->position;
}

static bool is_spoiled(const Ahead *ahead)
{
    return ahead->mode == BAD_PHASE || ahead->bad_ifs || ahead->bad_branch;
}

static AheadFate refuse(Request *request, const char *name)
{
    request_refuse(request, name, "years", DIGITS(LIMIT_YEARS_AHEAD), "depth",
                   DIGITS(LIMIT_NESTING), "lines", DIGITS(LIMIT_HELD_LINES), "size",
                   DIGITS(LIMIT_HELD_BYTES / 1024), "phase", request->game->turn->phase, NULL);
    return AHEAD_REFUSED;
}

/* Holds a line, if the phase is a later one. */
static AheadFate hold(Request *request, int depth, const char *keyword, const char *text)
{
    Ahead *ahead = ahead_of(request);
    if (ahead->mode != LATER_PHASE)
        return branches_count(&ahead->branches) ? AHEAD_NOW : AHEAD_TAKEN;
    g_autoptr(GString) lines = g_string_new(NULL);
    if (!ahead->headed)
        g_string_printf(lines, "  " HELD_PHASE "%s\n", DIP_PHASE_NAME(ahead->phase));
    g_string_append_printf(lines, "%*s%s%s\n", 4 + 2 * depth, "", keyword, text);
    if (!held_add(request->seat, lines->str)) {
        ahead->mode = BAD_PHASE;
        return refuse(request, "held/full");
    }
    ahead->headed = true;
    return AHEAD_TAKEN;
}

static AheadFate refuse_with_reason(Request *request, const DipPosition *position,
                                    const DipRefusal *refusal)
{
    g_autoptr(Page) why = page_new(request->judge->templates);
    report_refusal(why, position, refusal);
    request_refuse_with(request, why);
    return AHEAD_REFUSED;
}

/* Nothing is known yet of a later phase but its kind, so the order is tried on an empty board. */
static AheadFate hold_order(Request *request, const Ahead *ahead, const char *text)
{
    DipPosition empty;
    dip_position_empty(&empty, position_of(request)->variant, ahead->phase);
    DipOrder order;
    DipRefusal why;
    if (!dip_order_parse(empty.variant, (DipPower)request->seat->side, text, &order, &why) ||
        (!dip_order_check(&empty, &order, &why) && why.code == DIP_WRONG_PHASE))
        return refuse_with_reason(request, &empty, &why);
    g_autoptr(GString) printed = g_string_new(NULL);
    dip_order_print(printed, empty.variant, &order);
    return hold(request, ahead->branches.depth, "", printed->str);
}

AheadFate ahead_take_order(Request *request, const char *order)
{
    const Ahead *ahead = ahead_of(request);
    if (is_spoiled(ahead))
        return refuse(request, "held/spoiled");
    return ahead->mode == LATER_PHASE ? hold_order(request, ahead, order)
                                      : hold(request, 0, "", order);
}

AheadFate ahead_take_wait(Request *request, bool wait)
{
    const Ahead *ahead = ahead_of(request);
    if (is_spoiled(ahead))
        return refuse(request, "held/spoiled");
    return hold(request, ahead->branches.depth, wait ? HELD_WAIT : HELD_NO_WAIT, "");
}

static void begin_phase(Request *request, const Args *args)
{
    Ahead *ahead = ahead_of(request);
    *ahead = (Ahead){.mode = BAD_PHASE};
    if (!dip_phase_parse(args->text, &ahead->phase)) {
        refuse(request, "held/not-a-phase");
        return;
    }
    int distance = dip_phase_index(ahead->phase) - dip_phase_index(position_of(request)->phase);
    if (distance < 0)
        refuse(request, "held/past");
    else if (distance > LIMIT_YEARS_AHEAD * DIP_PHASES_A_YEAR)
        refuse(request, "held/too-far");
    else
        ahead->mode = distance ? LATER_PHASE : THIS_PHASE;
}

/* Tests a condition on the board as it is now, or refuses the line. */
static bool read_condition(Request *request, const char *text, bool *truth)
{
    DipRefusal why;
    DipVerdict verdict = dip_condition_test(position_of(request), text, LIMIT_NESTING, &why);
    *truth = verdict == DIP_CONDITION_TRUE;
    if (verdict <= DIP_CONDITION_TRUE)
        return true;
    if (verdict == DIP_CONDITION_BAD_TERM &&
        (why.code == DIP_UNKNOWN_PLACE || why.code == DIP_AMBIGUOUS_PLACE))
        refuse_with_reason(request, position_of(request), &why);
    else
        refuse(request, verdict == DIP_CONDITION_TOO_DEEP ? "held/too-deep" : "held/bad-condition");
    return false;
}

static bool open_if(Request *request, Ahead *ahead, const char *condition)
{
    bool truth;
    if (ahead->mode == NO_PHASE)
        refuse(request, "held/no-phase");
    else if (is_spoiled(ahead))
        refuse(request, "held/spoiled");
    else if (ahead->branches.depth == LIMIT_NESTING)
        refuse(request, "held/too-deep");
    else if (read_condition(request, condition, &truth))
        return branches_if(&ahead->branches, truth);
    return false;
}

static void begin_if(Request *request, const Args *args)
{
    Ahead *ahead = ahead_of(request);
    if (open_if(request, ahead, args->text))
        hold(request, ahead->branches.depth - 1, HELD_IF, args->text);
    else
        ahead->bad_ifs++;
}

/* `condition` is NULL for a plain ELSE. */
static void begin_branch(Request *request, const char *condition)
{
    Ahead *ahead = ahead_of(request);
    bool truth = true;
    if (is_spoiled(ahead) || !ahead->branches.depth) {
        refuse(request, is_spoiled(ahead) ? "held/spoiled" : "held/no-if");
        return;
    }
    ahead->bad_branch = true;
    if (condition && !read_condition(request, condition, &truth))
        return;
    if (!branches_else(&ahead->branches, truth, !condition)) {
        refuse(request, "held/second-else");
        return;
    }
    ahead->bad_branch = false;
    hold(request, ahead->branches.depth - 1, condition ? HELD_ELSE_IF : HELD_ELSE,
         condition ? condition : "");
}

static void begin_else_if(Request *request, const Args *args)
{
    begin_branch(request, args->text);
}

static void spoil_branch(Ahead *ahead)
{
    ahead->bad_branch |= !ahead->bad_ifs && ahead->branches.depth;
}

static void begin_else(Request *request, const Args *args)
{
    Ahead *ahead = ahead_of(request);
    if (!args->count) {
        begin_branch(request, NULL);
        return;
    }
    refuse(request, "held/else-alone");
    spoil_branch(ahead);
}

static void end_if(Request *request, const Args *args G_GNUC_UNUSED)
{
    Ahead *ahead = ahead_of(request);
    if (ahead->bad_ifs) {
        ahead->bad_ifs--;
    } else if (branches_end(&ahead->branches)) {
        ahead->bad_branch = false;
        hold(request, ahead->branches.depth, HELD_ENDIF, "");
    } else {
        refuse(request, "held/no-if");
    }
}

static void clear(Request *request, const Args *args G_GNUC_UNUSED)
{
    Ahead *ahead = ahead_of(request);
    request_say(request, "held/cleared", "any", FLAG(request->seat->held), NULL);
    g_clear_pointer(&request->seat->held, g_free);
    ahead->headed = false;
    if (ahead->mode == LATER_PHASE) {
        ahead->bad_ifs += ahead->branches.depth;
        ahead->branches.depth = 0;
        ahead->bad_branch = false;
    }
}

void ahead_take_slip(Request *request, const Command *meant, const char *line)
{
    DipPhase phase;
    if (meant->run == begin_phase && dip_phase_parse(line + strcspn(line, " "), &phase))
        *ahead_of(request) = (Ahead){.mode = BAD_PHASE};
    else if (meant->run == begin_else || meant->run == begin_else_if || meant->run == end_if)
        spoil_branch(ahead_of(request));
}

/* A sentence that starts with "If" or "Phase" must not spoil the orders below it. */
static bool is_a_condition(Request *request, const Args *args)
{
    if (request->ahead && request->ahead->mode != NO_PHASE)
        return true;
    return request->game && diplomacy_step(request->game->turn) &&
           dip_condition_test(position_of(request), args->text, LIMIT_NESTING, NULL) <=
               DIP_CONDITION_TRUE;
}

static bool could_be_a_phase(Request *request G_GNUC_UNUSED, const Args *args)
{
    enum { MOST_WORDS = 4 };
    return args->count <= MOST_WORDS;
}

#define FOR_PLAYERS(more)                                                                          \
    .who = ROLE_PLAYER, .when = IN_PLAY, .traits = BY_REPLY | DIPLOMACY_ONLY | (more)

const Command ahead_commands[] = {
    {.syntax = "PHASE phase...",
     .help = "held/help-phase",
     FOR_PLAYERS(CHECKS_ITSELF),
     .run = begin_phase,
     .is_meant = could_be_a_phase},
    {.syntax = "IF condition...",
     .help = "held/help-if",
     FOR_PLAYERS(CHECKS_ITSELF),
     .run = begin_if,
     .is_meant = is_a_condition},
    {.syntax = "ELSE IF condition...",
     .help = "held/help-else-if",
     FOR_PLAYERS(CHECKS_ITSELF),
     .run = begin_else_if},
    {.syntax = "ELSE", .help = "held/help-else", FOR_PLAYERS(CHECKS_ITSELF), .run = begin_else},
    {.syntax = "ENDIF",
     .aliases = "END IF",
     .help = "held/help-endif",
     FOR_PLAYERS(0),
     .run = end_if},
    {.syntax = "CLEAR", .help = "held/help-clear", FOR_PLAYERS(0), .run = clear},
    {0},
};
