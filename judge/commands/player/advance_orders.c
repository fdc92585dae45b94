#include "judge/commands/player/advance_orders.h"

#include "judge/game/views.h"
#include "judge/play/advance_orders.h"
#include "judge/play/branches.h"

static bool is_spoiled(const Advance *advance)
{
    return advance->mode == BAD_PHASE || advance->bad_ifs || advance->bad_branch;
}

static AdvanceFate refuse(Request *request, const char *name)
{
    request_refuse(request, name, "years", DIGITS(LIMIT_YEARS_AHEAD), "depth",
                   DIGITS(LIMIT_NESTING), "lines", DIGITS(LIMIT_HELD_LINES), "size",
                   DIGITS(LIMIT_HELD_BYTES / 1024), "phase", request->game->turn->phase, NULL);
    return ADVANCE_REFUSED;
}

/* Holds a line, if the phase is a later one. */
static AdvanceFate hold(Request *request, int depth, const char *keyword, const char *text)
{
    Advance *advance = &request->advance;
    if (advance->mode != LATER_PHASE)
        return branches_count(&advance->branches) ? ADVANCE_NOW : ADVANCE_TAKEN;
    g_autoptr(GString) lines = g_string_new(NULL);
    if (!advance->headed)
        g_string_printf(lines, "  " ADVANCE_PHASE "%s\n", advance->phase);
    g_string_append_printf(lines, "%*s%s%s\n", 4 + 2 * depth, "", keyword, text);
    if (!advance_orders_add(request->seat, lines->str)) {
        advance->mode = BAD_PHASE;
        return refuse(request, "held/full");
    }
    advance->headed = true;
    return ADVANCE_TAKEN;
}

static AdvanceFate hold_order(Request *request, const Advance *advance, const char *text)
{
    const Game *game = request->game;
    g_autoptr(Page) why = page_new(request->judge->templates);
    g_autofree char *order = game->rules->board->order_for_later(game->turn, request->seat->side,
                                                                 advance->phase, text, why);
    if (order)
        return hold(request, advance->branches.depth, "", order);
    request_refuse_with(request, why);
    return ADVANCE_REFUSED;
}

AdvanceFate advance_take_order(Request *request, const char *order)
{
    const Advance *advance = &request->advance;
    if (is_spoiled(advance))
        return refuse(request, "held/spoiled");
    return advance->mode == LATER_PHASE ? hold_order(request, advance, order)
                                        : hold(request, 0, "", order);
}

AdvanceFate advance_take_wait(Request *request, bool wait)
{
    const Advance *advance = &request->advance;
    if (is_spoiled(advance))
        return refuse(request, "held/spoiled");
    return hold(request, advance->branches.depth, wait ? ADVANCE_WAIT : ADVANCE_NO_WAIT, "");
}

static void begin_phase(Request *request, const Args *args)
{
    Advance *advance = &request->advance;
    *advance = (Advance){.mode = BAD_PHASE};
    const BoardRules *board = request->game->rules->board;
    int phase = board->read_phase(args->text, advance->phase);
    if (phase == NO_PHASE) {
        refuse(request, "held/not-a-phase");
        return;
    }
    int distance = phase - board->read_phase(request->game->turn->phase, NULL);
    if (distance < 0)
        refuse(request, "held/past");
    else if (distance > LIMIT_YEARS_AHEAD * board->phases_a_year)
        refuse(request, "held/too-far");
    else
        advance->mode = distance ? LATER_PHASE : THIS_PHASE;
}

static ConditionResult test(const Request *request, const char *condition, Page *why)
{
    g_autoptr(View) view = view_now(request->game, request->seat);
    return request->game->rules->board->test(view->turn, condition, why);
}

/* Tests a condition on the board as it is now, or refuses the line. */
static bool read_condition(Request *request, const char *text, bool *truth)
{
    g_autoptr(Page) why = page_new(request->judge->templates);
    ConditionResult result = test(request, text, why);
    *truth = result == CONDITION_TRUE;
    if (result == CONDITION_BAD_PLACE)
        request_refuse_with(request, why);
    else if (result > CONDITION_TRUE)
        refuse(request, result == CONDITION_TOO_DEEP ? "held/too-deep" : "held/bad-condition");
    return result <= CONDITION_TRUE;
}

static bool open_if(Request *request, Advance *advance, const char *condition)
{
    bool truth;
    if (advance->mode == UNSAID)
        refuse(request, "held/no-phase");
    else if (is_spoiled(advance))
        refuse(request, "held/spoiled");
    else if (advance->branches.depth == LIMIT_NESTING)
        refuse(request, "held/too-deep");
    else if (read_condition(request, condition, &truth))
        return branches_if(&advance->branches, truth);
    return false;
}

static void begin_if(Request *request, const Args *args)
{
    Advance *advance = &request->advance;
    if (open_if(request, advance, args->text))
        hold(request, advance->branches.depth - 1, ADVANCE_IF, args->text);
    else
        advance->bad_ifs++;
}

/* `condition` is NULL for a plain ELSE. */
static void begin_branch(Request *request, const char *condition)
{
    Advance *advance = &request->advance;
    bool truth = true;
    if (is_spoiled(advance) || !advance->branches.depth) {
        refuse(request, is_spoiled(advance) ? "held/spoiled" : "held/no-if");
        return;
    }
    advance->bad_branch = true;
    if (condition && !read_condition(request, condition, &truth))
        return;
    if (!branches_else(&advance->branches, truth, !condition)) {
        refuse(request, "held/second-else");
        return;
    }
    advance->bad_branch = false;
    hold(request, advance->branches.depth - 1, condition ? ADVANCE_ELSE_IF : ADVANCE_ELSE,
         condition ? condition : "");
}

static void begin_else_if(Request *request, const Args *args)
{
    begin_branch(request, args->text);
}

static void spoil_branch(Advance *advance)
{
    advance->bad_branch |= !advance->bad_ifs && advance->branches.depth;
}

static void begin_else(Request *request, const Args *args)
{
    Advance *advance = &request->advance;
    if (!args->count) {
        begin_branch(request, NULL);
        return;
    }
    refuse(request, "held/else-alone");
    spoil_branch(advance);
}

static void end_if(Request *request, const Args *args G_GNUC_UNUSED)
{
    Advance *advance = &request->advance;
    if (advance->bad_ifs) {
        advance->bad_ifs--;
    } else if (branches_end(&advance->branches)) {
        advance->bad_branch = false;
        hold(request, advance->branches.depth, ADVANCE_ENDIF, "");
    } else {
        refuse(request, "held/no-if");
    }
}

static void clear(Request *request, const Args *args G_GNUC_UNUSED)
{
    Advance *advance = &request->advance;
    request_say(request, "held/cleared", "any", FLAG(request->seat->advance_orders), NULL);
    g_clear_pointer(&request->seat->advance_orders, g_free);
    advance->headed = false;
    if (advance->mode == LATER_PHASE) {
        advance->bad_ifs += advance->branches.depth;
        advance->branches.depth = 0;
        advance->bad_branch = false;
    }
}

void advance_take_slip(Request *request, const Command *meant, const char *line)
{
    const BoardRules *board = request->game->rules->board;
    if (meant->run == begin_phase && board &&
        board->read_phase(line + strcspn(line, " "), NULL) != NO_PHASE)
        request->advance = (Advance){.mode = BAD_PHASE};
    else if (meant->run == begin_else || meant->run == begin_else_if || meant->run == end_if)
        spoil_branch(&request->advance);
}

/* A sentence that starts with "If" or "Phase" must not spoil the orders below it. */
static bool is_a_condition(Request *request, const Args *args)
{
    if (request->advance.mode != UNSAID)
        return true;
    return request->game && request->game->board &&
           test(request, args->text, NULL) <= CONDITION_TRUE;
}

static bool could_be_a_phase(Request *request G_GNUC_UNUSED, const Args *args)
{
    enum { MOST_WORDS = 4 };
    return args->count <= MOST_WORDS;
}

#define FOR_PLAYERS(more)                                                                          \
    .who = ROLE_PLAYER, .when = IN_PLAY, .traits = BY_REPLY | DIPLOMACY_ONLY | (more)

const Command advance_order_commands[] = {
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
