#include <errno.h>
#include <sodium.h>

#include "judge/base/error.h"
#include "judge/play/transaction.h"
#include "tests/support/inside.h"
#include "tests/support/judge.h"

/* Stands in for libsodium's, on a machine with no memory to spare. */
int crypto_pwhash_str_verify(const char str[crypto_pwhash_STRBYTES] G_GNUC_UNUSED,
                             const char *const passwd G_GNUC_UNUSED,
                             unsigned long long passwdlen G_GNUC_UNUSED)
{
    errno = ENOMEM;
    return -1;
}

static void test_the_mail_is_tried_again(void)
{
    g_autoptr(TestJudge) test = test_judge_forming(NULL);
    inside_set_clock(test->now);
    g_autoptr(Judge) judge = judge_open(test->home, NULL);
    g_autofree char *mail = inside_compose(MASTER, NULL, "SIGNON Malpha chief");
    g_autoptr(GError) error = NULL;
    g_assert_false(inside_deliver(judge, mail, &error));
    g_assert_error(error, JUDGE_ERROR, JUDGE_ERROR_TEMPORARY);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/password/no-memory", test_the_mail_is_tried_again);
    return g_test_run();
}
