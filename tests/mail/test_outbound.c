#include "judge/mail/calendar.h"
#include "judge/mail/mime.h"
#include "judge/mail/outbound.h"
#include "judge/mail/token.h"
#include "tests/support/program.h"
#include "tests/support/reading.h"

#define JUDGE "judge@judge.example"
#define TOKEN "0123456789abcdef0123456789abcdef"

enum { NOON = 1799064000 };

static Outbound plain_mail(void)
{
    return (Outbound){.from = JUDGE,
                      .to = "italy@example.org",
                      .date = NOON,
                      .message_id = "<1@x>",
                      .text = "Hi"};
}

static char *text_of(GBytes *taken)
{
    g_autoptr(GBytes) bytes = taken;
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static GMimeMessage *parse(const char *text)
{
    g_autoptr(GMimeStream) stream = g_mime_stream_mem_new_with_buffer(text, strlen(text));
    GMimeParser *parser = g_mime_parser_new_with_stream(stream);
    GMimeMessage *message = g_mime_parser_construct_message(parser, NULL);
    g_object_unref(parser);
    return message;
}

static void add_outline(GString *outline, GMimeObject *part)
{
    g_string_append(outline, g_mime_content_type_get_media_subtype(part->content_type));
    if (!GMIME_IS_MULTIPART(part))
        return;
    for (int i = 0; i < g_mime_multipart_get_count(GMIME_MULTIPART(part)); i++) {
        g_string_append_c(outline, i == 0 ? '[' : ' ');
        add_outline(outline, g_mime_multipart_get_part(GMIME_MULTIPART(part), i));
    }
    g_string_append_c(outline, ']');
}

static void assert_outline(const Outbound *mail, const char *wanted)
{
    g_autofree char *text = text_of(outbound_compose(mail));
    g_autoptr(GMimeMessage) message = parse(text);
    g_autoptr(GString) outline = g_string_new(NULL);
    add_outline(outline, g_mime_message_get_mime_part(message));
    g_assert_cmpstr(outline->str, ==, wanted);
}

static void test_structure(void)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static("\x89PNG\0", 5);
    Outbound mail = plain_mail();
    assert_outline(&mail, "plain");
    mail.picture = bytes;
    assert_outline(&mail, "mixed[plain png]");
    mail.html = "<p>Hi";
    assert_outline(&mail, "alternative[plain related[html png]]");
    mail.calendar = "BEGIN:VCALENDAR\r\n";
    mail.attachments = &(Attachment){"lodi.zip", "application/zip", bytes};
    mail.attachment_count = 1;
    assert_outline(&mail, "mixed[alternative[plain related[html png]] calendar zip]");
}

static void test_headers(void)
{
    Outbound mail = plain_mail();
    mail.is_answer = true;
    mail.message_id = "<" TOKEN TOKEN TOKEN "@x>";
    mail.references = "<1@x> <2@x>";
    mail.subject = "Hi\r\nBcc: victim@example.org";
    mail.in_reply_to = "<2@x>\nBcc: victim@example.org";
    mail.list_id = "lodi.judge.example";
    mail.list_unsubscribe =
        "mailto:" JUDGE "?subject=Leave&body=OBSERVE%20averylongnameofagame%0D%0ARESIGN";
    g_autofree char *text = text_of(outbound_compose(&mail));
    assert_has(text, "Auto-Submitted: auto-replied\n");
    assert_has(text, "Date: Mon, 04 Jan 2027 12:00:00 +0000\n");
    assert_has(text, "Message-ID: <" TOKEN);
    assert_has(text, "References: <1@x>\n <2@x>\n");
    assert_has(text, "In-Reply-To: <2@x>\n");
    assert_has(text, "List-Id: <lodi.judge.example>\n");
    assert_has(text, mail.list_unsubscribe);
    assert_lacks(text, "\nBcc");
}

static char *random_text(GRand *rand, int pieces)
{
    static const char *const choices[] = {"a",
                                          " ",
                                          "\n",
                                          "é",
                                          "東",
                                          "🤝",
                                          "=",
                                          ".",
                                          "From ",
                                          "\t",
                                          "=?utf-8?q?x?=",
                                          "0123456789012345678901234567890123"};
    GString *text = g_string_new("x");
    while (pieces-- > 0)
        g_string_append(text, choices[g_rand_int_range(rand, 0, G_N_ELEMENTS(choices))]);
    return g_string_free(g_string_append(text, "x\n"), FALSE);
}

static void test_any_text_survives(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(5);
    for (int round = 0; round < 200; round++) {
        g_autofree char *body = random_text(rand, round * 3);
        Outbound mail = plain_mail();
        mail.text = mail.subject = body;
        g_autofree char *text = text_of(outbound_compose(&mail));
        g_assert_true(g_str_is_ascii(text));
        g_assert_false(g_regex_match_simple("^.{999}", text, G_REGEX_MULTILINE, 0));
        g_autoptr(GMimeMessage) message = parse(text);
        g_autofree char *decoded =
            g_mime_text_part_get_text(GMIME_TEXT_PART(g_mime_message_get_mime_part(message)));
        g_assert_cmpstr(decoded, ==, body);
    }
}

static void test_wrapped_text_is_a_persons_mail(void)
{
    g_autofree char *text =
        text_of(outbound_wrap_text("a@example.org", JUDGE, NOON, "A ven → tri"));
    g_autoptr(Inbound) mail = read_mail(text, strlen(text));
    g_autofree char *reading = reading_of(mail->lines);
    g_assert_cmpstr(reading, ==, "A ven -> tri");
    g_assert_nonnull(mail->message_id);
}

static void test_tokens_are_found_again(void)
{
    g_autofree char *id = token_message_id(JUDGE, TOKEN);
    g_autofree char *other_id = token_message_id(JUDGE, TOKEN);
    g_autofree char *plain_id = token_message_id(JUDGE, NULL);
    g_autofree char *address = token_reply_address(JUDGE, TOKEN);
    g_autofree char *from_id = token_from_ids(id);
    g_autofree char *from_address = token_from_addresses(JUDGE, address);
    g_assert_cmpstr(id, !=, other_id);
    g_assert_cmpstr(from_id, ==, TOKEN);
    g_assert_cmpstr(from_address, ==, TOKEN);
    g_assert_null(token_from_ids(plain_id));
    g_assert_null(token_reply_address(TOKEN "@judge.example", TOKEN));
}

static void test_calendar(void)
{
    CalendarEvent event = {"lodi-1@x",
                           2,
                           NOON,
                           NOON + DAY,
                           "a;b,c\r\nEND:VEVENT",
                           "東京東京東京東京東京東京東京東京東京東京東京東京東京"};
    g_autofree char *text = calendar_text(&event);
    assert_has(text, "\r\nSEQUENCE:2\r\n");
    assert_has(text, "\r\nDTSTART:20270105T120000Z\r\n");
    assert_has(text, "\r\nSUMMARY:a\\;b\\,c\\nEND:VEVENT\r\n");
    g_assert_true(g_utf8_validate(text, -1, NULL));
    g_assert_false(g_regex_match_simple("[^\r\n]{76}", text, G_REGEX_RAW, 0));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/outbound/structure", test_structure);
    g_test_add_func("/outbound/headers", test_headers);
    g_test_add_func("/outbound/any-text", test_any_text_survives);
    g_test_add_func("/outbound/wrapped-text", test_wrapped_text_is_a_persons_mail);
    g_test_add_func("/outbound/tokens", test_tokens_are_found_again);
    g_test_add_func("/outbound/calendar", test_calendar);
    return g_test_run();
}
