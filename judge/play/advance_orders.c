#include "judge/play/advance_orders.h"

#include "judge/game/seats.h"
#include "judge/game/views.h"
#include "judge/play/branches.h"
#include "judge/post/deadline_note.h"
#include "judge/post/mailing.h"

bool advance_orders_add(Seat *seat, const char *lines)
{
    g_autofree char *longer =
        g_strconcat(seat->advance_orders ? seat->advance_orders : "", lines, NULL);
    int count = 0;
    for (const char *end = longer; (end = strchr(end, '\n')); end++)
        count++;
    if (count > LIMIT_HELD_LINES || strlen(longer) > LIMIT_HELD_BYTES)
        return false;
    g_free(seat->advance_orders);
    seat->advance_orders = g_steal_pointer(&longer);
    return true;
}

void advance_orders_describe(const Seat *seat, Page *page)
{
    if (!seat->advance_orders)
        return;
    page_break(page);
    page_add(page, "held/list", NULL);
    page_break(page);
    page_add_text(page, seat->advance_orders);
}

/* One seat's held lines, while they are read. */
typedef struct {
    Game *game;
    Seat *seat;
    Page *page;
    Branches branches;
    int refusals;
} Reading;

static bool test(Reading *reading, const char *condition)
{
    g_autoptr(View) view = view_now(reading->game, reading->seat);
    return reading->game->rules->board->test(view->turn, condition, NULL) == CONDITION_TRUE;
}

static void take_order(Reading *reading, const char *order)
{
    Game *game = reading->game;
    g_autoptr(Page) why = page_new(game->judge->templates);
    if (game->rules->take_order(game->turn, reading->seat->side, order, why) ||
        ++reading->refusals > LIMIT_REFUSALS)
        return;
    page_break(reading->page);
    page_add(reading->page, "reply/refused", "line", order, NULL);
    page_add_text(reading->page, why->text->str);
}

static void read_line(Reading *reading, const char *line)
{
    Branches *branches = &reading->branches;
    if (g_str_has_prefix(line, ADVANCE_IF))
        branches_if(branches, test(reading, line + strlen(ADVANCE_IF)));
    else if (g_str_has_prefix(line, ADVANCE_ELSE_IF))
        branches_else(branches, test(reading, line + strlen(ADVANCE_ELSE_IF)), false);
    else if (g_str_equal(line, ADVANCE_ELSE))
        branches_else(branches, true, true);
    else if (g_str_equal(line, ADVANCE_ENDIF))
        branches_end(branches);
    else if (!branches_count(branches))
        return;
    else if (g_str_equal(line, ADVANCE_WAIT) || g_str_equal(line, ADVANCE_NO_WAIT))
        seat_set_wait(reading->game, reading->seat,
                      g_str_equal(line, ADVANCE_WAIT) &&
                          seat_may_wait(reading->game, reading->seat));
    else
        take_order(reading, line);
}

/* Reads the lines that are due, and keeps those that are not. Returns whether any were due. */
static bool read_held(Reading *reading, GString *skipped)
{
    g_auto(GStrv) lines = g_strsplit(reading->seat->advance_orders, "\n", -1);
    g_autoptr(GString) kept = g_string_new(NULL);
    const BoardRules *board = reading->game->rules->board;
    int ahead = 0;
    bool due = false;
    for (char **line = lines; *line && **line; line++) {
        const char *text = *line + strspn(*line, " ");
        bool heading = g_str_has_prefix(text, ADVANCE_PHASE);
        if (heading) {
            ahead = board->read_phase(text + strlen(ADVANCE_PHASE), NULL) -
                    board->read_phase(reading->game->turn->phase, NULL);
            reading->branches = (Branches){0};
            due |= ahead == 0;
        }
        if (ahead)
            g_string_append_printf(ahead > 0 ? kept : skipped, "%s\n", *line);
        else if (!heading)
            read_line(reading, text);
    }
    g_free(reading->seat->advance_orders);
    reading->seat->advance_orders = kept->len ? g_strdup(kept->str) : NULL;
    return due;
}

static void confirm(Reading *reading)
{
    Game *game = reading->game;
    Seat *seat = reading->seat;
    const Side *side = seat_side(game, seat);
    seat_store_orders(game, seat);
    seat->error_flag = reading->refusals && side->owes;
    /* A computer that stands in must not replace the player's own orders. */
    if (side->complete)
        seat->must_think = false;

    page_break(reading->page);
    view_add_orders(game, seat, reading->page);
    deadline_note_add(game, seat, seat->address, reading->page);
}

static void run_for_seat(Game *game, Seat *seat)
{
    Templates *templates = game->judge->templates;
    g_autoptr(Page) outcome = page_new(templates);
    g_autoptr(GString) skipped = g_string_new(NULL);
    Reading reading = {.game = game, .seat = seat, .page = outcome};
    bool due = read_held(&reading, skipped);
    if (!due && !skipped->len)
        return;
    if (due)
        confirm(&reading);

    g_autoptr(Page) page = page_new(templates);
    g_autofree char *phase = game->rules->phase_title(game->turn, templates);
    if (due)
        page_add_wrapped(page, "held/due", "phase", phase, "game", game->row->name, NULL);
    page_break(page);
    page_add_text(page, outcome->text->str);
    if (skipped->len) {
        page_break(page);
        page_add(page, "held/skipped", "lines", g_strchomp(skipped->str), NULL);
    }
    advance_orders_describe(seat, page);
    g_autofree char *subject = phrase(templates, "held/subject", NULL);
    letter_send(game, seat,
                &(Letter){.what = subject, .text = page->text->str, .kind = MAIL_PROMPT});
}

void advance_orders_run(Game *game)
{
    for_each_seat (seat, game) {
        const Side *side = seat_side(game, seat);
        if (!side || !side->alive || game->row->state == GAME_OVER)
            g_clear_pointer(&seat->advance_orders, g_free);
        if (seat->advance_orders)
            run_for_seat(game, seat);
    }
}
