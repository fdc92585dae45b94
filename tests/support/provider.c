#include "tests/support/provider.h"

void test_send_through(TestJudge *judge, const FakeServer *server, const char *settings)
{
    g_autofree char *path = g_build_filename(judge->home, "judge.conf", NULL);
    g_autofree char *old = NULL;
    g_assert_true(g_file_get_contents(path, &old, NULL, NULL));
    g_auto(GStrv) parts = g_strsplit(old, "[send]\n", 2);
    g_autofree char *url =
        server ? g_strdup_printf("url=smtp://127.0.0.1:%d\n", fake_server_port(server)) : NULL;
    g_autofree char *text = g_strconcat(parts[0], "[send]\n", url ? url : "", settings, NULL);
    g_free(scratch_write(judge->home, "judge.conf", text));
}

int test_count(const TestJudge *judge, const char *address, const char *part)
{
    int count = 0;
    for (guint i = 0; i < judge->mails->len; i++) {
        const SentMail *mail = judge->mails->pdata[i];
        count += (!address || g_str_equal(mail->to, address)) && strstr(mail->subject, part);
    }
    return count;
}
