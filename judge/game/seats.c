#include "judge/game/seats.h"

#include "db/code.h"
#include "db/person.h"
#include "db/token.h"

const Side *seat_side(const Game *game, const Seat *seat)
{
    return game_has_started(game) && seat->side != NO_SIDE ? &game->turn->sides[seat->side] : NULL;
}

SeatStatus seat_status(const Game *game, const Seat *seat)
{
    const Side *side = seat_side(game, seat);
    if (!side)
        return SEAT_WAITING;
    if (!side->alive)
        return SEAT_ELIMINATED;
    if (seat->presence != PRESENCE_PRESENT)
        return seat->presence == PRESENCE_DISORDER ? SEAT_DISORDER : SEAT_ABANDONED;
    if (side->complete || game->row->state == GAME_OVER)
        return SEAT_READY;
    return seat->late ? SEAT_LATE : SEAT_WAITING;
}

const char *seat_status_word(SeatStatus status)
{
    static const char *const words[] = {"waiting",   "ready", "late",
                                        "abandoned", "cd",    "eliminated"};
    return words[status];
}

char *seat_title(const Game *game, const Seat *seat)
{
    const Side *side = seat_side(game, seat);
    if (side)
        return g_strdup(side->name);
    return phrase(game->judge->templates,
                  seat->role == ROLE_MASTER     ? "seat/master"
                  : seat->role == ROLE_OBSERVER ? "seat/observer"
                                                : "seat/player",
                  NULL);
}

char seat_letter(const Game *game, const Seat *seat)
{
    const Side *side = seat_side(game, seat);
    if (side)
        return side->letter;
    return *(seat->role == ROLE_MASTER ? "M" : seat->role == ROLE_OBSERVER ? "O" : "?");
}

bool seat_is_open(const Game *game, const Seat *seat)
{
    const Side *side = seat_side(game, seat);
    return side && side->alive && seat->presence != PRESENCE_PRESENT &&
           game->row->state != GAME_OVER;
}

bool seat_is_awaited(const Game *game, const Seat *seat)
{
    const Side *side = seat_side(game, seat);
    if (!side || side->complete)
        return false;
    /* A computer that has had its chance is not waited for, whatever came of it. */
    return seat->computer ? seat->must_think : seat->presence != PRESENCE_DISORDER;
}

static SideSet seats_that(const Game *game, bool (*test)(const Game *, const Seat *))
{
    SideSet sides = 0;
    for_each_seat (seat, game)
        if (test(game, seat))
            sides |= SIDE_BIT(seat->side);
    return sides;
}

SideSet seats_open(const Game *game)
{
    return seats_that(game, seat_is_open);
}

SideSet seats_awaited(const Game *game)
{
    return seats_that(game, seat_is_awaited);
}

bool seats_someone_waits(const Game *game)
{
    for_each_seat (seat, game)
        if (seat->wait || seat->error_flag)
            return true;
    return false;
}

Seat *seat_of_person(const Game *game, const char *address)
{
    g_autoptr(GPtrArray) addresses = db_person_addresses(game->judge->db, address);
    Seat *seat = game_seat_at(game, address, ROLE_PLAYER);
    for (guint i = 0; !seat && i < addresses->len; i++)
        seat = game_seat_at(game, addresses->pdata[i], ROLE_PLAYER);
    return seat;
}

static void revoke_secrets(Game *game, const Seat *seat)
{
    db_tokens_revoke(game->judge->db, seat->id);
    db_codes_revoke(game->judge->db, seat->id);
}

void seat_set_password(Game *game, Seat *seat, const char *password)
{
    g_free(seat->password);
    seat->password = g_strdup(password);
    revoke_secrets(game, seat);
}

void seat_set_address(Game *game, Seat *seat, const char *address)
{
    g_free(seat->address);
    seat->address = g_strdup(address);
    seat->bounced = false;
    revoke_secrets(game, seat);
    if (address) {
        g_autoptr(Person) person = db_person(game->judge->db, address);
        db_person_save(game->judge->db, person);
    }
}

Seat *seat_add(Game *game, Role role, const char *address, const char *password)
{
    Seat *seat = g_new(Seat, 1);
    *seat = (Seat){.game_id = game->row->id,
                   .role = role,
                   .side = NO_SIDE,
                   .password = g_strdup(password),
                   .unapproved = role == ROLE_PLAYER && address && game->settings.approval};
    seat_set_address(game, seat, address);
    db_seat_save(game->judge->db, seat);
    g_ptr_array_add(game->seats, seat);
    return seat;
}

/* Starts the delay again. With nobody left to nag, the nagging ends. */
static void note_change(Game *game)
{
    game->row->changed_at = game->judge->now;
    if (game->row->state == GAME_RUNNING && !seats_awaited(game))
        game->row->nag_at = game->row->nags = 0;
}

void seat_store_orders(Game *game, Seat *seat)
{
    g_autofree char *before = seat->orders;
    seat->orders = game->rules->orders(game->turn, seat->side);
    if (!g_str_equal(before ? before : "", seat->orders))
        note_change(game);
}

bool seat_may_wait(const Game *game, const Seat *seat)
{
    const Side *side = seat_side(game, seat);
    return !side || (side->alive && (side->owes || !game->settings.strict_wait));
}

void seat_set_wait(Game *game, Seat *seat, bool wait)
{
    if (seat->wait != wait)
        note_change(game);
    seat->wait = wait;
}

void seat_set_error_flag(Game *game, Seat *seat, bool flagged)
{
    if (seat->error_flag != flagged)
        note_change(game);
    seat->error_flag = flagged;
}
