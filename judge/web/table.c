/* A game's first page: the board, and the reader's orders. */
#include "judge/game/seats.h"
#include "judge/web/about.h"
#include "judge/web/board.h"
#include "judge/web/headline.h"
#include "judge/web/order_form.h"
#include "judge/web/small_games.h"

static void add_powers(const Visit *visit, const Turn *turn, Facts *facts)
{
    facts_list(facts, "powers");
    for (int side = 0; side < turn->side_count; side++) {
        if (!turn->sides[side].centers)
            continue;
        Facts *power = facts_add_item(facts, "powers");
        headline_add_side(visit, visit->game, side, power);
        facts_set(power, "centers", DIGITS(turn->sides[side].centers), NULL);
    }
}

static void add_own(const Visit *visit, Facts *facts)
{
    const Game *game = visit->game;
    const Seat *seat = visit->seat;
    facts_set(facts, "waits", FLAG(seat && seat->wait), "flawed", FLAG(seat && seat->error_flag),
              "may_wait", FLAG(seat && seat_may_wait(game, seat)), "hasty",
              FLAG(!game->settings.timing[game->turn->kind].delay), "suggestions",
              FLAG(game->settings.suggestions), "seat", seat ? DIGITS(seat->id) : "", "may_join",
              FLAG(about_may_join(visit)), NULL);
}

static void show_board(Visit *visit)
{
    const Game *game = visit->game;
    g_autoptr(Scenery) scenery = scenery_open(visit, "", "");
    if (!scenery)
        return;
    const View *view = scenery->view;
    bool orders = view->reader.side != NO_SIDE && game->row->state != GAME_OVER;
    g_autoptr(Facts) facts = facts_new();
    order_form_add(visit, view->turn, orders ? SIDE_BIT(view->reader.side) : 0, facts);
    board_add(visit, scenery, BOARD_TO_ORDER, facts);
    add_powers(visit, view->turn, facts);
    add_own(visit, facts);
    facts_set(facts, "to_win", DIGITS(view->turn->house.centers_to_win), NULL);
    headline_page(visit, "at_board", "web/board/page", facts);
}

static void show_game(Visit *visit)
{
    if (!game_has_started(visit->game))
        about_show(visit);
    else if (visit->game->board)
        show_board(visit);
    else
        small_game_show(visit);
}

const Route table_routes[] = {
    {"/games/*", FOR_GAME, .get = show_game},
    {0},
};
