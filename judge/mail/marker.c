#include "judge/mail/marker.h"

#include "judge/base/text.h"
#include "judge/mail/shape.h"
#include "judge/mail/typed.h"

/* Any of these keywords, with any decoration, fits in this. */
enum { BYTES_READ = 120 };

/* Spaces, hyphens and underscores among keywords are optional. */
static void squeeze(char *text)
{
    char *out = text;
    for (; *text; text++)
        if (!strchr(" -_", *text))
            *out++ = *text;
    *out = '\0';
}

/* Of a line that holds only keywords. */
static Marker marker_alone(char *clean)
{
    static const char *const openings[] = {"postalpress", "diary",           "diaryrecord",
                                           "eog",         "setcommentbegin", NULL};
    squeeze(clean);
    if (text_is_one_of(clean, (const char *[]){"endpress", "endbroadcast", NULL}))
        return MARKER_ENDPRESS;
    if (g_ascii_strcasecmp(clean, "signoff") == 0)
        return MARKER_SIGNOFF;
    return text_is_one_of(clean, openings) ? MARKER_PRESS : MARKER_NONE;
}

Marker marker_of(const char *line)
{
    const char *start = shape_skip_blanks(line);
    const char *end = start;
    while (*end && end - start < BYTES_READ)
        end = g_utf8_next_char(end);
    if (end - start < (ptrdiff_t)strlen("eog"))
        return MARKER_NONE;
    g_autofree char *head = g_strndup(start, (gsize)(end - start));
    g_autofree char *clean = typed_clean(head);
    if (shape_opens_with(clean, "signon") || shape_opens_with(clean, "sign on"))
        return MARKER_SIGNON;
    /* The judge's own mail has lines that begin "Broadcast message from". */
    if (shape_opens_with(clean, "press") ||
        (shape_opens_with(clean, "broadcast") && !shape_opens_with(clean, "broadcast message")))
        return MARKER_PRESS;
    return shape_is_blank(end) ? marker_alone(clean) : MARKER_NONE;
}
