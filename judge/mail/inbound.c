#include "judge/mail/inbound.h"

#include "judge/base/limits.h"
#include "judge/mail/address.h"
#include "judge/mail/body.h"
#include "judge/mail/bounce.h"
#include "judge/mail/origin.h"
#include "judge/mail/token.h"

enum { LONGEST_PHRASE = 200, LONGEST_ENCODED_PHRASE = 4000, REFERENCES_KEPT = 10 };

static bool skip_prefix(Span *bytes, const char *prefix)
{
    size_t size = strlen(prefix);
    if (span_size(*bytes) < size || memcmp(bytes->start, prefix, size) != 0)
        return false;
    bytes->start += size;
    return true;
}

/* Takes the "From sender date" line that a mail server may put first, and returns the sender. */
static char *take_mbox_line(Span *bytes)
{
    Span rest = *bytes;
    if (!skip_prefix(&rest, "From ") || skip_prefix(&rest, ":"))
        return NULL;
    Span line = span_take_line(&rest);
    *bytes = rest;
    char *sender = g_strndup(line.start, MIN(span_size(line), LONGEST_PHRASE));
    sender[strcspn(sender, " ")] = '\0';
    return sender;
}

static char *decoded_header(const Entity *message, const char *name)
{
    const char *value = entity_header(message, name);
    g_autofree char *bounded = g_strndup(value ? value : "", LONGEST_ENCODED_PHRASE);
    g_autofree char *decoded = g_mime_utils_header_decode_text(NULL, bounded);
    return mime_one_line(decoded, LONGEST_PHRASE);
}

static char *reply_token(const Entity *message, const char *judge, const char *envelope_recipient)
{
    static const char *const recipients[] = {"X-Original-To", "Delivered-To", "To", "Cc"};
    char *token = token_from_addresses(judge, envelope_recipient);
    for (size_t i = 0; i < G_N_ELEMENTS(recipients) && !token; i++)
        token = token_from_addresses(judge, entity_header(message, recipients[i]));
    if (!token)
        token = token_from_ids(entity_header(message, "In-Reply-To"));
    return token ? token : token_from_ids(entity_header(message, "References"));
}

static char *game_to_leave(const char *subject)
{
    g_auto(GStrv) words = g_strsplit(subject, " ", 3);
    bool asks = g_strv_length(words) == 2 && g_ascii_strcasecmp(words[0], "unsubscribe") == 0;
    return asks ? g_strdup(words[1]) : NULL;
}

static void read_headers(Inbound *mail, const Entity *message, const Config *config)
{
    mail->from = origin_address(message);
    mail->subject = decoded_header(message, "Subject");
    mail->message_id = mime_last_ids(entity_header(message, "Message-ID"), 1);
    mail->date = entity_header(message, "Date") ? decoded_header(message, "Date") : NULL;
    mail->references = mime_last_ids(entity_header(message, "References"), REFERENCES_KEPT);
    mail->unsubscribe = game_to_leave(mail->subject);
    Verdict verdict = origin_verdict(message, config->trusted_server);
    mail->checked = verdict != VERDICT_UNCHECKED;
    mail->dmarc_failed = verdict == VERDICT_FORGED;
    mail->from_machine = !mail->from || address_is_robot(mail->from) ||
                         address_is_judge(mail->from, config->address) ||
                         origin_is_machine(message);
}

Inbound *inbound_read(const char *bytes, size_t size, const Config *config,
                      const char *envelope_sender, const char *envelope_recipient)
{
    const char *start = size > 0 ? bytes : "";
    Span rest = {start, start + size};
    skip_prefix(&rest, "\xef\xbb\xbf");
    g_autofree char *mbox_sender = take_mbox_line(&rest);
    g_autoptr(Entity) message = entity_new(rest);

    Inbound *mail = g_new0(Inbound, 1);
    mail->files = g_ptr_array_new_with_free_func((GDestroyNotify)mail_lines_free);
    read_headers(mail, message, config);
    mail->token = reply_token(message, config->address, envelope_recipient);
    mail->from_machine |=
        origin_is_null_sender(envelope_sender) || origin_is_null_sender(mbox_sender);
    if (size > LIMIT_MAIL_BYTES)
        mail->problem = INBOUND_TOO_BIG;
    else if (mail->from_machine)
        bounce_read(message, &mail->bounce);
    else
        body_read(message, mail);
    if (!mail->lines)
        mail->lines = mail_lines_new("");
    return mail;
}

void inbound_free(Inbound *mail)
{
    g_free(mail->from);
    g_free(mail->subject);
    g_free(mail->message_id);
    g_free(mail->date);
    g_free(mail->references);
    g_free(mail->token);
    g_free(mail->unsubscribe);
    g_clear_pointer(&mail->lines, mail_lines_free);
    g_ptr_array_unref(mail->files);
    bounce_clear(&mail->bounce);
    g_free(mail);
}
