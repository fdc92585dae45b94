/* POST /games/NAME/orders: orders, and the WAIT that goes with them. */
#include "judge/actions/orders.h"

#include <string.h>

#include "judge/base/limits.h"
#include "judge/game/seats.h"
#include "judge/game/views.h"
#include "judge/mail/lines.h"
#include "judge/mail/typed.h"
#include "judge/rulesets/diplomacy/turn.h"
#include "judge/web/acting.h"
#include "judge/web/choices.h"

enum { QUOTED_CHARACTERS = 80 };

typedef struct {
    Visit *visit;
    Actor actor;
    int read, refused;
} Filing;

static void file_order(Filing *filing, const char *order)
{
    filing->read++;
    g_autoptr(Refusal) refusal =
        strlen(order) > LIMIT_LINE_BYTES
            ? refusal_new("web/words/line-too-long", "most", DIGITS(LIMIT_LINE_BYTES), NULL)
            : act_order(&filing->actor, order);
    if (!refusal)
        return;
    filing->refused++;
    g_autofree char *quote =
        g_utf8_substring(order, 0, MIN(g_utf8_strlen(order, -1), QUOTED_CHARACTERS));
    page_break(filing->visit->notice);
    page_add(filing->visit->notice, "web/words/not-filed", "order", quote, NULL);
    acting_try(filing->visit, g_steal_pointer(&refusal));
}

static void file_text(Filing *filing, const char *text)
{
    const Turn *turn = filing->visit->game->turn;
    g_autoptr(MailLines) lines = mail_lines_new(text);
    for (size_t i = 0; i < lines->count; i++) {
        if (!mail_line_is_written(&lines->line[i]))
            continue;
        g_autofree char *line = typed_clean(lines->line[i].text);
        g_auto(GStrv) orders = strlen(line) > LIMIT_LINE_BYTES
                                   ? g_strsplit(line, "\n", 1)
                                   : turn->rules->split_orders(turn, line);
        for (char **order = orders; *order; order++) {
            if (filing->read == LIMIT_COMMANDS || filing->refused == LIMIT_REFUSALS) {
                acting_try(filing->visit, refusal_new("web/words/stopped-reading", NULL));
                return;
            }
            file_order(filing, *order);
        }
    }
}

static void file_defaults(Filing *filing)
{
    const Visit *visit = filing->visit;
    g_autoptr(View) view = view_now(visit->game, visit->seat);
    g_autoptr(Scribe) scribe = scribe_new(visit->notice, diplomacy_variant(view->turn));
    g_autoptr(GArray) slots = choices_of(diplomacy_step(view->turn), (DipPower)visit->seat->side);
    for (guint i = 0; i < slots->len; i++) {
        const Slot *slot = &g_array_index(slots, Slot, i);
        if (!slot->filed && choices_default(slot))
            file_order(filing, choices_text(scribe, choices_default(slot)));
    }
}

/* "keep" is for the script, which saves each order as it is given: the turn must not run at the
 * last one, before its player has said that he is ready. */
static void set_wait(Visit *visit, const Actor *actor)
{
    const char *wait = visit_field(visit, "wait");
    bool keeps = g_str_equal(wait, "keep");
    if (*wait && (!keeps || seat_may_wait(visit->game, visit->seat)))
        acting_try(visit, act_wait(actor, !g_str_equal(wait, "no")));
}

static void take_orders(Visit *visit)
{
    const Game *game = visit->game;
    const char *text = visit_field(visit, "orders");
    if (visit->seat->role != ROLE_PLAYER) {
        visit_fail(visit, HTTP_FORBIDDEN);
        return;
    }
    visit_then(visit, "/games/%s", game->row->name);
    if (!acting_in_time(visit, text))
        return;
    Filing filing = {visit, acting_as(visit, visit->seat), 0, 0};
    if (!acting_try(visit, may_order(&filing.actor)))
        return;
    if (game->board && *visit_field(visit, "replace"))
        acting_try(visit, act_withdraw(&filing.actor, "all"));
    file_text(&filing, text);
    if (game->board && *visit_field(visit, "finish") && !filing.refused)
        file_defaults(&filing);
    act_end_orders(&filing.actor, filing.refused);
    set_wait(visit, &filing.actor);
    act_settle(&filing.actor, game_is_solitary(game));
}

const Route order_routes[] = {
    {"/games/*/orders", FOR_SEAT, .post = take_orders},
    {0},
};
