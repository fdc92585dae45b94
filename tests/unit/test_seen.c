/* The memory of mails and tokens, across batches and sweeps. */
#include "db/outbox.h"
#include "db/seen.h"
#include "db/sql.h"
#include "db/upkeep.h"
#include "tests/support/program.h"

enum { MAILS = 10000, NOW = 1799064000 };

static char *digest_of(int number)
{
    g_autofree char *text = g_strdup_printf("%d", number);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
}

static void test_only_what_has_expired_is_forgotten(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_autofree char *path = g_build_filename(home, "judge.db", NULL);
    g_autoptr(Db) db = db_open(path, NULL);
    sql_run(db, "PRAGMA foreign_keys = OFF", NULL);
    db_begin(db);
    for (int i = 0; i < MAILS; i++) {
        g_autofree char *digest = digest_of(i);
        int64_t expires_at = i < MAILS / 2 ? NOW : 2L * NOW;
        db_outbox_add(db,
                      &(OutboxRow){.recipient = "", .subject = "", .message_id = "", .text = ""});
        db_seen_add(db, digest, expires_at);
        sql_run(db,
                "INSERT INTO token (secret, seat_id, press_id, expires_at) VALUES (?1, 1, 0, ?2)",
                WITH(TEXT(digest), INT(expires_at)));
    }
    for (int minutes = 0; minutes < 60; minutes++)
        db_sweep(db, NOW + minutes * 60);
    g_assert_cmpint(sql_number(db, "SELECT count(*) FROM seen", NULL), ==, MAILS / 2);
    g_assert_cmpint(sql_number(db, "SELECT count(*) FROM token", NULL), ==, MAILS / 2);
    for (int i = 0; i <= MAILS; i += 100) {
        g_autofree char *digest = digest_of(i);
        g_assert_cmpint(db_seen(db, digest, NOW), ==, i >= MAILS / 2 && i < MAILS);
    }
    g_assert_true(db_commit(db, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/seen/expiry", test_only_what_has_expired_is_forgotten);
    return g_test_run();
}
