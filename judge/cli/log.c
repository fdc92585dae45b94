#include "judge/cli/log.h"

#include <stdio.h>

#include "judge/base/date.h"
#include "judge/mail/mime.h"
#include "judge/mail/token.h"

static const GLogLevelFlags NOTABLE = G_LOG_LEVEL_MESSAGE | G_LOG_LEVEL_WARNING;

/* Strangers' words must not start a line of their own, and a token lets its reader give orders. */
static void write_line(const char *opening, GLogLevelFlags level, const char *message)
{
    g_autofree char *line = mime_one_line(message, G_MAXLONG);
    g_autofree char *safe = token_hide(line);
    fprintf(stderr, "%s %s%s\n", opening, level & G_LOG_LEVEL_WARNING ? "warning: " : "", safe);
}

static void write_named(const char *domain G_GNUC_UNUSED, GLogLevelFlags level, const char *message,
                        gpointer data G_GNUC_UNUSED)
{
    g_autofree char *name = g_strconcat(g_get_prgname(), ":", NULL);
    write_line(name, level, message);
}

static void write_timed(const char *domain G_GNUC_UNUSED, GLogLevelFlags level, const char *message,
                        gpointer data G_GNUC_UNUSED)
{
    g_autofree char *time = date_format_iso(clock_now());
    write_line(time, level, message);
}

void log_as_command(void)
{
    g_log_set_handler(NULL, NOTABLE, write_named, NULL);
}

void log_as_daemon(void)
{
    g_log_set_handler(NULL, NOTABLE | G_LOG_LEVEL_INFO, write_timed, NULL);
}
