/* What SMTP and IMAP share: libcurl, TLS, the login and time limits. */
#pragma once
#include <curl/curl.h>
#include <gio/gio.h>

#include "judge/base/config.h"

typedef struct {
    CURL *curl;
    const Account *account;
    GCancellable *stop;
    char problem[CURL_ERROR_SIZE];
    char asked[5];  /* the first four letters of the last command that was answered */
    char sent[5];   /* and of the last one sent */
    GString *reply; /* the server's last reply, all on one line */
    bool reply_goes_on;
    size_t reply_bytes;
    bool sent_auth; /* whether a login has been tried */
} Connection;

/* Fetches the password or token anew. The first request connects, and later ones reuse that. */
Connection *connection_new(const Account *account, GCancellable *stop, GError **error);

/* Runs the request that has been set on `curl`, which it may then replace with a copy.
 * A failure's error names the cause and the fix. */
CURLcode connection_perform(Connection *connection, GError **error);

void connection_free(Connection *connection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Connection, connection_free)
