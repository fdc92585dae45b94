/* Changes where a scratch judge's mail goes. */
#pragma once
#include "tests/support/fake_server.h"
#include "tests/support/judge.h"

/* From now on it goes to `server`, or with NULL to the maildir again. `settings` are more lines
 * under [send]. */
void test_send_through(TestJudge *judge, const FakeServer *server, const char *settings);

/* How many of judge->mails went to an address (NULL: any) and have `part` in their subject. */
int test_count(const TestJudge *judge, const char *address, const char *part);
