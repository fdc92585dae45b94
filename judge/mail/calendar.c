#include "judge/mail/calendar.h"

#include <glib.h>

enum { FOLD_BYTES = 75 };

static void add_line(GString *out, const char *name, const char *value)
{
    g_autofree char *line = g_strconcat(name, ":", value, NULL);
    size_t used = 0;
    for (const char *at = line; *at; at = g_utf8_next_char(at)) {
        size_t size = (size_t)(g_utf8_next_char(at) - at);
        if (used + size > FOLD_BYTES) {
            g_string_append(out, "\r\n ");
            used = 1;
        }
        g_string_append_len(out, at, (gssize)size);
        used += size;
    }
    g_string_append(out, "\r\n");
}

static void add_text(GString *out, const char *name, const char *text)
{
    g_autoptr(GString) escaped = g_string_new(NULL);
    for (const char *at = text; *at; at++) {
        if (*at == '\n')
            g_string_append(escaped, "\\n");
        else if (strchr("\\;,", *at))
            g_string_append_printf(escaped, "\\%c", *at);
        else if (!g_ascii_iscntrl(*at))
            g_string_append_c(escaped, *at);
    }
    add_line(out, name, escaped->str);
}

static void add_time(GString *out, const char *name, Time time)
{
    g_autoptr(GDateTime) moment = g_date_time_new_from_unix_utc(time);
    g_autofree char *text = g_date_time_format(moment, "%Y%m%dT%H%M%SZ");
    add_line(out, name, text);
}

char *calendar_text(const CalendarEvent *event)
{
    GString *out = g_string_new(NULL);
    add_line(out, "BEGIN", "VCALENDAR");
    add_line(out, "VERSION", "2.0");
    add_line(out, "PRODID", "-//judge//judge " JUDGE_VERSION "//EN");
    add_line(out, "BEGIN", "VEVENT");
    add_text(out, "UID", event->uid);
    g_string_append_printf(out, "SEQUENCE:%d\r\n", event->sequence);
    add_time(out, "DTSTAMP", event->stamp);
    add_time(out, "DTSTART", event->start);
    add_text(out, "SUMMARY", event->summary);
    if (event->description)
        add_text(out, "DESCRIPTION", event->description);
    add_line(out, "TRANSP", "TRANSPARENT");
    add_line(out, "END", "VEVENT");
    add_line(out, "END", "VCALENDAR");
    return g_string_free(out, FALSE);
}
