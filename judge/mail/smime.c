#include "judge/mail/smime.h"

#include <stdint.h>

#include "judge/mail/entity.h"

/* BER, from X.690. */
enum {
    INTEGER = 0x02,
    OCTETS = 0x04,
    IDENTIFIER = 0x06,
    CONSTRUCTED = 0x20,
    SEQUENCE = 0x30,
    SET = 0x31,
    CONTENT = 0xa0,
    LONG_FORM = 0x80,
    MOST_LENGTH_BYTES = 4,
};

/* Takes the next value's tag and length, if it has that tag. An indefinite length is 0. */
static bool take_heading(Span *rest, unsigned tag, size_t *length)
{
    const uint8_t *at = (const uint8_t *)rest->start;
    if (span_size(*rest) < 2 || at[0] != tag)
        return false;
    size_t length_bytes = at[1] & LONG_FORM ? at[1] - (size_t)LONG_FORM : 0;
    if (length_bytes > MOST_LENGTH_BYTES || span_size(*rest) < 2 + length_bytes)
        return false;
    *length = at[1] & LONG_FORM ? 0 : at[1];
    for (size_t i = 0; i < length_bytes; i++)
        *length = *length << 8 | at[2 + i];
    rest->start += 2 + length_bytes;
    return *length <= span_size(*rest);
}

static bool go_into(Span *rest, unsigned tag)
{
    size_t length = 0;
    return take_heading(rest, tag, &length);
}

static bool go_past(Span *rest, unsigned tag)
{
    size_t length = 0;
    if (!take_heading(rest, tag, &length))
        return false;
    rest->start += length;
    return true;
}

/* Passes the opening that a ContentInfo and an EncapsulatedContentInfo share (RFC 5652, 3 and 5.2).
 */
static bool go_into_content(Span *rest)
{
    return go_into(rest, SEQUENCE) && go_past(rest, IDENTIFIER) && go_into(rest, CONTENT);
}

GString *smime_signed_content(const GString *bytes)
{
    Span rest = span_of(bytes);
    /* Encrypted mail has a cipher where the second content would be. */
    if (!go_into_content(&rest) || !go_into(&rest, SEQUENCE) || !go_past(&rest, INTEGER) ||
        !go_past(&rest, SET) || !go_into_content(&rest))
        return NULL;
    go_into(&rest, OCTETS | CONSTRUCTED); /* a signer that streams writes it in pieces */
    g_autoptr(GString) content = g_string_new(NULL);
    for (size_t length = 0; take_heading(&rest, OCTETS, &length); rest.start += length)
        g_string_append_len(content, rest.start, (gssize)length);
    return content->len > 0 ? g_steal_pointer(&content) : NULL;
}
