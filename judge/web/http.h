/* A request to the site, and its response. */
#pragma once
#include <glib.h>
#include <stdbool.h>

typedef enum {
    HTTP_OK = 200,
    HTTP_SEE_OTHER = 303,
    HTTP_NOT_MODIFIED = 304,
    HTTP_BAD_REQUEST = 400,
    HTTP_UNAUTHORIZED = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_WRONG_METHOD = 405,
    HTTP_CONFLICT = 409,
    HTTP_TOO_LARGE = 413,
    HTTP_WRONG_TYPE = 415,
    HTTP_REFUSED = 422,
    HTTP_TOO_MANY = 429,
    HTTP_UNAVAILABLE = 503,
} HttpStatus;

#define SESSION_COOKIE "judge_session"

/* All but the method and the target may be NULL. */
typedef struct {
    const char *method;
    const char *target; /* the path and query, as they were sent */
    const char *body;
    size_t body_size;
    const char *content_type, *accept, *origin; /* the headers of these names */
    const char *session;                        /* the cookie's value */
    const char *client;                         /* the visitor's network address */
    HttpStatus turned_away; /* set if the server would not read the whole request */
} WebRequest;

typedef struct {
    HttpStatus status;
    const char *type;
    GBytes *body;
    char *location, *cookie; /* each may be NULL */
    const char *allow;       /* with HTTP_WRONG_METHOD */
    bool lasting;            /* this address will always give this reader the same */
} WebResponse;
