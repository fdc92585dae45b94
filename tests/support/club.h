/* A tournament called "cup", directed by MASTER, for tests to play. */
#pragma once
#include <json-glib/json-glib.h>

#include "tests/support/judge.h"

/* Frees a text with the judge. */
const char *test_keep(TestJudge *judge, char *text);

/* `options` follow CREATE's word "tournament", and may go on to further lines. The entrants are
 * p0@club.example and so on, with the password "secret", and have SET TEXT. */
TestJudge *test_cup(const char *options, int entrants);
const char *test_entrant(TestJudge *judge, int number);

/* Mails MASTER's lines to the tournament or a board, and returns the reply. */
const char *test_direct(TestJudge *judge, const char *game, const char *body);

/* What `judge ARGUMENTS` prints, as a JSON object that the caller unrefs. */
JsonObject *test_json(TestJudge *judge, const char *arguments);

/* The address that plays a power in a game. */
const char *test_holder(TestJudge *judge, const char *game, const char *power);

/* A member of someone's row among the "players" that `judge ARGUMENTS` prints; NAN if he has none.
 */
double test_figure(TestJudge *judge, const char *arguments, const char *address,
                   const char *member);
