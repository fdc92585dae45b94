#include "judge/play/turns.h"

#include "judge/base/error.h"
#include "judge/game/deadlines.h"
#include "judge/game/dedication.h"
#include "judge/game/seats.h"
#include "judge/game/votes.h"
#include "judge/play/advance_orders.h"
#include "judge/play/computer.h"
#include "judge/play/ending.h"
#include "judge/play/press.h"
#include "judge/post/notice.h"
#include "judge/post/results.h"

void turn_begin(Game *game)
{
    for_each_seat (seat, game) {
        seat->wait = seat->error_flag = false;
        seat->draw = seat->concede = 0;
        seat->must_think = seat->computer && seat_side(game, seat)->alive;
        g_free(seat->orders);
        seat->orders = seat->side == NO_SIDE ? NULL : game->rules->orders(game->turn, seat->side);
    }
    game->row->process_asked = false;
    deadlines_begin_phase(game);
    if (game->rules->computer_moves_first)
        computer_take_turn(game);
}

/* A player whom PROCESS cuts short is neither on time nor late. A replayed turn has counted. */
static void count_punctuality(const Game *game)
{
    if (db_turn_was_undone(game->judge->db, game->row->id, game->turn->number))
        return;
    for_each_seat (seat, game) {
        const Side *side = seat_side(game, seat);
        if (side && side->owes && (side->complete || seat->late))
            dedication_count(game, seat, seat->late ? CONDUCT_NOT_ON_TIME : CONDUCT_ON_TIME);
    }
}

static SideSet voters(const Game *game)
{
    SideSet sides = 0;
    for_each_seat (seat, game)
        if (seat->side != NO_SIDE && (seat->draw || seat->concede))
            sides |= SIDE_BIT(seat->side);
    return sides;
}

/* Resolves the turn and records it. Returns the played turn; the game goes on to the next. */
static Turn *advance(Game *game)
{
    TurnRow *row = game->turn_row;
    g_autofree char *memory = computer_memory_of_opponent(game);
    row->filed = turn_orders_text(game->turn);
    Turn *next = game->rules->resolve(game->turn, memory ? &memory : NULL);
    computer_remember_opponent(game, memory);
    row->orders = turn_orders_text(game->turn);
    row->played_at = game->judge->now;
    db_turn_save(game->judge->db, row);

    Turn *played = g_steal_pointer(&game->turn);
    game_put_turn(game, next);
    return played;
}

bool turn_is_past_year(const Turn *turn, int year)
{
    return year && (turn->year > year || (turn->year == year && turn->kind == PHASE_ADJUST));
}

static bool has_a_person_playing(const Game *game)
{
    for_each_seat (seat, game)
        if (seat_side(game, seat) && seat_side(game, seat)->alive && !seat->computer &&
            seat->presence != PRESENCE_DISORDER)
            return true;
    return false;
}

static void after_results(Game *game, const Results *results)
{
    if (game->turn->over) {
        game_end(game, ENDING_VICTORY, game->turn->winners);
    } else if (results->final) {
        game_end(game, ENDING_DRAW, turn_survivors(game->turn));
    } else if (game->row->state == GAME_RUNNING && !has_a_person_playing(game)) {
        deadlines_pause(game);
        notice_send(game, &(Notice){.name = "clock/nobody-left", .to = ROLE_ANY}, NULL);
    }
}

void turn_run(Game *game)
{
    count_punctuality(game);

    Results results = {.deadline = game->row->deadline, .voters = voters(game)};
    g_autoptr(Turn) played = advance(game);
    g_info("game %s: ran %s", game->row->name, played->phase);
    results.played = played;
    results.minor_winners = game->turn->minor_winners & ~game->row->minor_winners;
    results.final = game->turn->over || turn_is_past_year(game->turn, game->settings.end_year);
    game->row->minor_winners |= results.minor_winners;
    if (results.final)
        for_each_seat (seat, game)
            g_clear_pointer(&seat->orders, g_free);
    else
        turn_begin(game);
    results_send(game, &results);
    press_release(game);
    after_results(game, &results);
    advance_orders_run(game);
}
