#include "judge/daide/message.h"

#include <string.h>

Message *message_new(void)
{
    return g_array_sized_new(FALSE, FALSE, sizeof(DaideToken), 16);
}

void message_add(Message *message, Span tokens)
{
    g_array_append_vals(message, tokens.at, (guint)tokens.count);
}

void message_add_group(Message *message, Span tokens)
{
    PUT(message, BRA);
    message_add(message, tokens);
    PUT(message, KET);
}

void message_add_text(Message *message, const char *text)
{
    PUT(message, BRA);
    for (; *text; text++)
        PUT(message, (DaideToken)(LETTER_TOKENS | (unsigned char)*text));
    PUT(message, KET);
}

Span message_span(const Message *message)
{
    return (Span){(const DaideToken *)message->data, message->len};
}

bool span_is_balanced(Span span)
{
    int depth = 0;
    for (size_t i = 0; i < span.count && depth >= 0; i++)
        depth += (span.at[i] == BRA) - (span.at[i] == KET);
    return depth == 0;
}

bool span_equal(Span a, Span b)
{
    return a.count == b.count && memcmp(a.at, b.at, a.count * sizeof(DaideToken)) == 0;
}

DaideToken span_peek(Span span)
{
    return span.count ? span.at[0] : 0;
}

DaideToken span_take(Span *span)
{
    if (span->count == 0)
        return 0;
    span->count--;
    return *span->at++;
}

Span span_take_item(Span *span)
{
    Span item = {span->at, MIN(span->count, 1)};
    if (span_take(span) != BRA)
        return item;
    item = (Span){span->at, 0};
    for (int depth = 1; span->count; item.count++) {
        DaideToken token = span_take(span);
        depth += (token == BRA) - (token == KET);
        if (depth == 0)
            break;
    }
    return item;
}

char *span_text(Span letters)
{
    char *text = g_malloc0(letters.count + 1);
    for (size_t i = 0; i < letters.count; i++)
        text[i] = (char)(letters.at[i] & 0xFF);
    return text;
}
