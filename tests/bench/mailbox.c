/* mailbox [GAMES [PRESS [SPEED]]]: how standard games fare for two weeks on 500 mails a day.
 *
 * Each game has a master and seven players. A player sends his orders at a random hour, on average
 * a quarter of the way to the deadline, changes them once a phase on average, and writes PRESS
 * letters a day to one other player. SPEED is a value of SET SPEED. */
#include <stdio.h>

#include "adjudicator/diplomacy/order_text.h"
#include "db/queue.h"
#include "db/sql.h"
#include "judge/game/deadlines.h"
#include "judge/game/seats.h"
#include "judge/play/tick.h"
#include "judge/play/transaction.h"
#include "judge/rulesets/diplomacy/rules.h"
#include "judge/serve/send.h"
#include "tests/support/crowd.h"
#include "tests/support/inside.h"
#include "tests/support/random_orders.h"

enum { QUOTA = 500, DAYS = 14, KINDS = MAIL_TURN + 1 };

typedef struct {
    Transport transport;
    int games, press;
    Rng rng;
    GPtrArray *letters; /* to the judge, this hour */
    int sent, bundles;
    Time longest_wait[KINDS];
} Club;

static Delivery take(Transport *transport G_GNUC_UNUSED, const Parcel *parcel G_GNUC_UNUSED,
                     GError **error G_GNUC_UNUSED)
{
    return DELIVERY_SENT;
}

static void count(const OutboxRow *mail, void *data)
{
    Club *club = data;
    Time *longest = &club->longest_wait[MAX(mail->kind, MAIL_NOTICE)];
    *longest = MAX(*longest, clock_now() - mail->created_at);
    club->sent++;
    club->bundles += g_str_has_suffix(mail->subject, " Messages");
}

static void write_letter(Club *club, const Game *game, const Seat *seat, const char *text)
{
    g_autofree char *body =
        g_strdup_printf("SIGNON %c%s secret\n%s", seat_letter(game, seat), game->row->name, text);
    g_ptr_array_add(club->letters, inside_compose(seat->address, NULL, body));
}

static void write_orders(Club *club, const Game *game, const Seat *seat)
{
    const DipPosition *position = &diplomacy_step(game->turn)->position;
    DipOrder orders[DIP_MAX_PROVINCES];
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = random_orders(position, &club->rng, orders); i-- > 0;)
        if (orders[i].unit.power == seat->side) {
            dip_order_print(text, position->variant, &orders[i]);
            g_string_append_c(text, '\n');
        }
    write_letter(club, game, seat, text->str);
}

static void write_for(Club *club, const Game *game, const Seat *seat)
{
    int hours = deadlines_timing(game)->next / HOUR;
    const Side *side = seat_side(game, seat);
    if (side->owes && rng_below(&club->rng, side->complete ? hours : hours / 4 + 1) == 0)
        write_orders(club, game, seat);
    int other = (seat->side + 1 + rng_below(&club->rng, 6)) % 7;
    g_autofree char *press =
        g_strdup_printf("PRESS TO %c\nHello.", game->turn->sides[other].letter);
    if (rng_below(&club->rng, 24) < club->press)
        write_letter(club, game, seat, press);
}

static void write_letters(Judge *judge, void *data)
{
    Club *club = data;
    for (int id = 1; id <= club->games; id++) {
        const Game *game = game_with_id(judge, id);
        for_each_seat (seat, game)
            if (seat->role == ROLE_PLAYER)
                write_for(club, game, seat);
    }
}

static void live_an_hour(Judge *judge, Club *club)
{
    g_assert_true(judge_look(judge, write_letters, club, NULL));
    for (guint i = 0; i < club->letters->len; i++)
        g_assert_true(inside_deliver(judge, club->letters->pdata[i], NULL));
    g_ptr_array_set_size(club->letters, 0);
    g_assert_true(tick_all(judge, NULL, NULL));
    /* Maps take long to draw, and change no count. */
    sql_run(judge->db, "UPDATE outbox SET picture_id = 0, html = NULL WHERE picture_id", NULL);
    g_assert_true(
        send_due(judge, &(SendOptions){count, club, .transport = &club->transport}, NULL));
}

static void set_speed(Judge *judge, int games, const char *speed)
{
    for (int i = 0; i < games; i++) {
        g_autofree char *body = g_strdup_printf("SIGNON Mg%d secret\nSET SPEED %s", i, speed);
        g_autofree char *mail = inside_compose(MASTER, NULL, body);
        g_assert_true(inside_deliver(judge, mail, NULL));
    }
    g_ptr_array_unref(inside_take_mail(judge));
}

static void ignore(const char *domain G_GNUC_UNUSED, GLogLevelFlags level G_GNUC_UNUSED,
                   const char *message G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
}

int main(int argc, char **argv)
{
    g_autoptr(GPtrArray) letters = g_ptr_array_new_with_free_func(g_free);
    Club club = {.transport = {.send = take},
                 .games = argc > 1 ? (int)g_ascii_strtoll(argv[1], NULL, 10) : 5,
                 .press = argc > 2 ? (int)g_ascii_strtoll(argv[2], NULL, 10) : 2,
                 .rng = rng_seeded(1),
                 .letters = letters};
    const char *speed = argc > 3 ? argv[3] : "standard";
    g_log_set_handler(NULL, G_LOG_LEVEL_WARNING, ignore, NULL);
    g_autoptr(Crowd) crowd = crowd_new(club.games, false);
    g_autoptr(Judge) judge = judge_open(crowd->home->home, NULL);
    sql_run(judge->db, "PRAGMA synchronous = OFF", NULL);
    set_speed(judge, club.games, speed);
    judge->config->daily_quota = QUOTA;
    for (Time hour = 1; hour <= DAYS * 24L; hour++) {
        inside_set_clock(crowd->home->now + hour * HOUR);
        live_an_hour(judge, &club);
    }
    g_autoptr(GArray) left = db_queue_all(judge->db);
    printf("mailbox: %d %s games, %d press a player a day: %d mails a day, %d of them bundles; "
           "%u waiting at the end\n",
           club.games, speed, club.press, club.sent / DAYS, club.bundles / DAYS, left->len);
    printf("mailbox: longest wait in hours: results %d, confirmations %d, press %d\n",
           (int)(club.longest_wait[MAIL_TURN] / HOUR), (int)(club.longest_wait[MAIL_PROMPT] / HOUR),
           (int)(club.longest_wait[MAIL_PRESS] / HOUR));
    return 0;
}
