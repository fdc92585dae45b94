/* The sandbox: any power's units may be ordered. It stores nothing; its address holds it all. */
#include "judge/web/board.h"
#include "judge/web/headline.h"
#include "judge/web/order_form.h"
#include "judge/web/rulings.h"

/* The turns that were tried before, and the one that has just been sent. A turn is never empty,
 * since that would be no turn. */
static char *tried_so_far(const Visit *visit)
{
    GString *tried = g_string_new(visit_field(visit, "tried"));
    if (!*visit_field(visit, "play"))
        return g_string_free(tried, FALSE);
    g_string_append(tried, tried->len ? TURN_MARK ORDER_MARK : ORDER_MARK);
    g_auto(GStrv) orders = g_strsplit(visit_field(visit, "orders"), "\n", -1);
    for (char **order = orders; *order; order++)
        if (**order)
            g_string_append_printf(tried, "%s" ORDER_MARK, *order);
    return g_string_free(tried, FALSE);
}

static void show_sandbox(Visit *visit)
{
    g_autofree char *tried = tried_so_far(visit);
    g_autoptr(Scenery) scenery = scenery_open(visit, visit_field(visit, "phase"), tried);
    if (!scenery)
        return;
    const Turn *turn = scenery_turn(scenery);
    int depth = turn->number - scenery->row->number;
    bool goes_on = depth < MOST_TRIED_TURNS && !turn->over;
    g_autofree char *title = turn->rules->phase_title(turn, visit->judge->templates);
    g_autofree char *rulings = depth ? rulings_html(visit, scenery->view) : NULL;
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "start", scenery->row->phase, "tried", tried, "trial", title, "rulings",
              rulings, NULL);
    order_form_add(visit, turn, goes_on ? ~(SideSet)0 : 0, facts);
    board_add(visit, scenery, BOARD_TO_ORDER, facts);
    headline_page(visit, "at_sandbox", "web/board/sandbox", facts);
}

const Route sandbox_routes[] = {
    {"/games/*/sandbox", FOR_BOARD | FOR_PERSON, .get = show_sandbox},
    {0},
};
