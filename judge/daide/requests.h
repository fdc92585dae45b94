/* What clients ask, and the answers. */
#pragma once
#include "judge/daide/seating.h"

/* Carries out one message, all of whose tokens the lexicon knows. */
void answer_request(Host *host, Client *client, Span message);

typedef struct {
    Host *host;
    Client *client;
    Span whole;
    Span rest;    /* what follows the command */
    bool negated; /* the command stood inside NOT */
} Request;

/* Answers YES. A handler that returns false has the request answered with REJ. */
bool grant(const Request *request);

/* The handlers in joining.c, ordering.c and press.c. */
bool request_name(Request *request);
bool request_observe(Request *request);
bool request_rejoin(Request *request);
bool request_accept_map(Request *request);
bool request_reject_map(Request *request);
bool request_map_name(Request *request);

bool request_submit(Request *request);
bool request_missing(Request *request);
bool request_go(Request *request);
bool request_draw(Request *request);

bool request_send(Request *request);
