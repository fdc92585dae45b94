/* Invitations, and the answers to them. */
#pragma once
#include "judge/commands/command.h"

/* The addresses among some words, and on any lines below that hold only addresses. NULL, and the
 * line is refused, if there is none or one is faulty. Other words are taken for people's names. */
GPtrArray *friends_read(Request *request, char **words);

/* Invites each, and says how that went. */
void friends_invite(Request *request, const Actor *master, const GPtrArray *addresses);

/* A row's is_meant: "Play with fire" is no command. */
bool friends_are_named(Request *request, const Args *args);
