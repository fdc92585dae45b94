/* A mail's way in: LMTP, MIME, HTML and quoted text. */
#include "judge/commands/reading/mask.h"
#include "judge/commands/reading/script.h"
#include "judge/mail/html.h"
#include "judge/transport/lmtp.h"
#include "tests/fuzz/target.h"
#include "tests/support/reading.h"

static void read_lines(const MailLines *lines)
{
    g_autofree char *reading = reading_of(lines);
    g_autofree char *text = script_whole_text(lines);
    g_autofree char *masked = mask_all_that_may_be_secret(text);
    assert_utf8(reading);
    assert_utf8(masked);
}

static void assert_fits_a_header(const char *text)
{
    g_assert_true(!text || (g_utf8_validate(text, -1, NULL) && !strpbrk(text, "\r\n")));
}

void fuzz_mime(Fixture *fixture G_GNUC_UNUSED, const Input *input)
{
    g_autoptr(Inbound) mail = read_mail(input->bytes, input->size);
    g_assert_true(mail->from || mail->from_machine);
    assert_fits_a_header(mail->from);
    assert_fits_a_header(mail->subject);
    assert_fits_a_header(mail->message_id);
    assert_fits_a_header(mail->references);
    read_lines(mail->lines);
    for (guint i = 0; i < mail->files->len; i++)
        read_lines(mail->files->pdata[i]);
}

void fuzz_html(Fixture *fixture G_GNUC_UNUSED, const Input *input)
{
    InboundProblem problem = INBOUND_READABLE;
    g_autofree char *text = html_to_text(input->text, &problem);
    g_assert_true(text ? g_utf8_validate(text, -1, NULL) : problem != INBOUND_READABLE);
}

void fuzz_quotes(Fixture *fixture G_GNUC_UNUSED, const Input *input)
{
    g_autoptr(MailLines) lines = mail_lines_new(input->text);
    read_lines(lines);
}

static bool note_arrival(const Arrival *arrival, void *transcript)
{
    g_string_append_printf(transcript, "%s %s\n", arrival->sender, arrival->recipient);
    g_string_append_len(transcript, arrival->bytes, (gssize)arrival->size);
    return arrival->size % 2;
}

static GString *converse(const Input *input, size_t piece)
{
    GString *transcript = g_string_new(NULL);
    g_autoptr(Lmtp) lmtp =
        lmtp_new("judge.example", (Receiver){note_arrival, transcript}, transcript);
    for (size_t at = 0; at < input->size; at += piece)
        if (!lmtp_feed(lmtp, input->bytes + at, MIN(piece, input->size - at), transcript))
            break;
    return transcript;
}

/* Where the network cuts the bytes must make no difference. */
void fuzz_lmtp(Fixture *fixture G_GNUC_UNUSED, const Input *input)
{
    g_autoptr(GString) whole = converse(input, input->size);
    g_autoptr(GString) in_pieces = converse(input, 3);
    g_assert_true(g_string_equal(whole, in_pieces));
}
