/* Mail that someone has saved in a file: one message, or an mbox. */
#pragma once
#include "judge/mail/entity.h"

typedef struct {
    char *subject; /* decoded; may be empty */
    char *text;    /* valid UTF-8 */
    gint64 date;   /* in seconds, or 0 */
    int offset;    /* the lines of the file that come before the text */
} SavedMail;

/* A SavedMail for each text in the file: bodies, attached text and attached mail, with plain text
 * preferred to HTML. Copies of a message are left out. NULL if the bytes are not mail. */
GArray *saved_mail_read(Span bytes);
