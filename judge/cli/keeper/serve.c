/* judge serve */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <unistd.h>

#include "judge/cli/log.h"
#include "judge/cli/subcommand.h"
#include "judge/serve/daemon.h"

static bool run_serve(Invocation *call, GError **error)
{
    if (!cli_parse(call, NULL, 0, 0, error))
        return false;
    g_autoptr(Config) config = config_load(call->home, error);
    if (!config)
        return false;
    signal(SIGPIPE, SIG_IGN);
    log_as_daemon();
    int home = open(config->home, O_RDONLY | O_CLOEXEC);
    bool alone = flock(home, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
    bool served = alone
                      ? daemon_run(config, error)
                      : fail(error, JUDGE_ERROR_TEMPORARY,
                             "another `judge serve` is running in %s; stop it first", config->home);
    close(home);
    return served;
}

const Subcommand serve_subcommand = {
    .name = "serve",
    .arguments = "",
    .summary = "Stay up: receive by LMTP or IMAP, keep deadlines, send mail and serve the site",
    .details =
        "It logs one line an event to standard error, and stops on SIGTERM or SIGINT.\n"
        "With nothing under [receive] or [web] in judge.conf, it only does what `judge tick` does.",
    .run = run_serve,
};
