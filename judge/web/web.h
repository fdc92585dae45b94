/* The site, as a function from a request to a response. It knows no sockets: see server.h. */
#pragma once
#include "judge/game/judge.h"
#include "judge/web/http.h"

void web_response_free(WebResponse *response);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WebResponse, web_response_free)

/* What all requests share. Threads may use one at once, each with a Judge of its own. */
typedef struct Web Web;

/* `config` must have a site, and outlive it. */
Web *web_new(const Config *config);
void web_free(Web *web);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Web, web_free)

/* Never NULL. Any mail that the request causes is in judge->queued. */
WebResponse *web_answer(Web *web, Judge *judge, const WebRequest *request);
