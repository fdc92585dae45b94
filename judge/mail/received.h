/* What the judge needs to know of a mail that has come in. */
#pragma once
#include "judge/mail/lines.h"

typedef enum {
    INBOUND_READABLE,
    INBOUND_NO_TEXT, /* only parts that the judge cannot read */
    INBOUND_ENCRYPTED,
    INBOUND_TOO_BIG,        /* LIMIT_MAIL_BYTES or LIMIT_HEADER_BYTES */
    INBOUND_TOO_MUCH_TEXT,  /* LIMIT_TEXT_BYTES */
    INBOUND_TOO_DEEP,       /* LIMIT_MIME_DEPTH or LIMIT_HTML_DEPTH */
    INBOUND_TOO_MANY_PARTS, /* LIMIT_MIME_PARTS */
} InboundProblem;

/* Word that mail can never be delivered. Anyone can forge it: match it to mail that we sent. */
typedef struct {
    char *recipient; /* as from address_normalize; NULL if the mail is no such report */
    char *status;    /* "5.1.1", or "5xx" if it gives none */
    char *token;     /* the reply token of the mail that bounced, or NULL */
} Bounce;

typedef struct {
    char *from;       /* as from address_normalize, or NULL: then from_machine is set */
    char *subject;    /* decoded, one line, at most 200 characters; may be empty */
    char *message_id; /* "<id@host>", safe to put in a header, or NULL */
    char *date;       /* the header's text, or NULL */
    char *references; /* the last few ids of its thread, separated by spaces, or NULL */
    char *token;      /* the reply token, or NULL */

    /* If the subject is "unsubscribe GAME", as a List-Unsubscribe link makes it: that word.
     * Else NULL. Mail programs may drop the link's body, or write their own. */
    char *unsubscribe;

    bool from_machine; /* a bounce, robot, list, reaction or judge: no answer, and nothing runs */
    bool checked;      /* it has an Authentication-Results header by config->trusted_server */
    bool dmarc_failed; /* which says that the From address is forged */

    InboundProblem problem;
    MailLines *lines; /* never NULL; empty after a problem, and from a machine */
    GPtrArray *files; /* the MailLines of each .txt file; never NULL */
    Bounce bounce;
} Inbound;
