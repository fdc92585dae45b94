#include "judge/cli/serve/log.h"

#include <glib.h>
#include <stdio.h>

#include "judge/base/clock.h"

static void write_line(const char *domain G_GNUC_UNUSED, GLogLevelFlags level, const char *message,
                       gpointer data G_GNUC_UNUSED)
{
    g_autoptr(GDateTime) now = g_date_time_new_from_unix_utc(clock_now());
    g_autofree char *time = g_date_time_format_iso8601(now);
    g_autofree char *line = g_utf8_make_valid(message, -1);
    /* Strangers' words must not start a line of their own. */
    for (char *at = line; *at; at++)
        if (g_ascii_iscntrl(*at))
            *at = ' ';
    fprintf(stderr, "%s %s%s\n", time, level & G_LOG_LEVEL_WARNING ? "warning: " : "", line);
}

void log_one_line_each(void)
{
    g_log_set_handler(NULL, G_LOG_LEVEL_INFO | G_LOG_LEVEL_MESSAGE | G_LOG_LEVEL_WARNING,
                      write_line, NULL);
}
