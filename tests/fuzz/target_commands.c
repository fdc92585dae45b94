/* Mails to a judge that has the running game "alpha" and the forming game "beta".
 *
 * Each mail opens with a line of "@" and a letter. A power's letter, M or O signs on to alpha, and
 * B to beta as its master. W answers the judge's last mail, D lets a day pass, and any other letter
 * is a stranger. */
#include <sodium.h>

#include "db/sql.h"
#include "judge/game/seats.h"
#include "judge/game/setup.h"
#include "judge/play/start.h"
#include "judge/play/tick.h"
#include "judge/play/transaction.h"
#include "tests/fuzz/target.h"
#include "tests/support/inside.h"

enum { START = 1799064000, MOST_MAILS = 12 };

static const char seat_letters[] = "MOAEFGIRT";

/* Stands in for libsodium's, so that no time goes on new passwords. */
int crypto_pwhash_str_alg(char out[crypto_pwhash_STRBYTES], const char *const passwd,
                          unsigned long long passwdlen, unsigned long long opslimit G_GNUC_UNUSED,
                          size_t memlimit G_GNUC_UNUSED, int alg G_GNUC_UNUSED)
{
    return crypto_pwhash_argon2id_str(out, passwd, passwdlen, crypto_pwhash_OPSLIMIT_MIN,
                                      crypto_pwhash_MEMLIMIT_MIN);
}

static char *address_of(char letter)
{
    return g_strdup_printf("%c@x.example", g_ascii_isalpha(letter) ? g_ascii_tolower(letter) : 's');
}

static void found_games(Judge *judge, void *data G_GNUC_UNUSED)
{
    g_autofree char *hash = inside_cheap_hash("secret");
    Game *game = game_create(judge, "alpha", "standard", NULL);
    for (const char *letter = seat_letters; *letter; letter++) {
        g_autofree char *address = address_of(*letter);
        Role role = *letter == 'M' ? ROLE_MASTER : *letter == 'O' ? ROLE_OBSERVER : ROLE_PLAYER;
        Seat *seat = seat_add(game, role, address, hash);
        if (role == ROLE_PLAYER)
            seat->side = (int)(letter - strchr(seat_letters, 'A'));
    }
    game_start(game);
    seat_add(game_create(judge, "beta", "pure", NULL), ROLE_MASTER, "b@x.example", hash);
}

static void copy_database(sqlite3 *to, sqlite3 *from)
{
    sqlite3_backup *copy = sqlite3_backup_init(to, "main", from, "main");
    g_assert_cmpint(sqlite3_backup_step(copy, -1), ==, SQLITE_DONE);
    sqlite3_backup_finish(copy);
}

static void open_judge(Fixture *fixture)
{
    fixture->home = scratch_new();
    g_free(scratch_write(fixture->home, "judge.conf", "[judge]\naddress=judge@judge.example\n"));
    Judge *judge = fixture->judge = judge_open(fixture->home, NULL);
    judge->config->computer_ms = 1;
    sql_run(judge->db, "PRAGMA synchronous = OFF", NULL);
    g_assert_true(judge_transact(judge, found_games, NULL, NULL));
    g_ptr_array_unref(inside_take_mail(judge));
    sqlite3_open(":memory:", &fixture->snapshot);
    copy_database(fixture->snapshot, judge->db->handle);
}

Judge *fixture_fresh_judge(Fixture *fixture)
{
    inside_set_clock(START);
    if (!fixture->judge)
        open_judge(fixture);
    Judge *judge = fixture->judge;
    copy_database(judge->db->handle, fixture->snapshot);
    judge->rng = rng_seeded(1);
    return judge;
}

static char *compose(char letter, const char *body, const OutboxRow *last)
{
    if (letter == 'W' && last)
        return inside_compose(last->recipient, last->message_id, body);
    g_autofree char *from = address_of(letter);
    g_autofree char *text = letter == 'B' ? g_strconcat("SIGNON Mbeta secret\n", body, NULL)
                            : letter && strchr(seat_letters, letter)
                                ? g_strdup_printf("SIGNON %calpha secret\n%s", letter, body)
                                : g_strdup(body);
    return inside_compose(from, NULL, text);
}

/* Keeps the last of the mails queued. */
static void read_outbox(Judge *judge, OutboxRow **last)
{
    g_autoptr(GPtrArray) mails = inside_take_mail(judge);
    for (guint i = 0; i < mails->len; i++) {
        const OutboxRow *mail = mails->pdata[i];
        assert_utf8(mail->subject);
        assert_utf8(mail->text);
    }
    if (mails->len) {
        g_clear_pointer(last, outbox_row_free);
        *last = g_ptr_array_steal_index(mails, mails->len - 1);
    }
}

static void load_games(Judge *judge, void *data G_GNUC_UNUSED)
{
    game_named(judge, "alpha");
    game_named(judge, "beta");
}

/* The machines solve GOPS before their first bid, which takes seconds in this build. */
static bool plays_gops(const char *text)
{
    return g_regex_match_simple("play.*gops", text, G_REGEX_CASELESS, 0);
}

void fuzz_commands(Fixture *fixture, const Input *input)
{
    if (plays_gops(input->text))
        return;
    Judge *judge = fixture_fresh_judge(fixture);
    g_autoptr(GError) error = NULL;
    g_autoptr(OutboxRow) last = NULL;
    g_auto(GStrv) parts = g_strsplit(input->text + (input->text[0] == '@'), "\n@", MOST_MAILS);
    for (char **part = parts; *part && !error; part++) {
        g_autofree char *mail = compose(**part, *part + strcspn(*part, "\n"), last);
        inside_set_clock(clock_now() + (**part == 'D' ? 23 * HOUR : 1));
        if (**part == 'D' ? tick_all(judge, NULL, &error) : inside_deliver(judge, mail, &error))
            read_outbox(judge, &last);
    }
    g_assert_no_error(error);
    judge_look(judge, load_games, NULL, &error);
    g_assert_no_error(error);
}
