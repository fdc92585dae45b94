/* serve [MAILS [CONNECTIONS [EARLIER]]]: replies with orders a second over LMTP, what they write to
 * disk, and the daemon's memory. The time runs until every confirmation is in the maildir. The
 * judge starts out remembering EARLIER mails, as it would late in a long run. */
#include <stdio.h>

#include "db/queue.h"
#include "db/seen.h"
#include "db/token.h"
#include "judge/base/clock.h"
#include "judge/base/entropy.h"
#include "judge/mail/token.h"
#include "tests/support/daemon.h"

enum {
    MOST_PLAYERS = 6, /* Turkey stays silent, so the turn never runs */
    TENTHS = 10,
    ROUND = 400, /* mails: a fuller maildir would be slower, which is no cost of the judge's */
};

typedef struct {
    char letter;
    const char *orders[2];
} Power;

static const Power powers[] = {
    {'A', {"A vie - gal\nA bud - ser\nF tri - alb", "A vie - tri\nA bud - rum\nF tri - adr"}},
    {'E', {"F lon - nth\nF edi - nwg\nA lvp - yor", "F lon - eng\nF edi - nth\nA lvp - wal"}},
    {'F', {"A par - bur\nA mar - spa\nF bre - mao", "A par - pic\nA mar - gas\nF bre - eng"}},
    {'G', {"A ber - kie\nA mun - ruh\nF kie - den", "A ber - sil\nA mun - bur\nF kie - hol"}},
    {'I', {"A ven - tyr\nA rom - apu\nF nap - ion", "A ven - pie\nA rom - ven\nF nap - tys"}},
    {'R', {"A war - ukr\nA mos - lvn\nF sev - rum", "A war - gal\nA mos - ukr\nF sev - bla"}},
    {'T', {NULL, NULL}},
};

typedef struct {
    const Power *power;
    char from[32];
    char *to; /* with its reply token */
    GSocket *lmtp;
    int mails; /* in each round */
} Player;

static void sign_on(const TestDaemon *daemon, Player *player)
{
    g_autofree char *text = g_strdup_printf("SIGNON %cbench secret\n%s", player->power->letter,
                                            player->power->orders[0]);
    test_daemon_mail(daemon, player->from, text);
    g_autofree char *answer = test_daemon_await_mail(daemon, "Auto-Submitted: auto-replied");
    const char *address = strstr(answer, "judge+");
    g_assert_nonnull(address);
    player->to = g_strndup(address, strcspn(address, ">\n"));
    player->lmtp = test_daemon_connect(daemon);
}

static int count_delivered(const TestDaemon *daemon)
{
    g_autofree char *name = g_build_filename(daemon->home, "outbox", "new", NULL);
    g_autoptr(GDir) folder = g_dir_open(name, 0, NULL);
    int count = 0;
    while (folder && g_dir_read_name(folder))
        count++;
    return count;
}

/* Deleting the files would be timed too, and on some disks it takes longer than writing them. */
static void set_delivered_aside(const TestDaemon *daemon)
{
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *from = g_build_filename(daemon->home, "outbox", "new", NULL);
    g_autofree char *to = g_build_filename(daemon->home, id, NULL);
    g_assert_cmpint(rename(from, to), ==, 0);
    g_assert_cmpint(g_mkdir_with_parents(from, 0700), ==, 0);
}

static void run_mail(const TestDaemon *daemon, const char *from, const char *text)
{
    g_autofree char *line = g_strconcat("mail --from ", from, NULL);
    g_autoptr(Run) run = run_program(daemon->home, NULL, text, line);
    g_assert_cmpint(run->status, ==, 0);
}

static void remember_mails(const TestDaemon *daemon, int count)
{
    g_autofree char *path = g_build_filename(daemon->home, "judge.db", NULL);
    g_autoptr(Db) db = db_open(path, NULL);
    db_begin(db);
    for (Time now = clock_now(), at = now - count; at < now; at++) {
        g_autofree char *digest = entropy_hex(32);
        g_autofree char *secret = token_new(at);
        OutboxRow reply = {.recipient = "", .subject = "", .message_id = "", .text = ""};
        db_queue_remove(db, db_outbox_add(db, &reply), at);
        db_seen_add(db, digest, at + 30 * DAY);
        db_token_add(db,
                     &(ReplyToken){.secret = secret, .seat_id = 2, .expires_at = at + 30 * DAY});
    }
    g_assert_true(db_commit(db, NULL));
}

static void start_game(TestDaemon *daemon, Player *players, int earlier)
{
    run_mail(daemon, "gm@player.example", "CREATE ?bench chief\n");
    for (size_t i = 0; i < G_N_ELEMENTS(powers); i++) {
        players[i] = (Player){.power = &powers[i]};
        g_snprintf(players[i].from, sizeof players[i].from, "p%zu@player.example", i);
        g_autofree char *text =
            g_strdup_printf("SIGNON ?bench secret\nSET PREFERENCE %c\n", powers[i].letter);
        run_mail(daemon, players[i].from, text);
    }
    set_delivered_aside(daemon);
    remember_mails(daemon, earlier);
    test_daemon_start(daemon, NULL);
}

static gpointer send_orders(gpointer data)
{
    const Player *player = data;
    for (int i = 0; i < player->mails; i++) {
        g_autofree char *mail =
            test_daemon_compose(player->from, player->to, player->power->orders[(i + 1) % 2]);
        g_assert_cmpint(lmtp_deliver(player->lmtp, player->from, player->to, mail), ==, 250);
    }
    return NULL;
}

static void play_round(const TestDaemon *daemon, Player *players, int count)
{
    GThread *threads[MOST_PLAYERS];
    for (int i = 0; i < count; i++)
        threads[i] = g_thread_new("player", send_orders, &players[i]);
    for (int i = 0; i < count; i++)
        g_thread_join(threads[i]);
    g_autofree char *sample = test_daemon_await_mail(daemon, "To: p0@");
    assert_has(sample, "Army Vienna -> ");
    while (count_delivered(daemon) < count * players->mails - 1)
        g_usleep(5 * G_TIME_SPAN_MILLISECOND);
    set_delivered_aside(daemon);
}

/* A field of the daemon's /proc/PID/stat, counted from 1 as in proc(5). */
static double stat_field(const TestDaemon *daemon, int number)
{
    g_autofree char *path =
        g_strdup_printf("/proc/%s/stat", g_subprocess_get_identifier(daemon->process));
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) fields = g_strsplit(strrchr(text, ')') + 2, " ", -1);
    return g_ascii_strtod(fields[number - 3], NULL);
}

static double cpu_seconds(const TestDaemon *daemon)
{
    return (stat_field(daemon, 14) + stat_field(daemon, 15)) / (double)sysconf(_SC_CLK_TCK);
}

/* What the daemon has made the kernel write to disk, in whole blocks. */
static double kilobytes_written(const TestDaemon *daemon)
{
    g_autofree char *path =
        g_strdup_printf("/proc/%s/io", g_subprocess_get_identifier(daemon->process));
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return g_ascii_strtod(strstr(text, "write_bytes:") + strlen("write_bytes:"), NULL) / 1024;
}

int main(int argc, char **argv)
{
    int mails = argc > 1 ? (int)g_ascii_strtoll(argv[1], NULL, 10) : 0;
    int count = argc > 2 ? (int)g_ascii_strtoll(argv[2], NULL, 10) : 4;
    count = CLAMP(count, 1, MOST_PLAYERS);
    int tenth = (mails > 0 ? mails : 4000) / TENTHS;
    int rounds = MAX(tenth / ROUND, 1);
    int each = MAX(tenth / rounds / count, 1);

    g_autoptr(TestDaemon) daemon = test_daemon_new("");
    Player players[G_N_ELEMENTS(powers)];
    start_game(daemon, players, argc > 3 ? (int)g_ascii_strtoll(argv[3], NULL, 10) : 0);
    for (int i = 0; i < count; i++) {
        sign_on(daemon, &players[i]);
        players[i].mails = each;
    }
    double cpu = cpu_seconds(daemon);
    double written = kilobytes_written(daemon);
    g_autoptr(GTimer) timer = g_timer_new();
    printf("serve: MB resident after each %d mails:", each * count * rounds);
    for (int round = 0; round < TENTHS * rounds; round++) {
        play_round(daemon, players, count);
        if ((round + 1) % rounds)
            continue;
        printf(" %.1f", stat_field(daemon, 24) * (double)sysconf(_SC_PAGESIZE) / 1e6);
        fflush(stdout);
    }
    mails = each * count * rounds * TENTHS;
    printf("\nserve: %.0f replies with orders a second over %d connections, %.2f ms of CPU each\n",
           mails / g_timer_elapsed(timer, NULL), count, 1000 * (cpu_seconds(daemon) - cpu) / mails);
    printf("serve: %.1f KB written to disk for each, the confirmation's own file included\n",
           (kilobytes_written(daemon) - written) / mails);
    for (int i = 0; i < count; i++) {
        g_free(players[i].to);
        g_object_unref(players[i].lmtp);
    }
    return 0;
}
