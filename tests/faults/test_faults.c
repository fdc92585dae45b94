/* Fails each write, sync and send in turn, and kills the process, during three kinds of mail. */
#include <gio/gio.h>

#include "judge/base/date.h"
#include "judge/play/transaction.h"
#include "judge/serve/send.h"
#include "tests/support/failing_disk.h"
#include "tests/support/inside.h"
#include "tests/support/judge.h"

typedef struct {
    const char *name;
    const char *from;
    const char *body;
    const char *reader; /* who must get exactly one mail with `subject` */
    const char *subject;
    const char *command; /* whose output must then have `effect` exactly once */
    const char *effect;
    TestJudge *before;
} Scene;

/* After a crash a mail may be sent again, but only under the same Message-ID. */
static guint count_distinct(const TestJudge *judge, const char *reader, const char *subject)
{
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < judge->mails->len; i++) {
        const SentMail *mail = judge->mails->pdata[i];
        if (g_str_equal(mail->to, reader) && strstr(mail->subject, subject))
            g_hash_table_add(ids, mail->message_id);
    }
    return g_hash_table_size(ids);
}

static void assert_done_once(TestJudge *judge, const Scene *scene)
{
    test_wait(judge, 0.25); /* past any lease */
    g_assert_cmpuint(count_distinct(judge, scene->from, "Re: "), ==, 1);
    g_assert_cmpuint(count_distinct(judge, scene->reader, scene->subject), ==, 1);
    g_assert_cmpint(count_of(test_run(judge, scene->command), scene->effect), ==, 1);
    test_run(judge, "check");
}

static bool filter_inside(const TestJudge *home, const char *mail)
{
    inside_set_clock(home->now);
    g_autoptr(Judge) judge = judge_open(home->home, NULL);
    if (!judge || !inside_deliver(judge, mail, NULL))
        return false;
    send_queued(judge, NULL, NULL);
    return true;
}

/* False once `nth` is past the mail's last write. */
static bool try_failing_disk(const Scene *scene, int nth, bool for_good)
{
    g_autoptr(TestJudge) judge = test_judge_copy(scene->before);
    g_autofree char *mail = inside_compose(scene->from, NULL, scene->body);
    FailingDisk *disk = failing_disk_new(nth, for_good);
    bool accepted = filter_inside(judge, mail);
    bool failed = failing_disk_has_failed(disk);
    failing_disk_free(disk);
    /* The mail server offers again only what was not accepted. */
    g_assert_true(accepted || filter_inside(judge, mail));
    assert_done_once(judge, scene);
    return failed;
}

static void test_disk_fails(gconstpointer data)
{
    bool thorough = g_test_thorough();
    int nth = 1;
    /* A disk that recovers and one that does not: each for every other fault, or both for all. */
    while (try_failing_disk(data, nth, nth % 2) &&
           (!thorough || try_failing_disk(data, nth, !(nth % 2))))
        nth++;
    g_test_message("%d writes and syncs", nth - 1);
    g_assert_cmpint(nth, >, 10);
}

/* Delivers into the outbox, as maildir: would, but fails on its nth call. */
static void use_failing_sendmail(const TestJudge *judge, int nth)
{
    g_autofree char *script = g_strdup_printf(
        "cd '%s' && echo >> calls && call=$(wc -l < calls)\n"
        "[ $call != %d ] || exit 75\nmkdir -p outbox/new && cat > outbox/new/$call\n",
        judge->home, nth);
    g_autofree char *path = scratch_write(judge->home, "sendmail.sh", script);
    g_autofree char *config = g_strdup_printf("[send]\nurl=sendmail:/bin/sh %s\n", path);
    g_free(scratch_write(judge->home, "judge.conf", config));
}

static void test_sending_fails(gconstpointer data)
{
    const Scene *scene = data;
    guint all = G_MAXINT;
    for (guint nth = 0; nth <= all; nth++) {
        g_autoptr(TestJudge) judge = test_judge_copy(scene->before);
        g_autofree char *mail = inside_compose(scene->from, NULL, scene->body);
        use_failing_sendmail(judge, (int)nth);
        g_autoptr(Run) run = test_try(judge, mail, "filter");
        g_assert_cmpint(run->status, ==, 0);
        test_wait(judge, 0.25);
        all = nth ? all : judge->mails->len;
        g_assert_cmpuint(judge->mails->len, ==, all);
        g_assert_cmpuint(count_distinct(judge, scene->reader, scene->subject), ==, 1);
        test_run(judge, "check");
    }
}

/* Runs `judge filter`, and kills it after `microseconds` unless that is negative. */
static void filter_and_kill(const TestJudge *judge, const char *mail, gint64 microseconds)
{
    g_autofree char *path = scratch_write(judge->home, "mail.eml", mail);
    g_autofree char *now = date_format_iso(judge->now);
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
    g_subprocess_launcher_set_stdin_file_path(launcher, path);
    g_subprocess_launcher_setenv(launcher, "JUDGE_NOW", now, TRUE);
    g_autoptr(GSubprocess) child = g_subprocess_launcher_spawn(
        launcher, NULL, program_path(), "filter", "--home", judge->home, NULL);
    if (microseconds >= 0) {
        g_usleep((gulong)microseconds);
        g_subprocess_force_exit(child);
    }
    g_assert_true(g_subprocess_wait(child, NULL, NULL));
}

static void test_process_is_killed(gconstpointer data)
{
    const Scene *scene = data;
    g_autofree char *mail = inside_compose(scene->from, NULL, scene->body);
    g_autoptr(TestJudge) trial = test_judge_copy(scene->before);
    gint64 began = g_get_monotonic_time();
    filter_and_kill(trial, mail, -1);
    double span = (double)(g_get_monotonic_time() - began);

    Rng rng = rng_seeded(1);
    for (int kills = g_test_thorough() ? 100 : 10; kills > 0; kills--) {
        g_autoptr(TestJudge) judge = test_judge_copy(scene->before);
        filter_and_kill(judge, mail, (gint64)(span * (0.5 + 0.6 * rng_unit(&rng))));
        filter_and_kill(judge, mail, -1);
        assert_done_once(judge, scene);
    }
}

static void add_scene(const Scene *scene)
{
    g_autofree char *disk = g_strconcat("/faults/disk/", scene->name, NULL);
    g_autofree char *sending = g_strconcat("/faults/sending/", scene->name, NULL);
    g_autofree char *killed = g_strconcat("/faults/killed/", scene->name, NULL);
    g_test_add_data_func(disk, scene, test_disk_fails);
    g_test_add_data_func(sending, scene, test_sending_fails);
    g_test_add_data_func(killed, scene, test_process_is_killed);
}

static void cheapen_passwords(Judge *judge, void *data G_GNUC_UNUSED)
{
    for_each_seat (seat, game_named(judge, "alpha")) {
        g_free(seat->password);
        seat->password = inside_cheap_hash(seat->role == ROLE_MASTER ? "chief" : "secret");
    }
}

static TestJudge *started_cheaply(void)
{
    TestJudge *home = test_judge_started(NULL);
    inside_set_clock(home->now);
    g_autoptr(Judge) judge = judge_open(home->home, NULL);
    g_assert_true(judge_transact(judge, cheapen_passwords, NULL, NULL));
    return home;
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    /* The judge logs the faults that it meets as warnings. */
    g_log_set_always_fatal(G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL);
    g_autoptr(TestJudge) forming = test_judge_forming(NULL);
    g_autoptr(TestJudge) started = started_cheaply();
    const Scene scenes[] = {
        {"sign-on", FRANCE, "SIGNON ?alpha secret", MASTER, "New Player", "status alpha", FRANCE,
         forming},
        {"orders", FRANCE, "SIGNON Falpha secret\nA par - bur\nPRESS TO G\nOnce.", GERMANY, "Press",
         "export alpha", "France: A par - bur", started},
        {"turn", MASTER, "SIGNON Malpha chief\nPROCESS", FRANCE, "Results", "export alpha",
         "\npending F1901M", started},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++)
        add_scene(&scenes[i]);
    return g_test_run();
}
