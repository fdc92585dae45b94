#include "judge/commands/player/press_reply.h"

#include "adjudicator/diplomacy/order_text.h"
#include "judge/base/limits.h"
#include "judge/commands/account/signon.h"
#include "judge/commands/player/orders.h"
#include "judge/commands/player/press.h"
#include "judge/commands/player/press_options.h"
#include "judge/commands/reading/block.h"
#include "judge/commands/reading/syntax.h"
#include "judge/commands/reading/unknown.h"
#include "judge/game/seats.h"
#include "judge/play/press.h"
#include "judge/rulesets/diplomacy/rules.h"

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
            sign_on_names_a_game(request, words[0]) ||
            (letter_apart && sign_on_names_a_game(request, words[1])))
            return true;
    }
    return false;
}

enum { NO_ORDER = -1 };

/* 1 for an order to the side's own unit, 0 for what may be one with a typo, or NO_ORDER. */
static int count_own_order(const Game *game, int side, const char *text)
{
    const DipStep *step = diplomacy_step(game->turn);
    if (!step)
        return (game->rules->kind_of(game->turn, 0, text, NULL) >= TEXT_FOREIGN_ORDER) ? 1
                                                                                       : NO_ORDER;
    DipOrder order;
    DipRefusal why;
    if (dip_order_read(&step->position, (DipPower)side, text, &order, &why))
        return 1;
    if (!dip_refusal_is_unreadable(why.code))
        return why.code == DIP_FOREIGN_UNIT || why.code == DIP_NO_UNIT_THERE ? NO_ORDER : 1;
    bool is_typo =
        why.code == DIP_AMBIGUOUS_PLACE || (why.suggestion && why.code != DIP_NOT_AN_ORDER);
    return is_typo ? 0 : NO_ORDER;
}

/* Counts the orders on a line, or returns NO_ORDER if it holds anything else. */
static int count_own_orders(Request *request, const char *line)
{
    g_auto(Parsed) parsed = syntax_parse(request, line);
    const Command *command = parsed.args.command;
    if (command && parsed.well_formed && !(command->traits & TAKES_BLOCK))
        return command->traits & SMALL_MOVE && !request->game->rules->board &&
               parsed.args.count > 0;
    g_auto(GStrv) orders = orders_split(request, line);
    int total = 0;
    for (char **order = orders; *order; order++) {
        int count = count_own_order(request->game, request->seat->side, *order);
        if (count == NO_ORDER)
            return NO_ORDER;
        total += count;
    }
    return total;
}

/* Commands such as SET WAIT and SIGNOFF among the orders change nothing. */
static bool is_all_orders(Request *request)
{
    Script script = request->script;
    int total = 0;
    for (size_t left = script_lines_left(&script); left > 0 && total < LIMIT_COMMANDS; left--) {
        g_autoptr(ScriptLine) line = script_next(&script);
        int count = line ? count_own_orders(request, line->text) : 0;
        if (count == NO_ORDER)
            return false;
        total += count;
    }
    return total > 0;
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
    return block_is_opened_by(parsed.args.command) &&
           press_options_read(request->game, parsed.args.text, &meant, unused) &&
           meant.readers.kind != AUDIENCE_ALL &&
           (answered->grey || !audience_includes(&meant.readers, writer));
}

/* Sent on, it would give away a password, and the orders below it. */
static bool has_a_mistyped_sign_on(Request *request)
{
    enum { LINES_EXAMINED = 10 };
    Script script = request->script;
    for (int count = 0; count < LINES_EXAMINED; count++) {
        g_autoptr(ScriptLine) line = script_next(&script);
        if (!line || unknown_is_sign_on(request, line->text))
            return line != NULL;
    }
    return false;
}

static const char *mistake_in(Request *request, const PressRow *answered, const Seat *writer)
{
    const Game *game = request->game;
    if (has_a_mistyped_sign_on(request))
        return "press/answer-has-sign-on";
    if (seat_side(game, request->seat) && is_all_orders(request))
        return "press/answer-is-orders";
    return is_meant_for_others(request, answered, writer) ? "press/answer-is-for-others" : NULL;
}

void press_reply(Request *request)
{
    g_autoptr(PressRow) answered = db_press(request->judge->db, request->press_id);
    if (!answered)
        return;
    request->commands++;
    Seat spare;
    const Seat *writer = press_writer(request->game, answered, &spare);
    const char *mistake = mistake_in(request, answered, writer);
    const Script start = request->script;
    g_autofree char *text = script_take_block(&request->script);
    const char letter[] = {seat_letter(request->game, request->seat), '\0'};
    if (mistake)
        request_refuse(request, mistake, "letter", letter, NULL);
    else if (block_admit(request, text, start))
        press_submit(request, &(Press){.text = text, .answers = answered});
    if (script_lines_left(&request->script))
        request_refuse(request, "press/answer-goes-on", "letter", letter, NULL);
}
