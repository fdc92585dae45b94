/* Writing DAIDE messages, and taking them apart. */
#pragma once
#include "judge/daide/token.h"

#include <glib.h>

/* Some tokens of a message that lives elsewhere. */
typedef struct {
    const DaideToken *at;
    size_t count;
} Span;

/* A message being written. */
typedef GArray Message;

Message *message_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Message, g_array_unref)

/* The tokens named, until the end of the enclosing block. */
#define TOKENS(...)                                                                                \
    ((Span){(const DaideToken[]){__VA_ARGS__},                                                     \
            sizeof((const DaideToken[]){__VA_ARGS__}) / sizeof(DaideToken)})
#define PUT(message, ...) message_add(message, TOKENS(__VA_ARGS__))

void message_add(Message *message, Span tokens);

/* These two put brackets around what they add. */
void message_add_group(Message *message, Span tokens);
void message_add_text(Message *message, const char *text);

/* Valid until the message next grows. */
Span message_span(const Message *message);

bool span_is_balanced(Span span);
bool span_equal(Span a, Span b);

/* The first token, or 0 if there is none. span_take also steps over it. */
DaideToken span_peek(Span span);
DaideToken span_take(Span *span);

/* Steps over one item, and returns what is inside its brackets, or the item if it is one token. */
Span span_take_item(Span *span);

/* The characters of a run of letters. The caller frees them. */
char *span_text(Span letters);
