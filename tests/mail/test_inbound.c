#include "judge/base/limits.h"
#include "judge/mail/address.h"
#include "tests/support/reading.h"

#define FROM "From: italy@example.org\n"
#define HTML FROM "Content-Type: text/html\n\n"
#define TOKEN_A "0123456789abcdef0123456789abcdef"
#define TOKEN_B "ffffffffffffffff0000000000000000"

static Inbound *read_text(const char *text)
{
    return read_mail(text, strlen(text));
}

static void test_addresses(void)
{
    static const char *const cases[][2] = {
        {" Italy@Example.ORG ", "italy@example.org"},
        {"The King <o'k+1@example.org>", "o'k+1@example.org"},
        {"a@example.org<mailto:a@example.org>", "a@example.org"},
        {"a@bücher.example", "a@xn--bcher-kva.example"},
        {"\"O.K\"@example.org", "o.k@example.org"},
        {"JOSE\u0301@example.org", "jos\u00e9@example.org"},
        {"\"a b\"@example.org", NULL},
        {"\"-oQ\"@example.org", NULL},
        {"a\u202eb@example.org", NULL},
        {"-oQ@example.org", NULL},
        {"a@example.org\nBcc: b@example.org", NULL},
        {"a@example.org, b@example.org", NULL},
        {"<a@example.org> <b@example.org>", NULL},
        {"a..b@example.org", NULL},
        {"@example.org", NULL},
        {"a@", NULL},
        {"", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *address = address_normalize(cases[i][0]);
        g_assert_cmpstr(address, ==, cases[i][1]);
    }
}

static void test_headers(void)
{
    g_autoptr(Inbound) mail = read_text("From italy@example.org Mon Jan  4 09:12:00 2027\n"
                                        "FROM: \"Rome, King of\"\n <ITALY@example.org>\n"
                                        "Subject: =?utf-8?q?caf=C3=A9=0ABcc:_x?=\n"
                                        "Auto-Submitted: No (a person)\n"
                                        "Message-Id: (mine) <1@example.org>\n"
                                        "References: <a@x>\n\t<broken <b@x>\n\nLIST\n");
    g_assert_cmpstr(mail->from, ==, "italy@example.org");
    g_assert_cmpstr(mail->subject, ==, "café Bcc: x");
    g_assert_cmpstr(mail->message_id, ==, "<1@example.org>");
    g_assert_cmpstr(mail->references, ==, "<a@x> <b@x>");
    g_assert_null(mail->date);
    g_assert_false(mail->from_machine);
}

static void test_machines(void)
{
    static const char *const headers[] = {
        FROM "AUTO-SUBMITTED: auto-replied",
        FROM "Return-Path: < >",
        FROM "Return-Path: <mailer-daemon@example.org>",
        FROM "Precedence: Bulk",
        FROM "List-ID: <a.example.org>",
        FROM "X-Njudge: yes",
        FROM "Mailing-List: contact a@example.org",
        FROM "List-Subscribe: <mailto:a@example.org>",
        FROM "X-Apple-Unsubscribe: true\nPrecedence: bulk",
        FROM "Content-Type: multipart/alternative; boundary=b\n\n--b\n\nA\n--b\n"
             "Content-Type: text/vnd.google.email-reaction+json\n\n{}\n--b",
        FROM "\n[like] Anne Martin reacted to your message:\n____\nFrom: j@judge.example\nSent: "
             "4/1/27\nTo: a",
        FROM "Content-Type: Multipart/Report; boundary=b",
        "From MAILER-DAEMON Mon Jan  4 09:12:00 2027\n" FROM,
        "From: NoReply@example.org",
        "From: Judge+tag@judge.example",
        "From: <>",
        "Subject: no sender",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(headers); i++) {
        g_autofree char *text = g_strconcat(headers[i], "\n\nLIST\n", NULL);
        g_autoptr(Inbound) mail = read_text(text);
        g_assert_true(mail->from_machine);
        g_assert_cmpuint(mail->lines->count, ==, 0);
    }
}

static void test_envelope(void)
{
    Config config = {.address = "judge@judge.example"};
    g_autoptr(Inbound) mail =
        inbound_read(FROM, strlen(FROM), &config, "", "judge+" TOKEN_A "@judge.example");
    g_assert_true(mail->from_machine);
    g_assert_cmpstr(mail->token, ==, TOKEN_A);
}

static void test_tokens(void)
{
    static const char *const cases[][2] = {
        {FROM "To: J <JUDGE+" TOKEN_A "@judge.example>\nIn-Reply-To: <reply." TOKEN_B "@x>",
         TOKEN_A},
        {FROM "In-Reply-To: <reply." TOKEN_A ".1@x>\nReferences: <reply." TOKEN_B "@x>", TOKEN_A},
        {FROM "In-Reply-To: <1@x>\nReferences: <reply." TOKEN_A "@x> <reply." TOKEN_B "@x> <1@x>",
         TOKEN_B},
        {FROM "To: other+" TOKEN_A "@judge.example\nIn-Reply-To: <" TOKEN_B "@x>", NULL},
        {FROM "In-Reply-To: <reply." TOKEN_A "0@x>", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Inbound) mail = read_text(cases[i][0]);
        g_assert_cmpstr(mail->token, ==, cases[i][1]);
    }
}

static bool fails_dmarc(const char *first, const char *second)
{
    g_autofree char *text = g_strdup_printf(
        FROM "Authentication-Results: %s\nAuthentication-Results: %s\n\n", first, second);
    g_autoptr(Inbound) mail = read_text(text);
    return mail->dmarc_failed;
}

static void test_dmarc(void)
{
    g_assert_true(
        fails_dmarc("MX.judge.example 1;\n DMARC = Fail (p=none)", "mx.judge.example; dmarc=pass"));
    g_assert_true(
        fails_dmarc("other.example; dmarc=pass", "mx.judge.example; spf=pass; dmarc=fail"));
    g_assert_false(
        fails_dmarc("mx.judge.example; dmarc=pass (; dmarc=fail)", "mx.judge.example; dmarc=fail"));
    g_assert_false(fails_dmarc("mx.judge.example.org; dmarc=fail", "none"));
}

static void test_providers_verdicts(void)
{
#define RESULTS "Authentication-Results: "
    static const struct {
        const char *server, *headers;
        bool checked, failed;
    } cases[] = {
        {"messagingengine.com",
         RESULTS "phl-mx-03.messagingengine.com; arc=none\n" RESULTS
                 "phl-mx-03.messagingengine.com; dmarc=fail",
         true, true},
        {"messagingengine.com", RESULTS "notmessagingengine.com; dmarc=fail", false, false},
        {"outlook.com",
         RESULTS "spf=fail (sender IP is ::1)\n smtp.mailfrom=a.example;dmarc=fail action=none",
         true, true},
        {"mx.google.com", RESULTS "spf=fail; dmarc=fail", false, false},
        {"a.example",
         RESULTS "a.example; spf=pass\nReceived: by a.example\n" RESULTS "a.example; dmarc=fail",
         true, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Config config = {.address = "judge@judge.example",
                         .trusted_server = (char *)cases[i].server};
        g_autofree char *text = g_strconcat(FROM, cases[i].headers, "\n\n", NULL);
        g_autoptr(Inbound) mail = inbound_read(text, strlen(text), &config, NULL, NULL);
        g_assert_cmpint(mail->checked, ==, cases[i].checked);
        g_assert_cmpint(mail->dmarc_failed, ==, cases[i].failed);
    }
}

static void test_people_who_look_like_machines(void)
{
    g_autoptr(Inbound) button = read_text(
        FROM
        "Auto-Submitted: auto-replied\nX-Apple-Unsubscribe: true\nSubject: Unsubscribe lodi\n\n");
    g_assert_false(button->from_machine);
    g_assert_cmpstr(button->unsubscribe, ==, "lodi");
    g_autoptr(Inbound) press =
        read_text(FROM "\nSee how Austria reacted to your message:\nhe laughed.\n");
    g_assert_false(press->from_machine);
    g_assert_null(press->unsubscribe);
}

static void test_html(void)
{
    static const char *const cases[][2] = {
        {"a<div id=\"Signature\"><p>Anne</p></div>b", "a|b"},
        {"a<div class=\"protonmail_signature_block x\">Anne</div>", "a"},
        {"a<pre class=moz-signature>-- \nAnne</pre>A notice", "a"},
        {"<div class=gmail_signature>SIGNON Ilodi x<br>A ven H</div>", "SIGNON Ilodi x|A ven H"},
        {"a<div class=signatures>b</div>", "a|b"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat(HTML, cases[i][0], NULL);
        g_autoptr(Inbound) mail = read_text(text);
        g_autofree char *reading = reading_of(mail->lines);
        g_assert_cmpstr(reading, ==, cases[i][1]);
    }
}

static Inbound *read_report(const char *action, const char *status)
{
    g_autofree char *text = g_strdup_printf(
        "From: mailer-daemon@example.org\nContent-Type: multipart/report; boundary=b\n\n"
        "--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; example.org\n\n"
        "Final-Recipient: RFC822; <Italy@example.org>\nAction: %s\nStatus: %s\n"
        "--b\nContent-Type: text/rfc822-headers\n\nMessage-ID: <replaced@relay.example>\n"
        "References: <reply." TOKEN_A "@judge.example>\n--b--\n",
        action, status);
    return read_text(text);
}

static void test_bounces(void)
{
    g_autoptr(Inbound) failed = read_report("Failed", "5.1.1 (no such user)");
    g_assert_cmpstr(failed->bounce.recipient, ==, "italy@example.org");
    g_assert_cmpstr(failed->bounce.status, ==, "5.1.1");
    g_assert_cmpstr(failed->bounce.token, ==, TOKEN_A);
    g_autoptr(Inbound) delayed = read_report("delayed", "5.1.1");
    g_assert_null(delayed->bounce.recipient);
    g_autoptr(Inbound) expired = read_report("failed", "4.4.7");
    g_assert_cmpstr(expired->bounce.status, ==, "4.4.7");
}

static void test_plain_bounces(void)
{
#define DAEMON "From: MAILER-DAEMON@example.org\n"
#define RETURNED "\n--- A copy follows.\n\nMessage-ID: <reply." TOKEN_A ".1@judge.example>\n"
    static const char *const cases[][2] = {
        {DAEMON "X-Failed-Recipients: Italy@example.org\n\nIt failed.\n" RETURNED,
         "italy@example.org"},
        {DAEMON "\r\nIt failed.\r\n\r\n<italy@example.org>:\r\nNo mailbox.\r\n" RETURNED,
         "italy@example.org"},
        {DAEMON "\nIt is delayed.\n" RETURNED "<italy@example.org>:\n", NULL},
        {FROM "Auto-Submitted: auto-replied\n\n<italy@example.org>:\n" RETURNED, NULL},
        {DAEMON "Content-Type: multipart/report; boundary=b\n\n--b\n\n<italy@example.org>:\n--b\n"
                "Content-Type: message/delivery-status\n\nAction: delayed\n--b\n" RETURNED,
         NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Inbound) mail = read_text(cases[i][0]);
        g_assert_cmpstr(mail->bounce.recipient, ==, cases[i][1]);
        g_assert_cmpstr(mail->bounce.token, ==, cases[i][1] ? TOKEN_A : NULL);
    }
}

static void test_bounce_from_a_forwarding_address(void)
{
    g_autoptr(Inbound) mail =
        read_report("failed\nOriginal-Recipient: rfc822;rome@example.org", "5.1.1");
    g_assert_cmpstr(mail->bounce.recipient, ==, "rome@example.org");
}

/* Each "#" in `piece` becomes its number. */
static void assert_problem(const char *start, const char *piece, int count, InboundProblem wanted)
{
    g_autoptr(GString) text = g_string_new(start);
    g_auto(GStrv) around = g_strsplit(piece, "#", -1);
    for (int i = 0; i < count; i++) {
        char number[16];
        g_snprintf(number, sizeof number, "%d", i);
        g_autofree char *numbered = g_strjoinv(number, around);
        g_string_append(text, numbered);
    }
    g_string_append(text, FROM);
    g_autoptr(Inbound) mail = read_mail(text->str, text->len);
    g_assert_cmpint(mail->problem, ==, wanted);
    g_assert_cmpstr(mail->from, ==, "italy@example.org");
    g_assert_true((mail->lines->count == 0) == (wanted != INBOUND_READABLE));
}

static void test_limits(void)
{
    const char *mixed = FROM "Content-Type: multipart/mixed; boundary=b\n\n";
    const char *nested = "Content-Type: multipart/mixed; boundary=b#\n\n--b#\n";
    g_autofree char *megabyte = g_strnfill(1 << 20, 'x');
    assert_problem(FROM "\n", megabyte, LIMIT_MAIL_BYTES >> 20, INBOUND_TOO_BIG);
    assert_problem(FROM "\n", megabyte, LIMIT_TEXT_BYTES >> 20, INBOUND_TOO_MUCH_TEXT);
    assert_problem("", "Received: #\n", LIMIT_HEADER_BYTES / 10, INBOUND_TOO_BIG);
    assert_problem(mixed, "--b\n\n", LIMIT_MIME_PARTS, INBOUND_READABLE);
    assert_problem(mixed, "--b\n\n", LIMIT_MIME_PARTS + 1, INBOUND_TOO_MANY_PARTS);
    assert_problem(FROM, nested, LIMIT_MIME_DEPTH + 1, INBOUND_TOO_DEEP);
    assert_problem(HTML, "<div>", LIMIT_HTML_DEPTH, INBOUND_TOO_DEEP);
    assert_problem(HTML, "x<wbr>", 2 * LIMIT_HTML_DEPTH, INBOUND_READABLE);
    /* This one overflows the stack of GMime's parser. */
    assert_problem(FROM "Content-Type: multipart/mixed; "
                        "boundary=b\n\n--b\n\nLIST\n--b\nContent-Type: message/rfc822\n\nTo: ",
                   "a:", 100000, INBOUND_READABLE);
    assert_problem(HTML "<a", " a#", 20000, INBOUND_TOO_DEEP);
}

static void test_unreadable(void)
{
    assert_problem(FROM "Content-Type: image/png\n\n", "", 0, INBOUND_NO_TEXT);
    assert_problem(FROM "Content-Type: application/pkcs7-mime\n\n", "", 0, INBOUND_ENCRYPTED);
    assert_problem(FROM "\n-----BEGIN PGP MESSAGE-----\n", "", 0, INBOUND_ENCRYPTED);
}

static void test_text_file(void)
{
    g_autoptr(Inbound) mail =
        read_text(FROM "Content-Type: multipart/mixed; boundary=b\n\n--b\n\nSee the file\n--b\n"
                       "Content-Type: application/octet-stream; name*=utf-8''%C3%A9t%C3%A9.TXT\n"
                       "Content-Transfer-Encoding: BASE64\n\n//5MAEkAUwBUAA==\n--b--\n");
    g_autofree char *body = reading_of(mail->lines);
    g_autofree char *file = reading_of(mail->files->pdata[0]);
    g_assert_cmpstr(body, ==, "See the file");
    g_assert_cmpstr(file, ==, "LIST");
}

/* The HTML parser is fed 4,000 bytes at a time. */
static void test_html_reads_alike_at_any_offset(void)
{
    for (gsize padding = 3850; padding < 4050; padding++) {
        g_autofree char *spaces = g_strnfill(padding, ' ');
        g_autofree char *text =
            g_strconcat(HTML "<div>", spaces, "<style>p {}</style><!-- x -->Liège &amp; 東京<br>",
                        "<blockquote type=\"cite\">old</blockquote>new</div>", NULL);
        g_autoptr(Inbound) mail = read_text(text);
        g_autofree char *reading = reading_of(mail->lines);
        g_assert_cmpstr(reading, ==, "Liège & 東京|new");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/inbound/addresses", test_addresses);
    g_test_add_func("/inbound/headers", test_headers);
    g_test_add_func("/inbound/machines", test_machines);
    g_test_add_func("/inbound/envelope", test_envelope);
    g_test_add_func("/inbound/tokens", test_tokens);
    g_test_add_func("/inbound/dmarc", test_dmarc);
    g_test_add_func("/inbound/bounces", test_bounces);
    g_test_add_func("/inbound/plain-bounces", test_plain_bounces);
    g_test_add_func("/inbound/forwarded-bounce", test_bounce_from_a_forwarding_address);
    g_test_add_func("/inbound/limits", test_limits);
    g_test_add_func("/inbound/unreadable", test_unreadable);
    g_test_add_func("/inbound/text-file", test_text_file);
    g_test_add_func("/inbound/html-offsets", test_html_reads_alike_at_any_offset);
    g_test_add_func("/inbound/providers-verdicts", test_providers_verdicts);
    g_test_add_func("/inbound/people", test_people_who_look_like_machines);
    g_test_add_func("/inbound/html", test_html);
    return g_test_run();
}
