/* The ways that mail leaves the judge. A Transport belongs to one thread at a time. */
#pragma once
#include <gio/gio.h>

#include "judge/base/config.h"

typedef enum {
    DELIVERY_SENT,     /* once transport_flush has succeeded */
    DELIVERY_LATER,    /* the recipient cannot take mail now; others may */
    DELIVERY_REFUSED,  /* the recipient never will */
    DELIVERY_DOUBTFUL, /* refused, for a fault of this mail's or of the judge's account */
    DELIVERY_BLOCKED,  /* all mail must wait: no server, or a refused login or sender */
} Delivery;

typedef struct {
    const char *from, *to; /* bare addresses */
    const char *text;      /* the whole mail, with LF or CRLF line ends */
    size_t size;
} Parcel;

typedef struct Transport Transport;

/* Each kind of transport starts with these. */
struct Transport {
    Delivery (*send)(Transport *transport, const Parcel *parcel, GError **error);
    bool (*flush)(Transport *transport, GError **error); /* may be NULL */
    bool (*probe)(Transport *transport, GError **error);
    void (*clear)(Transport *transport);
};

/* The transport that [send] names. It touches nothing until it is used, and then gives up soon
 * after `stop`, which may be NULL, is canceled. `config` must outlive it. */
Transport *transport_new(const Config *config, GCancellable *stop);

/* Sets *error unless the mail is sent. */
Delivery transport_send(Transport *transport, const Parcel *parcel, GError **error);

/* Makes the mail sent since the last flush safe. After a failure, send all of it again. */
bool transport_flush(Transport *transport, GError **error);

/* Tries the transport, login and all, without sending anything. */
bool transport_probe(Transport *transport, GError **error);

void transport_free(Transport *transport);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transport, transport_free)

/* For the transports themselves. */
Transport *maildir_new(const char *folder, const char *home);
Transport *sendmail_new(const char *command, int timeout_seconds, GCancellable *stop);
Transport *smtp_new(const Account *account, const char *address, GCancellable *stop);

/* The parcel's text with every line ended by `ending`. */
GString *parcel_lines(const Parcel *parcel, const char *ending);
