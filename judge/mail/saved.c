#include "judge/mail/saved.h"

#include "judge/base/decode.h"
#include "judge/base/limits.h"
#include "judge/mail/html.h"
#include "judge/mail/plain.h"

enum { LONGEST_HEADER = 1000 };

typedef struct {
    GArray *mails;
    GHashTable *seen;    /* a digest of each text with its Message-ID */
    const char *counted; /* `lines` line ends come before this byte */
    int lines;
} Reader;

static void saved_mail_clear(void *data)
{
    SavedMail *mail = data;
    g_free(mail->subject);
    g_free(mail->text);
}

static char *bounded_header(const Entity *message, const char *name)
{
    const char *value = entity_header(message, name);
    return g_strndup(value ? value : "", LONGEST_HEADER);
}

static gint64 date_of(const Entity *message)
{
    g_autofree char *header = bounded_header(message, "Date");
    g_autoptr(GDateTime) date = g_mime_utils_header_decode_date(header);
    return date ? g_date_time_to_unix(date) : 0;
}

static char *subject_of(const Entity *message)
{
    g_autofree char *header = bounded_header(message, "Subject");
    g_autofree char *decoded = g_mime_utils_header_decode_text(NULL, header);
    return mime_one_line(decoded, LONGEST_HEADER);
}

static char *text_of(const Entity *part)
{
    g_autoptr(GString) content = entity_content(part, LIMIT_FILE_BYTES);
    if (!content)
        return NULL;
    g_autofree char *text = decode_text(content->str, content->len,
                                        g_mime_content_type_get_parameter(part->type, "charset"));
    InboundProblem problem = INBOUND_READABLE;
    if (entity_is(part, "text", "html"))
        return content->len <= LIMIT_TEXT_BYTES ? html_to_text(text, &problem) : NULL;
    if (entity_has_parameter(part, "format", "flowed"))
        return plain_unflow(text, entity_has_parameter(part, "delsp", "yes"));
    return g_steal_pointer(&text);
}

static bool is_a_copy(Reader *reader, const Entity *message, const char *text)
{
    const char *id = entity_header(message, "Message-ID");
    if (!id)
        return false;
    g_autofree char *both = g_strconcat(id, text, NULL);
    return !g_hash_table_add(reader->seen,
                             g_compute_checksum_for_string(G_CHECKSUM_SHA256, both, -1));
}

static void add_text(Reader *reader, const Entity *message, const Entity *part)
{
    g_autofree char *text = text_of(part);
    if (!text || is_a_copy(reader, message, text))
        return;
    for (; reader->counted < part->body.start; reader->counted++)
        reader->lines += *reader->counted == '\n';
    SavedMail mail = {subject_of(message), g_steal_pointer(&text), date_of(message), reader->lines};
    g_array_append_val(reader->mails, mail);
}

static void read_part(Reader *reader, const Entity *message, const Entity *part, int depth);

static void read_message(Reader *reader, Span bytes, int depth)
{
    g_autoptr(Entity) message = entity_new(bytes);
    read_part(reader, message, message, depth);
}

/* Of alternatives the plainest comes first. */
static void read_multipart(Reader *reader, const Entity *message, const Entity *whole, int depth)
{
    g_autoptr(GArray) parts = entity_parts(whole, LIMIT_MIME_PARTS);
    guint before = reader->mails->len;
    for (guint i = 0; i < parts->len; i++) {
        g_autoptr(Entity) part = entity_new(g_array_index(parts, Span, i));
        if (entity_is(whole, "multipart", "digest") && !entity_header(part, "Content-Type"))
            read_message(reader, part->body, depth + 1);
        else
            read_part(reader, message, part, depth + 1);
        bool is_plain = entity_is(part, "text", "plain") && span_size(part->body) > 2;
        if (entity_is(whole, "multipart", "alternative") &&
            (is_plain || (i > 0 && reader->mails->len > before)))
            return;
    }
}

static void read_part(Reader *reader, const Entity *message, const Entity *part, int depth)
{
    if (depth > LIMIT_MIME_DEPTH)
        return;
    if (entity_is(part, "multipart", "*"))
        read_multipart(reader, message, part, depth);
    else if (entity_is(part, "message", "rfc822"))
        read_message(reader, part->body, depth + 1);
    else if (entity_is(part, "text", "plain") || entity_is(part, "text", "html"))
        add_text(reader, message, part);
}

/* An entry of a judge's HISTORY has only a Date and a Subject, and is not mail. */
static bool begins_with_headers(Span bytes)
{
    static const char *const names[] = {"From", "To", "Content-Type", "Content-Transfer-Encoding"};
    bytes.end = bytes.start + MIN(span_size(bytes), LIMIT_HEADER_BYTES);
    g_autoptr(Entity) entity = entity_new(bytes);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (entity_header(entity, names[i]))
            return true;
    return false;
}

/* Not every program escapes a body's "From ", so a header must follow. */
static bool parts_messages(Span line, Span rest)
{
    if (span_size(line) < 5 || memcmp(line.start, "From ", 5) != 0)
        return false;
    Span next = span_take_line(&rest);
    const char *at = next.start;
    while (at < next.end && (g_ascii_isalnum(*at) || *at == '-'))
        at++;
    return at > next.start && at < next.end && *at == ':';
}

static void read_mbox(Reader *reader, Span rest)
{
    const char *start = rest.start;
    while (rest.start < rest.end) {
        Span line = span_take_line(&rest);
        if (!parts_messages(line, rest))
            continue;
        if (line.start > start)
            read_message(reader, (Span){start, line.start}, 0);
        start = rest.start;
    }
    read_message(reader, (Span){start, rest.end}, 0);
}

GArray *saved_mail_read(Span bytes)
{
    Reader reader = {.counted = bytes.start};
    while (bytes.start < bytes.end && g_ascii_isspace(*bytes.start))
        bytes.start++;
    Span rest = bytes;
    Span first = span_take_line(&rest);
    if (!parts_messages(first, rest) && !begins_with_headers(bytes))
        return NULL;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    reader.seen = seen;
    reader.mails = g_array_new(FALSE, FALSE, sizeof(SavedMail));
    g_array_set_clear_func(reader.mails, saved_mail_clear);
    read_mbox(&reader, bytes);
    return reader.mails;
}
