/* A mail, or one of its parts: headers and a body that is still encoded.
 *
 * GMime decodes the headers and bodies. Its parser is not used: it reads the headers of every part
 * and forwarded mail before a limit can apply, and 200 KB of them can overflow its stack. So parts
 * are split here, one level at a time, on demand. */
#pragma once
#include <stdbool.h>

#include "judge/mail/mime.h"

/* Borrowed bytes. */
typedef struct {
    const char *start;
    const char *end;
} Span;

typedef struct {
    char *name;
    char *value; /* unfolded, not decoded */
} Field;

typedef struct {
    GArray *fields;
    bool too_big; /* the headers passed LIMIT_HEADER_BYTES; of the rest, only From was kept */
    GMimeContentType *type;
    Span body;
} Entity;

Span span_of(const GString *bytes);
size_t span_size(Span span);

/* Takes one line from the front of `text`, and returns it without its LF or CRLF. */
Span span_take_line(Span *text);

/* Never NULL. The bytes must outlive it. */
Entity *entity_new(Span bytes);
void entity_free(Entity *entity);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Entity, entity_free)

/* The value of the topmost header of that name, or NULL. */
const char *entity_header(const Entity *entity, const char *name);

/* A header's first word in lower case, or "". */
char *entity_keyword(const Entity *entity, const char *name);

/* `subtype` may be "*". */
bool entity_is(const Entity *entity, const char *type, const char *subtype);

/* Whether a parameter of the Content-Type has that value, in any case. */
bool entity_has_parameter(const Entity *entity, const char *name, const char *value);

/* The name of the file that it holds, or NULL. */
char *entity_filename(const Entity *entity);

/* The Spans of a multipart's parts: at most `limit` and one more. */
GArray *entity_parts(const Entity *entity, unsigned limit);

/* The body without its transfer encoding, or NULL if that is over `limit` bytes. */
GString *entity_content(const Entity *entity, size_t limit);
