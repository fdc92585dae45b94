/* The course of a hosted game: its start, its phases and deadlines, and its end. */
#pragma once
#include "judge/daide/seating.h"

/* Does one step of what is due, and returns when there will be more. */
int64_t play_on(Host *host);

/* Starts the game if only the computers' seats are free. */
void start_if_full(Host *host);

/* Ends the game if every survivor wants a draw. */
void draw_if_agreed(Host *host);

/* HLO alone; and all that a client is told at the start. */
void tell_hello(Host *host, Client *client);
void welcome(Host *host, Client *client);

/* TME, if there are deadlines. */
void tell_time(Host *host, Client *client);

/* The ORDs of one of the record's steps. */
void tell_results(Host *host, Client *client, guint step);
