/* What the simulated people write. */
#include "adjudicator/diplomacy/order_text.h"
#include "judge/game/seats.h"
#include "judge/rulesets/diplomacy/rules.h"
#include "tests/support/random_orders.h"
#include "tests/support/world.h"

#define PICK(rng, list) ((list)[rng_below(rng, G_N_ELEMENTS(list))])

static const char *const questions[] = {
    "LIST alpha",
    "LIST FULL",
    "SUMMARY alpha",
    "HISTORY alpha",
    "WHOGAME alpha FULL",
    "MAP alpha",
    "MY GAMES",
    "MY PRESS",
    "DIARY LIST",
    "DIARY READ 1",
    "ARCHIVE alpha",
    "WHY mun",
    "GET DEDICATION",
    "STANDBY",
    "TRY\nA mun H\nEND",
    "RESET PASSWORD Falpha",
    "PREDICT",
    "SET TIMEZONE Asia/Tokyo",
};

static const char *const players_whims[] = {
    "SET WAIT",
    "SET NO WAIT",
    "SET DRAW",
    "SET NO DRAW",
    "SET CONCEDE R",
    "SET ABSENCE Tue TO Fri",
    "SET NO ABSENCE Wed",
    "A par - moon",
    "CLEAR",
    "PROCESS",
    "BECOME Italy",
    "BROADCAST\nGood luck.",
    "PHASE F1903M\nIF mun\nA mun H\nELSE\nA ber H",
    "RESIGN",
};

static const char *const masters_whims[] = {
    "PROCESS",
    "PROCESS",
    "PROCESS",
    "PROCESS",
    "ROLLBACK",
    "PAUSE",
    "RESUME",
    "RESUME",
    "RESUME",
    "SET NMR",
    "SET NO NMR",
    "EJECT Turkey",
    "SET DEADLINE +30 hours",
    "SET GRACE +9 days",
    "SET START +2 days",
    "SET WAIT",
    "SET MOVE next 24 min 0 delay 0",
    "SET CENTERS 17",
    "SET AUTO PROCESS",
    "BECOME France\nA par H",
};

void errand_free(Errand *errand)
{
    g_free(errand->text);
    g_free(errand->orders);
    g_free(errand);
}

static char *legal_orders(const Game *game, int side, Rng *rng)
{
    const DipPosition *position = &diplomacy_step(game->turn)->position;
    DipOrder orders[DIP_MAX_PROVINCES];
    size_t count = random_orders(position, rng, orders);
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < count; i++)
        if (orders[i].unit.power == side) {
            dip_order_print(text, position->variant, &orders[i]);
            g_string_append_c(text, '\n');
        }
    return g_string_free(text, FALSE);
}

static void write_press(World *world, const Game *game, const Seat *seat, Errand *errand,
                        GString *body)
{
    int side = rng_below(&world->rng, game->turn->side_count);
    int kind = rng_below(&world->rng, 6);
    char letter = game->turn->sides[side].letter;
    g_snprintf(errand->marker, sizeof errand->marker, "zq%uqz", world->errands->len);
    errand->is_diary = kind == 0;
    errand->to_master = kind == 1;
    errand->to_sides = kind > 1 ? SIDE_BIT(side) : 0;
    if (kind == 2 && side != seat->side)
        g_strlcpy(errand->hidden_power, seat_side(game, seat)->name, sizeof errand->hidden_power);
    if (kind < 2)
        g_string_append(body, errand->is_diary ? "DIARY" : "PRESS TO M");
    else
        g_string_append_printf(body, "PRESS %sTO %c%s", kind == 2 ? "GREY " : "", letter,
                               kind == 3 ? " FAKE BROADCAST" : "");
    g_string_append_printf(body, "\nThe word is %s.\n> SIGNON Falpha %s\nENDPRESS\n",
                           errand->marker, world->people[errand->from].password);
}

static void write_as_player(World *world, const Game *game, const Seat *seat, Errand *errand,
                            GString *body)
{
    Rng *rng = &world->rng;
    int kind = rng_below(rng, 10);
    if (kind < 6) {
        errand->orders = legal_orders(game, seat->side, rng);
        errand->seat_id = seat->id;
        errand->turn_id = game->turn_row->id;
        g_string_append(body, errand->orders);
    } else if (kind < 8) {
        write_press(world, game, seat, errand, body);
    } else {
        g_string_append(body, kind == 8 ? PICK(rng, questions) : PICK(rng, players_whims));
    }
}

/* Someone with no seat asks a question, or tries for an open one. */
static void write_as_outsider(World *world, const Game *game, const Somebody *writer, GString *body)
{
    if (seats_open(game) && rng_below(&world->rng, 2))
        g_string_append_printf(body, "SIGNON ?alpha %s\n", writer->password);
    g_string_append(body, PICK(&world->rng, questions));
}

/* Those whom the turn is waiting for write most, or no game would get anywhere. */
static int pick_writer(World *world, const Game *game)
{
    for (int tries = 0;; tries++) {
        int person = rng_below(&world->rng, PEOPLE);
        const Seat *seat = game_seat_at(game, world->people[person].address, ROLE_PLAYER);
        if (tries == 2 || (seat && seat_is_awaited(game, seat)))
            return person;
    }
}

Errand *world_write_mail(World *world, const Game *game)
{
    Errand *errand = g_new0(Errand, 1);
    errand->from = pick_writer(world, game);
    const Somebody *writer = &world->people[errand->from];
    const Seat *seat = game_seat_at(game, writer->address, ROLE_ANY);
    /* A newcomer's password is a real, slow one, so he mostly replies instead. */
    bool replies = seat && seat->role == ROLE_PLAYER && writer->last_id &&
                   rng_below(&world->rng, 10) < (errand->from >= FIRST_SPARE ? 8 : 2);
    g_autoptr(GString) body = g_string_new(NULL);
    if (seat && !replies)
        g_string_append_printf(body, "SIGNON %calpha %s\n", seat_letter(game, seat),
                               writer->password);

    if (!seat)
        write_as_outsider(world, game, writer, body);
    else if (replies)
        g_string_append(body, errand->orders = legal_orders(game, seat->side, &world->rng));
    else if (seat->role == ROLE_PLAYER)
        write_as_player(world, game, seat, errand, body);
    else if (seat->role == ROLE_MASTER && rng_below(&world->rng, 4))
        g_string_append(body, PICK(&world->rng, masters_whims));
    else
        g_string_append(body, PICK(&world->rng, questions));
    errand->text = inside_compose(writer->address, replies ? writer->last_id : NULL, body->str);
    return errand;
}
