/* Someone who writes in other people's names, and whom the keeper's mail server finds out. */
#include "db/sql.h"
#include "tests/support/world.h"

#define SERVER "mx.judge.example"

enum { SHORT_ANSWER = 1000, MAILS_PER_HOUR = 2 };

static const char *const forgeries[] = {
    "SET TIMEZONE UTC+14",
    "SET TEXT\nSTANDBY\nSET MAIL LEAST",
    "REGISTER\nName: Nobody\nEmail: forger@sim.example\nEND",
    "I AM ALSO forger@sim.example",
    "HISTORY alpha\nARCHIVE alpha\nGET package",
    "RESET PASSWORD Falpha",
    "SIGNON ?alpha mine",
    "SIGNON Falpha guess\nA par - bur\nRESIGN",
    "SIGNON Talpha guess\nSET PASSWORD mine",
    "SIGNON Malpha guess\nTERMINATE",
    "OBSERVE alpha\nRESIGN",
    "CREATE ?trap mine",
    "PLAY DIPLOMACY",
    "PLAY DIPLOMACY WITH forger@sim.example",
    "JOIN alpha",
    "PLAY GOPS",
    "SUBSCRIBE",
    "SET WAIT\nBROADCAST\nI am a fool.",
    "YES",
};

static void add_rows(Db *db, const char *sql, GString *all)
{
    g_autoptr(Query) query = sql_query(db, sql, NULL);
    while (sql_step(db, query))
        for (int column = 0; column < sqlite3_column_count(query); column++) {
            const char *text = (const char *)sqlite3_column_text(query, column);
            g_string_append_printf(all, "%s\n", text ? text : "");
        }
}

/* All that the judge knows, but for its outbox and its counts of forged mail. */
static char *snapshot(Db *db)
{
    GString *all = g_string_new(NULL);
    g_autoptr(GPtrArray) queries =
        sql_texts(db,
                  "SELECT 'SELECT * FROM ' || name FROM sqlite_master WHERE type = 'table'"
                  " AND name NOT IN ('outbox', 'sqlite_sequence', 'tally', 'picture')",
                  NULL);
    for (guint i = 0; i < queries->len; i++)
        add_rows(db, queries->pdata[i], all);
    add_rows(db, "SELECT * FROM tally WHERE key NOT LIKE 'forged %' AND key NOT LIKE 'trust%'",
             all);
    return g_string_free(all, FALSE);
}

/* The simulation's people have no limits, so they are switched on for the forger alone. */
static void deliver_marked(World *world, const char *mail)
{
    Config *config = world->judge->config;
    if (!config->trusted_server)
        config->trusted_server = g_strdup(SERVER);
    config->mails_per_hour = MAILS_PER_HOUR;
    g_autofree char *marked =
        g_strconcat("Authentication-Results: " SERVER "; dmarc=fail\n", mail, NULL);
    g_autoptr(GError) error = NULL;
    bool taken = inside_deliver(world->judge, marked, &error);
    config->mails_per_hour = 0;
    world_require(world, taken, error ? error->message : "", mail);
}

void world_forge(World *world)
{
    Judge *judge = world->judge;
    Rng *rng = &world->rng;
    const Somebody *victim = &world->people[rng_below(rng, PEOPLE)];
    const char *token = rng_below(rng, 2) ? victim->last_id : NULL; /* from a forwarded mail */
    g_autofree char *mail =
        inside_compose(victim->address, token, forgeries[rng_below(rng, G_N_ELEMENTS(forgeries))]);

    g_autofree char *before = snapshot(judge->db);
    guint queued = judge->queued->len;
    deliver_marked(world, mail);
    g_autofree char *after = snapshot(judge->db);
    world_require(world, g_str_equal(before, after), "forged mail changed something", mail);
    world_require(world, judge->queued->len <= queued + 1, "forged mail drew several mails", mail);
    if (judge->queued->len > queued) {
        g_autoptr(OutboxRow) answer =
            db_outbox_row(judge->db, g_array_index(judge->queued, int64_t, queued));
        world_require(world, strlen(answer->text) < SHORT_ANSWER, "forged mail drew a long answer",
                      mail);
    }
    world->tally->forgeries++;
}
