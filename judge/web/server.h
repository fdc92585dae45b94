/* The site's listener. One thread talks to all clients and never waits for any. Each whole request
 * goes to one of a few clerks, so a slow client holds no thread, database or lock. */
#pragma once
#include "judge/game/judge.h"

typedef struct WebServer WebServer;

/* Called, from any thread, after each POST, to take the mail out of judge->queued. */
typedef void (*WebPosted)(Judge *judge, void *data);

/* Listens at config->web_listen. `config` must outlive the server. */
WebServer *web_server_start(const Config *config, WebPosted posted, void *data, GError **error);

/* Finishes the requests that are being answered, and frees the server. */
void web_server_stop(WebServer *server);
