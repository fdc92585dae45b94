/* Carries out one line that is a command, if its row allows. */
#pragma once
#include "judge/commands/reading/syntax.h"

/* A SET with several options is carried out whole or not at all. */
void carry_out(Request *request, const char *line, const Parsed *parsed);

/* Whether the sender's proof is too weak for the line, or for any of its options. */
bool lacks_proof(Request *request, const Parsed *parsed);

bool is_a_turn_too_many(const Request *request, const Command *command);

/* Does something on a copy of the request and its game, and keeps nothing. If that is refused, so
 * is the real line, in the same words. */
typedef void (*Attempt)(Request *copy, const void *data);
bool would_pass(Request *request, Attempt attempt, const void *data);
