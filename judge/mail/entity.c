#include "judge/mail/entity.h"

#include "judge/base/limits.h"

enum { LONGEST_CONTENT_HEADER = 4000, DECODING_STEP = 64 * 1024 };

Span span_of(const GString *bytes)
{
    return (Span){bytes->str, bytes->str + bytes->len};
}

size_t span_size(Span span)
{
    return (size_t)(span.end - span.start);
}

Span span_take_line(Span *text)
{
    const char *newline = memchr(text->start, '\n', span_size(*text));
    Span line = {text->start, newline ? newline : text->end};
    text->start = newline ? newline + 1 : text->end;
    while (line.end > line.start && line.end[-1] == '\r')
        line.end--;
    return line;
}

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

/* The colon that follows a header's name, or NULL if the line is no header. */
static const char *colon_of(Span line)
{
    const char *at = line.start;
    while (at < line.end && g_ascii_isgraph(*at) && *at != ':')
        at++;
    while (at > line.start && at < line.end && is_blank(*at))
        at++;
    return at > line.start && at < line.end && *at == ':' ? at : NULL;
}

static char *unfold(Span value)
{
    GString *text = g_string_new(NULL);
    for (const char *at = value.start; at < value.end && text->len < LIMIT_HEADER_BYTES; at++)
        if (*at != '\r' && *at != '\n' && *at != '\0')
            g_string_append_c(text, *at);
    return g_strstrip(g_string_free(text, FALSE));
}

static void add_field(Entity *entity, Span field)
{
    const char *colon = colon_of(field);
    if (!colon)
        return;
    Field added = {unfold((Span){field.start, colon}), unfold((Span){colon + 1, field.end})};
    g_array_append_val(entity->fields, added);
}

static bool is_from(Span field)
{
    return span_size(field) > 5 && g_ascii_strncasecmp(field.start, "From:", 5) == 0;
}

static void read_fields(Entity *entity, Span *text)
{
    const char *top = text->start;
    bool found_late_from = false;
    for (Span field = span_take_line(text); span_size(field) > 0; field = span_take_line(text)) {
        while (text->start < text->end && is_blank(*text->start))
            field.end = span_take_line(text).end;
        entity->too_big = field.end - top > LIMIT_HEADER_BYTES;
        if (entity->too_big && (found_late_from || !is_from(field)))
            continue;
        found_late_from = entity->too_big;
        add_field(entity, field);
    }
}

static void field_clear(void *field)
{
    g_free(((Field *)field)->name);
    g_free(((Field *)field)->value);
}

/* One that makes no sense means plain text (RFC 2045, 5.2). */
static GMimeContentType *type_of(const Entity *entity)
{
    const char *header = entity_header(entity, "Content-Type");
    if (!header || !strchr(header, '/'))
        return g_mime_content_type_new("text", "plain");
    g_autofree char *bounded = g_strndup(header, LONGEST_CONTENT_HEADER);
    return g_mime_content_type_parse(NULL, bounded);
}

Entity *entity_new(Span bytes)
{
    mime_start();
    Entity *entity = g_new0(Entity, 1);
    entity->fields = g_array_new(FALSE, FALSE, sizeof(Field));
    g_array_set_clear_func(entity->fields, field_clear);
    Span ahead = bytes;
    Span first = span_take_line(&ahead);
    if (span_size(first) == 0 || colon_of(first))
        read_fields(entity, &bytes);
    entity->body = bytes;
    entity->type = type_of(entity);
    return entity;
}

void entity_free(Entity *entity)
{
    g_array_unref(entity->fields);
    g_object_unref(entity->type);
    g_free(entity);
}

const char *entity_header(const Entity *entity, const char *name)
{
    for (unsigned i = 0; i < entity->fields->len; i++) {
        const Field *field = &g_array_index(entity->fields, Field, i);
        if (g_ascii_strcasecmp(field->name, name) == 0)
            return field->value;
    }
    return NULL;
}

char *entity_keyword(const Entity *entity, const char *name)
{
    const char *value = entity_header(entity, name);
    return value ? g_ascii_strdown(value, (gssize)strcspn(value, " \t;(")) : g_strdup("");
}

bool entity_is(const Entity *entity, const char *type, const char *subtype)
{
    return g_mime_content_type_is_type(entity->type, type, subtype);
}

bool entity_has_parameter(const Entity *entity, const char *name, const char *value)
{
    const char *found = g_mime_content_type_get_parameter(entity->type, name);
    return found && g_ascii_strcasecmp(found, value) == 0;
}

char *entity_filename(const Entity *entity)
{
    const char *header = entity_header(entity, "Content-Disposition");
    g_autofree char *bounded = g_strndup(header ? header : "inline", LONGEST_CONTENT_HEADER);
    g_autoptr(GMimeContentDisposition) disposition =
        g_mime_content_disposition_parse(NULL, bounded);
    const char *name = g_mime_content_disposition_get_parameter(disposition, "filename");
    return g_strdup(name ? name : g_mime_content_type_get_parameter(entity->type, "name"));
}

typedef enum { NO_BOUNDARY, BOUNDARY, LAST_BOUNDARY } BoundaryKind;

static BoundaryKind boundary_kind(Span line, const char *boundary, size_t length)
{
    if (span_size(line) < length + 2 || memcmp(line.start, "--", 2) != 0 ||
        memcmp(line.start + 2, boundary, length) != 0)
        return NO_BOUNDARY;
    line.start += length + 2;
    while (line.end > line.start && is_blank(line.end[-1]))
        line.end--;
    if (span_size(line) == 2 && memcmp(line.start, "--", 2) == 0)
        return LAST_BOUNDARY;
    return span_size(line) == 0 ? BOUNDARY : NO_BOUNDARY;
}

/* Takes lines up to the next that begins with "--", and returns that one, or an empty one. */
static Span take_dashed_line(Span *text)
{
    const char *at = text->start;
    while (at + 1 < text->end && !(at[0] == '-' && at[1] == '-' && at[-1] == '\n'))
        at++;
    text->start = at + 1 < text->end ? at : text->end;
    return span_take_line(text);
}

/* The line end before a boundary belongs to the boundary. */
static void end_part(GArray *parts, const char *end)
{
    if (parts->len == 0)
        return;
    Span *part = &g_array_index(parts, Span, parts->len - 1);
    part->end = end;
    part->end -= part->end > part->start && part->end[-1] == '\n';
    part->end -= part->end > part->start && part->end[-1] == '\r';
}

GArray *entity_parts(const Entity *entity, unsigned limit)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(Span));
    const char *boundary = g_mime_content_type_get_parameter(entity->type, "boundary");
    size_t length = boundary ? strlen(boundary) : 0;
    Span rest = entity->body;
    while (boundary && rest.start < rest.end && parts->len <= limit) {
        Span line = take_dashed_line(&rest);
        BoundaryKind kind = boundary_kind(line, boundary, length);
        if (kind != NO_BOUNDARY)
            end_part(parts, line.start);
        if (kind == LAST_BOUNDARY)
            break;
        if (kind == BOUNDARY)
            g_array_append_val(parts, rest);
    }
    return parts;
}

static void decode_onto(GString *content, GMimeEncoding *decoder, Span bytes)
{
    size_t before = content->len;
    g_string_set_size(content, before + g_mime_encoding_outlen(decoder, span_size(bytes)));
    size_t added =
        g_mime_encoding_step(decoder, bytes.start, span_size(bytes), content->str + before);
    g_string_truncate(content, before + added);
}

GString *entity_content(const Entity *entity, size_t limit)
{
    g_autofree char *name = entity_keyword(entity, "Content-Transfer-Encoding");
    GMimeContentEncoding encoding = g_mime_content_encoding_from_string(name);
    if (encoding == GMIME_CONTENT_ENCODING_UUENCODE)
        encoding = GMIME_CONTENT_ENCODING_DEFAULT;
    GMimeEncoding decoder;
    g_mime_encoding_init_decode(&decoder, encoding);
    g_autoptr(GString) content = g_string_new(NULL);
    for (Span rest = entity->body; rest.start < rest.end && content->len <= limit;) {
        Span step = {rest.start, rest.start + MIN(span_size(rest), DECODING_STEP)};
        decode_onto(content, &decoder, step);
        rest.start = step.end;
    }
    return content->len <= limit ? g_steal_pointer(&content) : NULL;
}
