/* The next steps in an HTML mail: links that begin a reply with a command filled in. */
#pragma once
#include "judge/game/judge.h"

/* Stands in a mail's HTML for the address that replies go to, until the mail is queued. */
#define REPLY_ADDRESS "reply-address.invalid"

/* Adds an item to the list `buttons`, with a {{label}} and a {{link}}. A button has no way to carry
 * a reply token but a plus-address, so with those turned off none is added that `needs_token`. */
void button_add(const Judge *judge, Facts *facts, const char *label, const char *lines,
                bool needs_token);

/* A mail's text as HTML, with the buttons of a template that has "Label|COMMAND" lines. NULL if
 * the reader wants only text, or would have no button. The caller frees it. */
char *buttons_page(const Judge *judge, const char *reader, const char *text, const char *buttons,
                   bool needs_token);

/* The HTML with the address in its links. NULL for NULL. */
char *buttons_address(const char *html, const char *address);
