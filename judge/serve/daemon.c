/* Starts the daemon's threads, and stops them at a signal. */
#include <glib-unix.h>

#include "judge/base/error.h"
#include "judge/play/transaction.h"
#include "judge/serve/daemon.h"
#include "judge/web/server.h"

/* CLERKS also bounds the memory that password checks can take at once. */
enum { CLERKS = 4, REST_SECONDS = 30 };

typedef struct {
    const char *name;
    void (*run)(Daemon *daemon, Judge *judge);
    bool needs_judge;
} Job;

static const Job jobs[] = {
    {"lmtp", daemon_listen, false},       {"imap", daemon_read_mailbox, true},
    {"clock", daemon_keep_time, true},    {"replies", daemon_send_replies, true},
    {"outbox", daemon_send_outbox, true},
};

typedef struct {
    const Job *job;
    Daemon *daemon;
    Judge *judge;
    GThread *thread;
} Worker;

void daemon_rest(Daemon *daemon, const char *job, const GError *error)
{
    g_warning("cannot %s: %s", job, error->message);
    for (int i = 0; i < REST_SECONDS && !g_atomic_int_get(&daemon->stopping); i++)
        g_usleep(G_USEC_PER_SEC);
}

static void daemon_clear(Daemon *daemon)
{
    g_clear_pointer(&daemon->listener, listener_free);
    g_async_queue_unref(daemon->clerks);
    g_array_unref(daemon->replies);
    g_object_unref(daemon->stop);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Daemon, daemon_clear)

static gboolean ask_to_stop(gpointer data)
{
    Daemon *daemon = data;
    g_atomic_int_set(&daemon->stopping, true);
    g_cancellable_cancel(daemon->stop);
    bell_ring(&daemon->reply_bell);
    bell_ring(&daemon->outbox_bell);
    bell_ring(&daemon->clock_bell);
    bell_ring(&daemon->mailbox_bell);
    return G_SOURCE_CONTINUE;
}

static gpointer work(gpointer data)
{
    Worker *worker = data;
    worker->job->run(worker->daemon, worker->judge);
    return NULL;
}

static void run_until_signal(Daemon *daemon, Worker *workers, WebServer *site)
{
    const Config *config = daemon->config;
    g_unix_signal_add(SIGTERM, ask_to_stop, daemon);
    g_unix_signal_add(SIGINT, ask_to_stop, daemon);
    g_message("serving %s; LMTP: %s; IMAP: %s; sending: %s; site: %s", config->address,
              config->lmtp ? config->lmtp : "none", config->imap.url ? config->imap.url : "none",
              config->send.url, config->web_url ? config->web_url : "none");
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++)
        workers[i].thread = g_thread_new(jobs[i].name, work, &workers[i]);
    while (!g_atomic_int_get(&daemon->stopping))
        g_main_context_iteration(NULL, TRUE);
    if (site)
        web_server_stop(site);
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++)
        g_thread_join(workers[i].thread);
    g_message("stopped");
}

static Judge *open_judge(const Daemon *daemon, GPtrArray *judges, GError **error)
{
    Judge *judge = judge_open(daemon->config->home, error);
    if (judge)
        g_ptr_array_add(judges, judge);
    return judge;
}

static bool staff(Daemon *daemon, Worker *workers, GPtrArray *judges, GError **error)
{
    for (int i = 0; i < CLERKS; i++) {
        Judge *judge = open_judge(daemon, judges, error);
        if (!judge)
            return false;
        g_async_queue_push(daemon->clerks, judge);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++) {
        Judge *judge = jobs[i].needs_judge ? open_judge(daemon, judges, error) : NULL;
        if (jobs[i].needs_judge && !judge)
            return false;
        workers[i] = (Worker){.job = &jobs[i], .daemon = daemon, .judge = judge};
    }
    return true;
}

bool daemon_run(Config *config, GError **error)
{
    g_auto(Daemon) daemon = {.config = config,
                             .stop = g_cancellable_new(),
                             .clerks = g_async_queue_new(),
                             .replies = g_array_new(FALSE, FALSE, sizeof(int64_t))};
    g_autoptr(GPtrArray) judges = g_ptr_array_new_with_free_func((GDestroyNotify)judge_close);
    Worker workers[G_N_ELEMENTS(jobs)];
    if (!staff(&daemon, workers, judges, error))
        return false;
    if (config->lmtp) {
        const char *domain = strchr(config->address, '@') + 1;
        daemon.listener = listener_new(config->lmtp, domain, daemon_receiver(&daemon), error);
        if (!daemon.listener)
            return false;
    }
    WebServer *site = NULL;
    if (config->web_listen && !(site = web_server_start(config, daemon_pass_on, &daemon, error)))
        return false;
    run_until_signal(&daemon, workers, site);
    return true;
}
