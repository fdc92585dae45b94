/* A response as HTTP carries it: its headers, and its body made as small as it can be. */
#pragma once
#include <microhttpd.h>

#include "judge/web/http.h"

/* `if_none_match` and `accept_encoding` are the request's headers, and may be NULL. If the browser
 * has this body already, response->status becomes HTTP_NOT_MODIFIED. */
struct MHD_Response *wire_response(WebResponse *response, const char *if_none_match,
                                   const char *accept_encoding);
