#include "judge/web/scenery.h"

#include "judge/base/limits.h"
#include "judge/game/views.h"

/* Orders that the position rules out are left out, as in a record. */
static View *try_turn(Templates *templates, const Turn *turn, Viewpoint reader, const char *orders)
{
    const Ruleset *rules = turn->rules;
    reader.in_disorder = reader.abandoned = 0;
    View *view = view_new(turn, NULL, reader);
    for (int side = 0; side < turn->side_count; side++)
        rules->restore_orders(view->turn, side, "", NULL);
    g_autoptr(Page) unheard = page_new(templates);
    g_auto(GStrv) each = g_strsplit(orders, ORDER_MARK, LIMIT_COMMANDS);
    for (char **order = each; *order; order++) {
        int side = rules->board->giver(view->turn, *order, NO_SIDE);
        if (side != NO_SIDE)
            rules->take_order(view->turn, side, *order, unheard);
    }
    view->next = rules->resolve(view->turn, NULL);
    return view;
}

Scenery *scenery_open(Visit *visit, const char *phase, const char *tried)
{
    const Game *game = visit->game;
    g_autoptr(Scenery) scenery = g_new0(Scenery, 1);
    g_auto(GStrv) turns = g_strsplit(tried, TURN_MARK, MOST_TRIED_TURNS + 1);
    scenery->tried = g_strdup(tried);
    scenery->row =
        db_turn_of_phase(visit->judge->db, game->row->id, *phase ? phase : game->turn->phase);
    scenery->view = scenery->row ? view_of_turn(game, scenery->row, visit->seat) : NULL;
    HttpStatus problem = !scenery->view || g_strv_length(turns) > MOST_TRIED_TURNS ? HTTP_NOT_FOUND
                         : *turns && !visit->address ? HTTP_UNAUTHORIZED
                                                     : HTTP_OK;
    if (problem != HTTP_OK) {
        visit_fail(visit, problem);
        return NULL;
    }
    for (char **orders = turns; *orders; orders++) {
        g_autoptr(View) before = scenery->view;
        scenery->view =
            try_turn(visit->judge->templates, orders == turns ? before->turn : before->next,
                     before->reader, *orders);
    }
    return g_steal_pointer(&scenery);
}

void scenery_free(Scenery *scenery)
{
    if (!scenery)
        return;
    g_clear_pointer(&scenery->row, turn_row_free);
    g_clear_pointer(&scenery->view, view_free);
    g_free(scenery->tried);
    g_free(scenery);
}

const Turn *scenery_turn(const Scenery *scenery)
{
    return *scenery->tried ? scenery->view->next : scenery->view->turn;
}
