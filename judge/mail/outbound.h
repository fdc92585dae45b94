/* Mail going out. Whatever the fields hold, it stays text and the result is valid MIME. */
#pragma once
#include <glib.h>
#include <stdbool.h>

#include "judge/base/clock.h"

/* HTML shows the picture with src="cid:" OUTBOUND_PICTURE_ID. */
#define OUTBOUND_PICTURE_ID "map@judge.invalid"

/* A format for the id of one of several figures, counted from 1. */
#define OUTBOUND_FIGURE_ID "map%d@judge.invalid"

typedef struct {
    const char *name; /* "berezina.html" */
    const char *type; /* "text/html"; text must be UTF-8 */
    GBytes *content;
} Attachment;

/* All is borrowed. Only from, to, date, message_id and text are needed; the rest may be NULL or
 * empty. Addresses are bare, and ids have their angle brackets. */
typedef struct {
    const char *from;
    const char *from_name;
    const char *to;
    const char *reply_to;
    const char *subject;
    Time date;
    const char *message_id;
    const char *in_reply_to;
    const char *references;       /* ids, separated by spaces */
    const char *list_id;          /* "berezina.judge.example" */
    const char *list_unsubscribe; /* "mailto:…", already escaped */
    bool is_answer;               /* auto-replied, not auto-generated */

    const char *text;
    const char *html;
    GBytes *picture;          /* a PNG: inside the HTML if there is any, else after the text */
    const char *picture_name; /* "map.png" by default */
    const GPtrArray *figures; /* more PNGs for the HTML, as GBytes; any may be NULL */
    const char *calendar;     /* from calendar_text */
    const Attachment *attachments;
    size_t attachment_count;
} Outbound;

/* The whole mail in 7-bit lines that end in LF. SMTP needs them changed to CRLF. */
GBytes *outbound_compose(const Outbound *mail);

/* UTF-8 text as a person's mail to the judge, for `judge mail`. It has a new Message-ID. */
GBytes *outbound_wrap_text(const char *from, const char *to, Time date, const char *text);
