#include "tests/support/inside.h"

#include <sodium.h>

#include "db/queue.h"
#include "judge/base/date.h"
#include "judge/commands/intake.h"

void inside_set_clock(Time now)
{
    g_autofree char *text = date_format_iso(now);
    g_setenv("JUDGE_NOW", text, TRUE);
}

char *inside_cheap_hash(const char *password)
{
    char hash[crypto_pwhash_STRBYTES];
    g_assert_cmpint(sodium_init(), >=, 0);
    g_assert_cmpint(crypto_pwhash_str(hash, password, strlen(password), crypto_pwhash_OPSLIMIT_MIN,
                                      crypto_pwhash_MEMLIMIT_MIN),
                    ==, 0);
    return g_strdup(hash);
}

char *inside_compose(const char *from, const char *in_reply_to, const char *body)
{
    g_autofree char *id = g_uuid_string_random();
    return g_strdup_printf("From: %s\nTo: judge@judge.example\nMessage-ID: <%s@test.example>\n"
                           "In-Reply-To: %s\nSubject: hello\n\n%s\n",
                           from, id, in_reply_to ? in_reply_to : "", body);
}

bool inside_deliver(Judge *judge, const char *mail, GError **error)
{
    g_autoptr(Inbound) inbound = inbound_read(mail, strlen(mail), judge->config, NULL, NULL);
    return intake_mail(judge, inbound, error);
}

GPtrArray *inside_take_mail(Judge *judge)
{
    GPtrArray *mails = g_ptr_array_new_with_free_func((GDestroyNotify)outbox_row_free);
    db_begin(judge->db);
    for (guint i = 0; i < judge->queued->len; i++) {
        int64_t id = g_array_index(judge->queued, int64_t, i);
        OutboxRow *mail = db_outbox_row(judge->db, id);
        if (mail)
            g_ptr_array_add(mails, mail);
        db_queue_remove(judge->db, id, judge->now);
    }
    g_assert_true(db_commit(judge->db, NULL));
    g_array_set_size(judge->queued, 0);
    return mails;
}
