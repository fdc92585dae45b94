/* A player's saved mail, sorted into games. */
#pragma once
#include "adjudicator/classic/history.h"

typedef struct {
    const char *subject;
    const char *text; /* the decoded body */
    gint64 date;      /* in seconds, or 0 */
    int offset;       /* the lines of the file that come before the body */
} ClassicMail;

/* A ClassicHistory for each game that has results or a position. The mail may come in any order,
 * more than once, and among press and other mail. */
GPtrArray *classic_mailbox_read(const ClassicMail *mails, size_t count);
