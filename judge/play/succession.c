#include "judge/play/succession.h"

#include "db/person.h"
#include "db/tenure.h"
#include "judge/game/computer_seat.h"
#include "judge/game/deadlines.h"
#include "judge/game/dedication.h"
#include "judge/game/kept_seats.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/play/ending.h"
#include "judge/post/notice.h"
#include "judge/post/standby.h"

void seat_begin_tenure(Game *game, Seat *seat)
{
    if (!seat->address && !seat->computer)
        return;
    kept_set(game, seat->side, NULL);
    Db *db = game->judge->db;
    g_autoptr(Tenure) known = db_tenure_last(db, game->row->id, seat->side, false);
    db_tenure_save(
        db, &(Tenure){.game_id = game->row->id,
                      .side = seat->side,
                      .address = seat->address,
                      .number = game->turn->number,
                      .phase = game->turn->phase,
                      .quiet = game_is_quiet(game) && seat->address && known && known->address});
    /* After UNSTART it begins a second time. */
    if (!seat->counted)
        dedication_count(game, seat, CONDUCT_JOINED);
    seat->counted |= game->settings.rated;
}

void seat_move(Game *game, Seat *seat, const char *address)
{
    seat_set_address(game, seat, address);
    g_autoptr(Tenure) tenure = db_tenure_last(game->judge->db, game->row->id, seat->side, true);
    if (!tenure)
        return;
    g_free(tenure->address);
    tenure->address = g_strdup(address);
    db_tenure_save(game->judge->db, tenure);
}

/* Leaves the seat as a new row, with nothing but its power and its orders. */
static void empty_seat(Game *game, Seat *seat)
{
    Seat *old = g_memdup2(seat, sizeof *seat);
    *seat = (Seat){.game_id = old->game_id,
                   .role = ROLE_PLAYER,
                   .side = old->side,
                   .presence = old->presence,
                   .orders = g_steal_pointer(&old->orders)};
    db_seat_delete(game->judge->db, old->id);
    db_seat_save(game->judge->db, seat);
    seat_free(old);
}

static void drop_orders(Game *game, Seat *seat)
{
    if (game->board && game->rules->restore_orders(game->turn, seat->side, "", NULL))
        seat_store_orders(game, seat);
}

void seat_open(Game *game, Seat *seat, Presence presence)
{
    bool was_open = seat->presence != PRESENCE_PRESENT;
    seat->presence = presence;
    if (game->settings.stand_in && !seat->computer) {
        seat->computer = g_strdup("");
        seat->must_think = !seat_side(game, seat)->complete;
    }
    if (!was_open && seat_is_open(game, seat))
        standby_tell(game, seat);
}

/* No seat of such a game is ever open, so it goes on with the computer, or not at all. */
static void leave_casual_game(Game *game, Seat *seat)
{
    if (game_is_solitary(game)) {
        game_end(game, ENDING_TERMINATED, 0);
        return;
    }
    notice_send(
        game,
        &(Notice){
            .name = "friends/computer-takes-over", .about = seat, .to = ROLE_ANY, .lapse = true},
        NULL);
    seat_give_to_computer(game, seat, "");
}

void seat_leave(Game *game, Seat *seat, bool ejected)
{
    bool has_power = seat_side(game, seat) != NULL;
    bool over = game->row->state == GAME_OVER;
    if (has_power && game->settings.casual && !over) {
        leave_casual_game(game, seat);
        return;
    }
    Notice notice = {.name = ejected ? "seat/ejected" : "seat/resigned",
                     .about = seat,
                     .to = seat->role == ROLE_OBSERVER ? ROLE_MASTER : ROLE_ANY,
                     .lapse = has_power,
                     .also_to_him = true};
    notice_send(game, &notice, "open", FLAG(has_power && !over && seat_side(game, seat)->alive),
                NULL);
    if (has_power) {
        char *old_password = g_steal_pointer(&seat->password);
        empty_seat(game, seat);
        /* Kept only so that the leaver's usual sign-on does not take the seat back. */
        seat->password = old_password;
        if (ejected)
            drop_orders(game, seat);
        /* To leave a finished game is not to abandon it, which ratings and standings punish. */
        if (!over)
            seat_open(game, seat, PRESENCE_ABANDONED);
    } else {
        db_seat_delete(game->judge->db, seat->id);
        g_ptr_array_remove(game->seats, seat);
    }
}

/* While other seats are open the phase may be taken up again later, and only needs to be now if the
 * newcomer would soon be blamed. */
static bool newcomer_needs_time(const Game *game)
{
    const GameRow *row = game->row;
    return !seats_open(game) ||
           (row->stage != STAGE_PAST_GRACE &&
            row->deadline - game->judge->now < MIN(DAY, deadlines_timing(game)->next / 2));
}

/* The newcomer needs time to read the board, and the others to write to him. */
static bool extend_phase(Game *game)
{
    const GameRow *row = game->row;
    Schedule fresh = deadlines_afresh(game);
    if (fresh.deadline <= row->deadline)
        return false;
    deadlines_set(game, (Schedule){fresh.deadline, MAX(fresh.grace, row->grace),
                                   MAX(fresh.earliest, row->earliest)});
    return true;
}

void seat_take_over(Game *game, Seat *seat, const char *address, const char *password)
{
    notice_send(game, &(Notice){.name = "seat/lost", .about = seat, .also_to_him = true}, NULL);
    empty_seat(game, seat);
    seat_set_address(game, seat, address);
    seat->password = g_strdup(password);
    seat->presence = PRESENCE_PRESENT;
    seat->unapproved = game->settings.approval;
    seat_begin_tenure(game, seat);

    bool restarts = newcomer_needs_time(game) && extend_phase(game);
    seat_set_wait(game, seat, true);
    Notice notice = {.name = "seat/taken",
                     .about = seat,
                     .also_to_him = restarts,
                     .to = ROLE_ANY,
                     .lapse = true,
                     .calendar = restarts};
    notice_send(game, &notice, "restarts", FLAG(restarts), "unapproved", FLAG(seat->unapproved),
                NULL);
}

void seat_give_to_computer(Game *game, Seat *seat, const char *level)
{
    notice_send(game, &(Notice){.name = "seat/lost", .about = seat, .also_to_him = true}, NULL);
    empty_seat(game, seat);
    seat->presence = PRESENCE_PRESENT;
    seat->computer = g_strdup(level);
    seat->must_think = true;
    seat_begin_tenure(game, seat);
}

void seat_reclaim(Game *game, Seat *seat)
{
    seat->presence = PRESENCE_PRESENT;
    kept_set(game, seat->side, NULL);
    computer_leave(seat);
    notice_send(game, &(Notice){.name = "seat/back", .about = seat, .to = ROLE_ANY, .lapse = true},
                NULL);
}
