#include "judge/mail/outbound.h"

#include "judge/mail/mime.h"
#include "judge/mail/token.h"

enum { LONGEST_PHRASE = 200, LONGEST_VALUE = 900, MOST_REFERENCES = 20 };

static bool given(const char *text)
{
    return text && *text;
}

static GMimeObject *part_new(const char *type, const void *bytes, size_t size,
                             GMimeContentEncoding encoding)
{
    g_auto(GStrv) halves = g_strsplit(type, "/", 2);
    GMimePart *part = g_mime_part_new_with_type(halves[0], halves[1]);
    g_autoptr(GMimeStream) stream = g_mime_stream_mem_new_with_buffer(bytes, size);
    g_autoptr(GMimeDataWrapper) content =
        g_mime_data_wrapper_new_with_stream(stream, GMIME_CONTENT_ENCODING_DEFAULT);
    g_mime_part_set_content(part, content);
    g_mime_part_set_content_encoding(part, encoding);
    if (g_str_equal(halves[0], "text"))
        g_mime_object_set_content_type_parameter(GMIME_OBJECT(part), "charset", "utf-8");
    return GMIME_OBJECT(part);
}

static GMimeObject *text_part(const char *type, const char *text)
{
    g_autofree char *ended = g_strconcat(text, g_str_has_suffix(text, "\n") ? "" : "\n", NULL);
    return part_new(type, ended, strlen(ended), GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
}

static GMimeObject *file_part(const Attachment *file, const char *disposition)
{
    size_t size = 0;
    const void *bytes = g_bytes_get_data(file->content, &size);
    GMimeObject *part = part_new(file->type, bytes, size, GMIME_CONTENT_ENCODING_BASE64);
    g_autofree char *name = mime_one_line(file->name, LONGEST_PHRASE);
    g_mime_object_set_disposition(part, disposition);
    g_mime_part_set_filename(GMIME_PART(part), name);
    return part;
}

static GMimeObject *picture_part(const Outbound *mail)
{
    const char *name = given(mail->picture_name) ? mail->picture_name : "map.png";
    GMimeObject *part = file_part(&(Attachment){name, "image/png", mail->picture}, "inline");
    g_mime_object_set_content_id(part, OUTBOUND_PICTURE_ID);
    return part;
}

/* Takes both, and returns a multipart that ends with `part`: `whole` itself if it is that kind. */
static GMimeObject *join(const char *subtype, GMimeObject *whole, GMimeObject *part)
{
    if (!g_mime_content_type_is_type(g_mime_object_get_content_type(whole), "multipart", subtype)) {
        GMimeMultipart *wrapper = g_mime_multipart_new_with_subtype(subtype);
        g_mime_multipart_add(wrapper, whole);
        g_object_unref(whole);
        whole = GMIME_OBJECT(wrapper);
    }
    g_mime_multipart_add(GMIME_MULTIPART(whole), part);
    g_object_unref(part);
    return whole;
}

static GMimeObject *figure_part(GBytes *png, int number)
{
    g_autofree char *name = g_strdup_printf("map%d.png", number);
    g_autofree char *id = g_strdup_printf(OUTBOUND_FIGURE_ID, number);
    GMimeObject *part = file_part(&(Attachment){name, "image/png", png}, "inline");
    g_mime_object_set_content_id(part, id);
    return part;
}

static GMimeObject *html_part(const Outbound *mail)
{
    GMimeObject *html = text_part("text/html", mail->html);
    if (mail->picture)
        html = join("related", html, picture_part(mail));
    for (guint i = 0; mail->figures && i < mail->figures->len; i++)
        if (mail->figures->pdata[i])
            html = join("related", html, figure_part(mail->figures->pdata[i], (int)i + 1));
    if (GMIME_IS_MULTIPART(html))
        g_mime_object_set_content_type_parameter(html, "type", "text/html");
    return html;
}

static GMimeObject *body_of(const Outbound *mail)
{
    GMimeObject *body = text_part("text/plain", mail->text);
    if (given(mail->html))
        body = join("alternative", body, html_part(mail));
    else if (mail->picture)
        body = join("mixed", body, picture_part(mail));
    if (given(mail->calendar)) {
        g_autoptr(GBytes) content = g_bytes_new(mail->calendar, strlen(mail->calendar));
        Attachment file = {"deadline.ics", "text/calendar", content};
        body = join("mixed", body, file_part(&file, "attachment"));
    }
    for (size_t i = 0; i < mail->attachment_count; i++)
        body = join("mixed", body, file_part(&mail->attachments[i], "attachment"));
    return body;
}

static void set_address(GMimeMessage *message, GMimeAddressType type, const char *name,
                        const char *address)
{
    if (!given(address))
        return;
    g_autofree char *safe_name = given(name) ? mime_one_line(name, LONGEST_PHRASE) : NULL;
    g_autofree char *safe_address = mime_one_line(address, LONGEST_VALUE);
    g_mime_message_add_mailbox(message, type, safe_name, safe_address);
}

/* GMime would fold a long value onto a line of its own, or into encoded words, and mail programs
 * then miss it. */
static void set_unfolded(GMimeMessage *message, const char *name, const char *value)
{
    g_autofree char *raw = g_strdup_printf(" %s\n", value);
    GMimeHeaderList *headers = g_mime_object_get_header_list(GMIME_OBJECT(message));
    g_mime_header_list_set(headers, name, value, NULL);
    g_mime_header_set_raw_value(g_mime_header_list_get_header(headers, name), raw);
}

static void set_bracketed(GMimeMessage *message, const char *name, const char *value)
{
    if (!given(value))
        return;
    g_autofree char *line = mime_one_line(value, LONGEST_VALUE);
    g_autofree char *escaped =
        g_uri_escape_string(line, G_URI_RESERVED_CHARS_ALLOWED_IN_PATH "?%", FALSE);
    g_autofree char *bracketed = g_strdup_printf("<%s>", escaped);
    set_unfolded(message, name, bracketed);
}

static void set_ids(GMimeMessage *message, const char *name, const char *value, unsigned limit)
{
    g_autofree char *ids = mime_last_ids(value, limit);
    if (!ids)
        return;
    g_autoptr(GString) one_a_line = g_string_new(ids);
    g_string_replace(one_a_line, " ", "\n ", 0);
    set_unfolded(message, name, one_a_line->str);
}

static GMimeMessage *message_new(const Outbound *mail)
{
    mime_start();
    GMimeMessage *message = g_mime_message_new(FALSE);
    set_address(message, GMIME_ADDRESS_TYPE_FROM, mail->from_name, mail->from);
    set_address(message, GMIME_ADDRESS_TYPE_TO, NULL, mail->to);
    set_address(message, GMIME_ADDRESS_TYPE_REPLY_TO, NULL, mail->reply_to);
    if (given(mail->subject)) {
        g_autofree char *subject = mime_one_line(mail->subject, LONGEST_PHRASE);
        g_mime_message_set_subject(message, subject, "utf-8");
    }
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(mail->date);
    g_mime_message_set_date(message, date);
    set_ids(message, "Message-ID", mail->message_id, 1);
    set_ids(message, "In-Reply-To", mail->in_reply_to, 1);
    set_ids(message, "References", mail->references, MOST_REFERENCES);
    set_bracketed(message, "List-Id", mail->list_id);
    set_bracketed(message, "List-Unsubscribe", mail->list_unsubscribe);
    return message;
}

static GBytes *write_with_body(GMimeMessage *message, const Outbound *mail)
{
    GMimeObject *body = body_of(mail);
    g_mime_message_set_mime_part(message, body);
    g_object_unref(body);
    char *text = g_mime_object_to_string(GMIME_OBJECT(message), NULL);
    return g_bytes_new_take(text, strlen(text));
}

GBytes *outbound_compose(const Outbound *mail)
{
    g_autoptr(GMimeMessage) message = message_new(mail);
    g_mime_object_set_header(GMIME_OBJECT(message), "Auto-Submitted",
                             mail->is_answer ? "auto-replied" : "auto-generated", NULL);
    /* Exchange ignores Auto-Submitted. */
    g_mime_object_set_header(GMIME_OBJECT(message), "X-Auto-Response-Suppress", "OOF, AutoReply",
                             NULL);
    return write_with_body(message, mail);
}

GBytes *outbound_wrap_text(const char *from, const char *to, Time date, const char *text)
{
    g_autofree char *id = token_message_id(to, NULL);
    Outbound mail = {.from = from, .to = to, .date = date, .message_id = id, .text = text};
    g_autoptr(GMimeMessage) message = message_new(&mail);
    return write_with_body(message, &mail);
}
