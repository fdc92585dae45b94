#include "judge/mail/body.h"

#include "judge/base/decode.h"
#include "judge/base/limits.h"
#include "judge/mail/html.h"
#include "judge/mail/plain.h"
#include "judge/mail/shape.h"
#include "judge/mail/smime.h"
#include "judge/mail/wording.h"

typedef struct {
    GString *text;
    GPtrArray *files;
    size_t bytes_left;
    size_t file_bytes_left;
    unsigned parts_left;
    bool found_text;
    bool found_encrypted;
    bool found_reaction;
    bool opened_smime;
    InboundProblem problem;
} Walk;

static void read_entity(Walk *walk, const Entity *entity, int depth);

static char *decode(const Entity *part, const GString *content)
{
    return decode_text(content->str, content->len,
                       g_mime_content_type_get_parameter(part->type, "charset"));
}

static char *as_written(const Entity *part, const char *text, InboundProblem *problem)
{
    if (entity_is(part, "text", "html"))
        return html_to_text(text, problem);
    if (entity_has_parameter(part, "format", "flowed"))
        return plain_unflow(text, entity_has_parameter(part, "delsp", "yes"));
    return g_strdup(text);
}

static void read_inline_text(Walk *walk, const Entity *part)
{
    g_autoptr(GString) content = entity_content(part, walk->bytes_left);
    if (!content) {
        walk->problem = INBOUND_TOO_MUCH_TEXT;
        return;
    }
    g_autofree char *decoded = decode(part, content);
    g_autofree char *written = as_written(part, decoded, &walk->problem);
    if (!written)
        return;
    walk->bytes_left -= MIN(walk->bytes_left, MAX(content->len, strlen(written)));
    if (plain_is_encrypted(written)) {
        walk->found_encrypted = true;
        return;
    }
    g_autofree char *text = plain_unsign(written);
    g_string_append(walk->text, text);
    walk->found_text = true;
}

static void read_text_file(Walk *walk, const Entity *part)
{
    g_autoptr(GString) content =
        walk->files->len < LIMIT_TEXT_FILES ? entity_content(part, walk->file_bytes_left) : NULL;
    if (!content)
        return;
    walk->file_bytes_left -= content->len;
    g_autofree char *decoded = decode(part, content);
    g_autofree char *text = plain_unsign(decoded);
    g_ptr_array_add(walk->files, mail_lines_new(text));
}

static bool is_text_file(const Entity *part)
{
    g_autofree char *name = entity_filename(part);
    size_t length = name ? strlen(name) : 0;
    return length >= 4 && g_ascii_strcasecmp(name + length - 4, ".txt") == 0;
}

static bool is_inline_text(const Entity *part)
{
    g_autofree char *disposition = entity_keyword(part, "Content-Disposition");
    return !g_str_equal(disposition, "attachment") &&
           (entity_is(part, "text", "plain") || entity_is(part, "text", "html"));
}

static bool is_smime(const Entity *part)
{
    return entity_is(part, "application", "pkcs7-mime") ||
           entity_is(part, "application", "x-pkcs7-mime");
}

/* Only one is opened, because each may hold a copy of nearly the whole mail. */
static void read_smime(Walk *walk, const Entity *part, int depth)
{
    g_autoptr(GString) bytes = walk->opened_smime ? NULL : entity_content(part, LIMIT_MAIL_BYTES);
    g_autoptr(GString) content = bytes ? smime_signed_content(bytes) : NULL;
    walk->opened_smime = true;
    if (!content) {
        walk->found_encrypted = true;
        return;
    }
    g_autoptr(Entity) inside = entity_new(span_of(content));
    read_entity(walk, inside, depth + 1);
}

static void read_part(Walk *walk, const GArray *parts, unsigned index, int depth)
{
    if (walk->problem)
        return;
    g_autoptr(Entity) part = entity_new(g_array_index(parts, Span, index));
    read_entity(walk, part, depth + 1);
}

static bool is_reaction(const Entity *part)
{
    return entity_is(part, "text", "vnd.google.email-reaction+json");
}

static void read_last_alternative(Walk *walk, const GArray *parts, int depth)
{
    for (unsigned i = 0; i < parts->len; i++) {
        g_autoptr(Entity) part = entity_new(g_array_index(parts, Span, i));
        walk->found_reaction |= is_reaction(part);
    }
    size_t before = walk->text->len;
    for (unsigned i = parts->len; i-- > 0;) {
        read_part(walk, parts, i, depth);
        if (!shape_is_blank(walk->text->str + before))
            return;
        g_string_truncate(walk->text, before);
    }
}

static void read_multipart(Walk *walk, const Entity *entity, int depth)
{
    g_autoptr(GArray) parts = entity_parts(entity, walk->parts_left);
    if (parts->len > walk->parts_left) {
        walk->problem = INBOUND_TOO_MANY_PARTS;
        return;
    }
    walk->parts_left -= parts->len;
    if (entity_is(entity, "multipart", "alternative")) {
        read_last_alternative(walk, parts, depth);
        return;
    }
    bool only_first =
        entity_is(entity, "multipart", "related") || entity_is(entity, "multipart", "signed");
    for (unsigned i = 0; i < (only_first ? MIN(parts->len, 1) : parts->len); i++)
        read_part(walk, parts, i, depth);
}

static void read_entity(Walk *walk, const Entity *entity, int depth)
{
    if (entity->too_big)
        walk->problem = INBOUND_TOO_BIG;
    else if (depth > LIMIT_MIME_DEPTH)
        walk->problem = INBOUND_TOO_DEEP;
    else if (entity_is(entity, "multipart", "encrypted"))
        walk->found_encrypted = true;
    else if (is_reaction(entity))
        walk->found_reaction = true;
    else if (is_smime(entity))
        read_smime(walk, entity, depth);
    else if (entity_is(entity, "multipart", "digest") || entity_is(entity, "message", "*"))
        return; /* forwarded mail */
    else if (entity_is(entity, "multipart", "*"))
        read_multipart(walk, entity, depth);
    else if (is_text_file(entity))
        read_text_file(walk, entity);
    else if (is_inline_text(entity))
        read_inline_text(walk, entity);
}

static InboundProblem problem_of(const Walk *walk)
{
    if (walk->problem || walk->files->len > 0)
        return walk->problem;
    if (walk->found_encrypted && shape_is_blank(walk->text->str))
        return INBOUND_ENCRYPTED;
    return walk->found_text ? INBOUND_READABLE : INBOUND_NO_TEXT;
}

/* Outlook's reaction is a picture and "Anne reacted to your message:", above the quoted mail. */
static bool says_only_reacted(const MailLines *lines)
{
    bool found = false;
    for (size_t i = 0; i < lines->count; i++) {
        const char *text = shape_skip_blanks(lines->line[i].text);
        if (!mail_line_is_written(&lines->line[i]))
            continue;
        if (!found && wording_says_reacted(text))
            found = true;
        else if (*text != '[' && g_unichar_isalnum(g_utf8_get_char(text)))
            return false;
    }
    return found;
}

void body_read(const Entity *message, Inbound *mail)
{
    g_autoptr(GString) text = g_string_new(NULL);
    Walk walk = {.text = text,
                 .files = mail->files,
                 .bytes_left = LIMIT_TEXT_BYTES,
                 .file_bytes_left = LIMIT_TEXT_BYTES,
                 .parts_left = LIMIT_MIME_PARTS};
    read_entity(&walk, message, 0);
    mail->problem = problem_of(&walk);
    g_autoptr(MailLines) lines = mail_lines_new(mail->problem ? "" : text->str);
    mail->from_machine = walk.found_reaction || says_only_reacted(lines);
    if (mail->problem || mail->from_machine)
        g_ptr_array_set_size(mail->files, 0);
    else
        mail->lines = g_steal_pointer(&lines);
}
