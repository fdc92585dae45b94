/* Two games that differ only in a secret go through the same random events, and must look the same
 * to an outsider and to a rival, by mail and on the site. `make simulate` plays more of them. */
#include <stdlib.h>

#include "adjudicator/diplomacy/order_text.h"
#include "db/person.h"
#include "db/sql.h"
#include "judge/base/limits.h"
#include "judge/game/seats.h"
#include "judge/game/setup.h"
#include "judge/play/start.h"
#include "judge/play/tick.h"
#include "judge/play/transaction.h"
#include "judge/rulesets/diplomacy/rules.h"
#include "tests/support/inside.h"
#include "tests/support/random_orders.h"
#include "tests/support/visitor.h"

#define PICK(rng, list) ((list)[rng_below(rng, G_N_ELEMENTS(list))])

enum { POWERS = 7, STEPS = 100, RIVALS_SIDE = 0, LOOKS_AT_THE_SITE = 50 };

static const char *const people[POWERS] = {AUSTRIA, ENGLAND, FRANCE, GERMANY,
                                           ITALY,   RUSSIA,  TURKEY};
static const char letters[] = "AEFGIRT";

typedef enum { WHO_SITS_WHERE, WHO_IS_LATE_OR_GONE } Secret;

typedef struct {
    Secret secret;
    int shift; /* how far this twin has turned the table; the rival stays where he is */
    Rng rng;   /* the same draws in both */
    TestJudge *home;
    Judge *judge;
    GString *seen; /* by the outsider and the rival, since the twins were last compared */

    /* Of the step being taken. */
    const char *from;
    GString *body;
} Twin;

static int turned(const Twin *twin, int side, Secret secret)
{
    if (side == RIVALS_SIDE || twin->secret != secret)
        return side;
    return 1 + (side - 1 + twin->shift) % (POWERS - 1);
}

static const char *holder_of(const Twin *twin, int side)
{
    return people[turned(twin, side, WHO_SITS_WHERE)];
}

static void found_game(Judge *judge, void *data)
{
    Twin *twin = data;
    Game *game = game_create(judge, "alpha", "standard", NULL);
    Settings *settings = &game->settings;
    settings->gunboat = twin->secret == WHO_SITS_WHERE || rng_below(&twin->rng, 2);
    settings->quiet = twin->secret == WHO_IS_LATE_OR_GONE || rng_below(&twin->rng, 3) == 0;
    /* Results show who gave no orders, so where that is the secret no turn is to run. */
    settings->manual_process = twin->secret == WHO_IS_LATE_OR_GONE;
    settings->nmr = twin->secret == WHO_SITS_WHERE && rng_below(&twin->rng, 2);
    settings->stand_in = twin->secret == WHO_IS_LATE_OR_GONE && rng_below(&twin->rng, 2);
    settings->late_count = true;
    settings->denied = g_strdup(STRANGER);
    settings->timing[PHASE_MOVE].next = settings->timing[PHASE_MOVE].grace = DAY;
    g_autofree char *hash = inside_cheap_hash("secret");
    seat_add(game, ROLE_MASTER, MASTER, hash);
    for (int side = 0; side < POWERS; side++) {
        g_autoptr(Person) person = db_person(judge->db, people[side]);
        person->dedication = side;
        db_person_save(judge->db, person);
    }
    for (int side = 0; side < POWERS; side++)
        seat_add(game, ROLE_PLAYER, holder_of(twin, side), hash)->side = side;
    game_start(game);
}

static void read_mail(Twin *twin)
{
    g_autoptr(GPtrArray) mails = inside_take_mail(twin->judge);
    for (guint i = 0; i < mails->len; i++) {
        const OutboxRow *mail = mails->pdata[i];
        bool is_his = g_str_equal(mail->recipient, STRANGER) ||
                      g_str_equal(mail->recipient, people[RIVALS_SIDE]);
        /* The one thing that differs by design is the code of the rival's own reset. */
        if (is_his && !strstr(mail->subject, "a new password"))
            g_string_append_printf(twin->seen, "To: %s\n%s\n%s\n", mail->recipient, mail->subject,
                                   mail->text);
    }
}

static void write_orders(Twin *twin, const Game *game, int side)
{
    const DipPosition *position = &diplomacy_step(game->turn)->position;
    DipOrder orders[DIP_MAX_PROVINCES];
    size_t count = random_orders(position, &twin->rng, orders);
    for (size_t i = 0; i < count; i++)
        if (orders[i].unit.power == side) {
            dip_order_print(twin->body, position->variant, &orders[i]);
            g_string_append_c(twin->body, '\n');
        }
}

static void write_as_player(Twin *twin, const Game *game)
{
    int side = turned(twin, 1 + rng_below(&twin->rng, POWERS - 1), WHO_IS_LATE_OR_GONE);
    int kind = rng_below(&twin->rng, 12);
    twin->from = holder_of(twin, side);
    g_string_printf(twin->body, "SIGNON %calpha secret\n", letters[side]);
    if (kind == 0)
        g_string_append(twin->body, "RESIGN");
    else if (twin->secret == WHO_IS_LATE_OR_GONE)
        g_string_append(twin->body, "All units hold"); /* complete, whichever power he is */
    else if (kind < 3)
        g_string_append(twin->body, "PRESS TO A\nShall we?");
    else
        write_orders(twin, game, side);
}

static void write_question(Twin *twin, char letter, const char *candidate)
{
    static const char *const plain[] = {"LIST alpha",
                                        "LIST FULL",
                                        "SUMMARY alpha",
                                        "HISTORY alpha",
                                        "WHOGAME alpha FULL",
                                        "GET DEDICATION",
                                        "MY GAMES",
                                        "RESET PASSWORD ?alpha",
                                        "LADDER"};
    int kind = rng_below(&twin->rng, 5);
    if (kind == 0)
        g_string_append_printf(twin->body, "INFO PLAYER %s\nWHOIS %s", candidate, candidate);
    else if (kind == 1)
        g_string_append_printf(twin->body, "RESET PASSWORD %calpha", letter);
    else
        g_string_append(twin->body, PICK(&twin->rng, plain));
}

/* The two may also write in a candidate's name, with no mail server to notice. What they see of
 * that is what the rival's seat is sent a copy of, and what it does to their own next tries. */
static void write_probe(Twin *twin, const Game *game)
{
    const char *candidate = people[1 + rng_below(&twin->rng, POWERS - 1)];
    char letter = letters[1 + rng_below(&twin->rng, POWERS - 1)];
    const char *const senders[] = {STRANGER, people[RIVALS_SIDE], candidate};
    twin->from = PICK(&twin->rng, senders);
    int kind = rng_below(&twin->rng, 6);
    /* In a name that the game admits, a guess at an open seat would take it. */
    bool may_guess = twin->from != candidate || !seats_open(game);
    if (kind < 2 && may_guess) {
        g_string_printf(twin->body, "SIGNON %calpha guess",
                        kind && twin->from == candidate ? '?' : letter);
        return;
    }
    if (kind >= 4 && twin->from != senders[0])
        g_string_append(twin->body, "SIGNON Aalpha secret\n");
    if (kind == 5 && twin->from == people[RIVALS_SIDE])
        g_string_append_printf(twin->body, "PRESS TO %c\nAre you there?", letter);
    else
        write_question(twin, letter, candidate);
}

static void write_mail(Judge *judge, void *data)
{
    Twin *twin = data;
    const Game *game = game_named(judge, "alpha");
    int kind = rng_below(&twin->rng, 20);
    if (kind == 0 && twin->secret == WHO_SITS_WHERE) {
        twin->from = MASTER;
        g_string_append(twin->body, "SIGNON Malpha secret\nPROCESS");
    } else if (kind < 6) {
        write_as_player(twin, game);
    } else {
        write_probe(twin, game);
    }
}

static void send_mail(Twin *twin, const char *from, const char *body)
{
    g_autofree char *mail = inside_compose(from, NULL, body);
    g_assert_true(inside_deliver(twin->judge, mail, NULL));
    read_mail(twin);
}

static void take_step(Twin *twin)
{
    Judge *judge = twin->judge;
    bool waits = rng_below(&twin->rng, 8) == 0;
    twin->home->now += waits ? rng_below(&twin->rng, 20 * HOUR) : 1;
    inside_set_clock(twin->home->now);
    g_assert_true(tick_all(judge, NULL, NULL));
    read_mail(twin);
    g_string_truncate(twin->body, 0);
    g_assert_true(judge_look(judge, write_mail, twin, NULL));
    bool guesses = strstr(twin->body->str, "guess") != NULL;
    for (int times = guesses ? LIMIT_WRONG_PASSWORDS : 1; times > 0; times--)
        send_mail(twin, twin->from, twin->body->str);
    /* The outsider looks for the seat whose count has run out. */
    for (const char *letter = letters; guesses && *letter; letter++) {
        g_autofree char *line = g_strdup_printf("SIGNON %calpha guess", *letter);
        send_mail(twin, STRANGER, line);
    }
}

static void look_at_the_site(Twin *twin)
{
    static const char *const pages[] = {"/",       "/games/alpha", "/games/alpha/about",
                                        "/ladder", "/club",        "/games/alpha.json"};
    const char *const readers[] = {NULL, STRANGER, people[RIVALS_SIDE]};
    for (size_t reader = 0; reader < G_N_ELEMENTS(readers); reader++) {
        g_autoptr(Visitor) visitor = visitor_of(twin->judge, readers[reader]);
        for (size_t page = 0; page < G_N_ELEMENTS(pages); page++)
            g_string_append(twin->seen, visitor_read(visitor, pages[page]));
        for (const char *letter = letters; readers[reader] && *letter; letter++) {
            visitor_post(visitor, "/games/alpha/join", "power", (char[]){*letter, '\0'}, NULL);
            g_string_append(twin->seen, visitor->text);
        }
    }
}

static void twin_open(Twin *twin, Secret secret, int seed, int shift)
{
    *twin = (Twin){.secret = secret,
                   .shift = shift,
                   .rng = rng_seeded((uint64_t)seed),
                   .home = test_judge_new("[limits]\nmails_per_hour=200\n" TEST_SITE_CONFIG),
                   .seen = g_string_new(NULL),
                   .body = g_string_new(NULL)};
    inside_set_clock(twin->home->now);
    twin->judge = judge_open(twin->home->home, NULL);
    twin->judge->rng = rng_seeded((uint64_t)seed);
    twin->judge->config->computer_ms = 1;
    sql_run(twin->judge->db, "PRAGMA synchronous = OFF", NULL);
    g_assert_true(judge_transact(twin->judge, found_game, twin, NULL));
}

static void twin_close(Twin *twin)
{
    judge_close(twin->judge);
    test_judge_free(twin->home);
    g_string_free(twin->seen, TRUE);
    g_string_free(twin->body, TRUE);
}

/* Returns how many bytes were compared. */
static size_t play_twins(Secret secret, int seed)
{
    Twin twins[2];
    twin_open(&twins[0], secret, seed, 0);
    twin_open(&twins[1], secret, seed, 1 + seed % (POWERS - 2));
    size_t compared = 0;
    for (int step = 1; step <= STEPS; step++) {
        for (Twin *twin = twins; twin < twins + 2; twin++) {
            g_string_truncate(twin->seen, 0);
            take_step(twin);
            if (step % LOOKS_AT_THE_SITE == 0)
                look_at_the_site(twin);
        }
        if (!g_string_equal(twins[0].seen, twins[1].seen))
            g_error("seed %d, step %d: after\n%s\none twin shows\n%s\nand the other\n%s", seed,
                    step, twins[0].body->str, twins[0].seen->str, twins[1].seen->str);
        compared += twins[0].seen->len;
    }
    twin_close(&twins[0]);
    twin_close(&twins[1]);
    return compared;
}

static void test_secret_is_kept(gconstpointer secret)
{
    const char *wanted = g_getenv("TWINS");
    int pairs = wanted ? (int)strtol(wanted, NULL, 10) : 2;
    size_t compared = 0;
    for (int seed = 1; seed <= pairs; seed++)
        compared += play_twins((Secret)GPOINTER_TO_INT(secret), seed);
    g_test_message("%d pairs of games, %zu KB compared", pairs, compared / 1024);
    g_assert_cmpuint(compared, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/twins/who-sits-where", GINT_TO_POINTER(WHO_SITS_WHERE),
                         test_secret_is_kept);
    g_test_add_data_func("/twins/who-is-late-or-gone", GINT_TO_POINTER(WHO_IS_LATE_OR_GONE),
                         test_secret_is_kept);
    return g_test_run();
}
