#include "tests/support/judge.h"

#include <json-glib/json-glib.h>

#include "judge/base/date.h"
#include "tests/support/sent_mail.h"

enum { START = 1799064000, LONGEST_GAP = 23 * HOUR };

static const struct {
    const char *address;
    const char *holds;
} players[] = {
    {AUSTRIA, "vie H; bud H; tri H"}, {ENGLAND, "lon H; edi H; lvp H"},
    {FRANCE, "par H; mar H; bre H"},  {GERMANY, "ber H; mun H; kie H"},
    {ITALY, "rom H; ven H; nap H"},   {RUSSIA, "mos H; war H; sev H; stp H"},
    {TURKEY, "con H; smy H; ank H"},
};

static const char *keep_text(TestJudge *judge, char *text)
{
    GPtrArray *holder = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(holder, text);
    g_ptr_array_add(judge->memory, holder);
    return text;
}

static void collect(TestJudge *judge)
{
    judge->mails = sent_mails_take(judge->home);
    g_ptr_array_add(judge->memory, judge->mails);
}

TestJudge *test_judge_new(const char *more_config)
{
    TestJudge *judge = g_new(TestJudge, 1);
    *judge =
        (TestJudge){.home = scratch_new(),
                    .now = START,
                    .memory = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref)};
    bool has_limits = more_config && strstr(more_config, "mails_per_hour");
    g_autofree char *config = g_strconcat(
        has_limits ? "" : "[limits]\nmails_per_hour=0\n",
        "[judge]\naddress=judge@judge.example\ncode=TEST\nkeeper=keeper@judge.example\n",
        more_config, NULL);
    g_free(scratch_write(judge->home, "judge.conf", config));
    collect(judge);
    return judge;
}

TestJudge *test_judge_copy(const TestJudge *judge)
{
    TestJudge *copy = test_judge_new(NULL);
    g_autofree char *contents = g_build_filename(judge->home, ".", NULL);
    int status = 1;
    g_spawn_sync(NULL, (char *[]){"cp", "-a", contents, copy->home, NULL}, NULL,
                 G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status, NULL);
    g_assert_cmpint(status, ==, 0);
    copy->now = judge->now;
    return copy;
}

void test_judge_free(TestJudge *judge)
{
    scratch_free(judge->home);
    g_ptr_array_unref(judge->memory);
    g_free(judge);
}

Run *test_try(TestJudge *judge, const char *input, const char *arguments)
{
    g_autofree char *now = date_format_iso(judge->now);
    return run_program(judge->home, now, input, arguments);
}

static const char *succeed(TestJudge *judge, const char *input, const char *arguments)
{
    g_autoptr(Run) run = test_try(judge, input, arguments);
    if (run->status != 0)
        g_error("judge %s exited with %d:\n%s", arguments, run->status, run->err);
    return keep_text(judge, g_steal_pointer(&run->out));
}

const char *test_run(TestJudge *judge, const char *arguments)
{
    const char *output = succeed(judge, NULL, arguments);
    collect(judge);
    return output;
}

const char *test_deliver(TestJudge *judge, const char *from, const char *whole_mail)
{
    succeed(judge, whole_mail, "filter");
    collect(judge);
    return test_sent_to(judge, from);
}

static const char *send_with(TestJudge *judge, const char *from, const char *headers,
                             const char *body)
{
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *mail =
        g_strdup_printf("From: %s\nTo: judge@judge.example\nMessage-ID: <%s@test.example>\n"
                        "Content-Type: text/plain; charset=utf-8\n%s\n%s\n",
                        from, id, headers, body);
    return test_deliver(judge, from, mail);
}

const char *test_mail(TestJudge *judge, const char *from, const char *body)
{
    return send_with(judge, from, "Subject: hello\n", body);
}

const char *test_reply(TestJudge *judge, const SentMail *to, const char *from, const char *body)
{
    g_autofree char *headers =
        g_strdup_printf("Subject: Re: %s\nIn-Reply-To: <%s>\n", to->subject, to->message_id);
    return send_with(judge, from, headers, body);
}

const char *test_player(TestJudge *judge, const char *address, const char *body)
{
    g_autofree char *text = g_strdup_printf("SIGNON %calpha secret\n%s", address[0], body);
    return test_mail(judge, address, text);
}

const char *test_master(TestJudge *judge, const char *body)
{
    g_autofree char *text = g_strconcat("SIGNON Malpha chief\n", body, NULL);
    return test_mail(judge, MASTER, text);
}

TestJudge *test_judge_forming(const char *settings)
{
    TestJudge *judge = test_judge_new(NULL);
    g_autofree char *text = g_strconcat("CREATE alpha chief\nSET TEXT\n", settings, NULL);
    assert_lacks(test_mail(judge, MASTER, text), "[Error Flag]");
    return judge;
}

TestJudge *test_judge_started(const char *settings)
{
    TestJudge *judge = test_judge_forming(settings);
    for (size_t i = 0; i < G_N_ELEMENTS(players); i++) {
        g_autofree char *text = g_strdup_printf("SIGNON ?alpha secret\nSET TEXT\nSET PREFERENCE %c",
                                                players[i].address[0]);
        assert_lacks(test_mail(judge, players[i].address, text), "[Error Flag]");
    }
    return judge;
}

void test_hold_all(TestJudge *judge, const char *but)
{
    for (size_t i = 0; i < G_N_ELEMENTS(players); i++)
        if (!strchr(but, g_ascii_toupper(players[i].address[0])))
            test_player(judge, players[i].address, players[i].holds);
}

char *test_reset_line(const SentMail *invitation, const char *password)
{
    const char *line = strstr(invitation->text, "RESET PASSWORD");
    g_assert_nonnull(line);
    return g_strdup_printf("%.*s%s", (int)(strstr(line, "newpassword") - line), line, password);
}

static void wait_until(TestJudge *judge, Time end)
{
    do {
        judge->now = MAX(judge->now, MIN(end, judge->now + LONGEST_GAP));
        succeed(judge, NULL, "tick");
    } while (judge->now < end);
    collect(judge);
}

void test_wait(TestJudge *judge, double hours)
{
    wait_until(judge, judge->now + (Time)(hours * HOUR));
}

void test_wait_until(TestJudge *judge, const char *iso_time)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(iso_time, NULL);
    wait_until(judge, g_date_time_to_unix(time));
}

const char *test_sent_to(TestJudge *judge, const char *address)
{
    GString *all = g_string_new(NULL);
    for (guint i = 0; i < judge->mails->len; i++) {
        const SentMail *mail = judge->mails->pdata[i];
        if (g_str_equal(mail->to, address))
            g_string_append_printf(all, "Subject: %s\n%s\n", mail->subject, mail->text);
    }
    return keep_text(judge, g_string_free(all, FALSE));
}

const SentMail *test_find(const TestJudge *judge, const char *address, const char *in_subject)
{
    for (guint i = 0; i < judge->mails->len; i++) {
        const SentMail *mail = judge->mails->pdata[i];
        if (g_str_equal(mail->to, address) && strstr(mail->subject, in_subject))
            return mail;
    }
    g_error("%s got no mail with \"%s\" in its subject", address, in_subject);
}

static const char *member_text(TestJudge *judge, JsonObject *object, const char *member)
{
    JsonNode *node = json_object_get_member(object, member);
    g_assert_nonnull(node);
    bool is_text = json_node_get_value_type(node) == G_TYPE_STRING;
    return keep_text(judge, is_text ? json_node_dup_string(node) : json_to_string(node, FALSE));
}

const char *test_status(TestJudge *judge, const char *member)
{
    g_autoptr(JsonNode) root = json_from_string(succeed(judge, NULL, "status alpha --json"), NULL);
    return member_text(judge, json_node_get_object(root), member);
}

const char *test_seat(TestJudge *judge, const char *power, const char *member)
{
    g_autoptr(JsonNode) root = json_from_string(test_status(judge, "seats"), NULL);
    JsonArray *seats = json_node_get_array(root);
    for (guint i = 0; i < json_array_get_length(seats); i++) {
        JsonObject *seat = json_array_get_object_element(seats, i);
        if (g_str_equal(member_text(judge, seat, "power"), power))
            return member_text(judge, seat, member);
    }
    g_error("there is no seat for %s", power);
}

const char *test_pending(TestJudge *judge)
{
    const char *pending = strstr(succeed(judge, NULL, "export alpha"), "\npending ");
    return pending ? strchr(pending + 1, '\n') + 1 : "";
}

static char *squeezed(const char *text)
{
    g_autoptr(GRegex) spaces = g_regex_new("\\s+", 0, 0, NULL);
    return g_regex_replace_literal(spaces, text, -1, 0, " ", 0, NULL);
}

void assert_words(const char *text, const char *part, const char *where)
{
    g_autofree char *all = squeezed(text);
    g_autofree char *wanted = squeezed(part);
    if (!strstr(all, wanted))
        assert_part(text, part, true, where);
}
