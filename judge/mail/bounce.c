#include "judge/mail/bounce.h"

#include "judge/base/limits.h"
#include "judge/mail/address.h"
#include "judge/mail/origin.h"
#include "judge/mail/token.h"

/* The judge's mail has one recipient; a few more allow for aliases. */
enum { MOST_STATUS_BLOCKS = 20 };

static void read_recipient(const Entity *block, Bounce *bounce)
{
    g_autofree char *action = entity_keyword(block, "Action");
    g_autofree char *status = entity_keyword(block, "Status");
    /* The two differ where an address forwards to a dead one. */
    const char *original = entity_header(block, "Original-Recipient");
    const char *recipient = original ? original : entity_header(block, "Final-Recipient");
    /* "failed" with a 4.x.x status means that the server has given up trying. */
    if (!recipient || !g_str_equal(action, "failed") ||
        !g_regex_match_simple("^[45]\\.[0-9]{1,3}\\.[0-9]{1,3}$", status, G_REGEX_RAW, 0))
        return;
    const char *after_type = strchr(recipient, ';');
    bounce->recipient = address_normalize(after_type ? after_type + 1 : recipient);
    if (bounce->recipient)
        bounce->status = g_steal_pointer(&status);
}

static void read_status(const Entity *part, Bounce *bounce)
{
    g_autoptr(GString) content = entity_content(part, LIMIT_HEADER_BYTES);
    if (!content)
        return;
    Span rest = span_of(content);
    for (int i = 0; i < MOST_STATUS_BLOCKS && rest.start < rest.end && !bounce->recipient; i++) {
        g_autoptr(Entity) block = entity_new(rest);
        read_recipient(block, bounce);
        rest = block->body;
    }
}

static void read_returned_mail(const Entity *part, Bounce *bounce)
{
    g_autoptr(GString) content = entity_content(part, LIMIT_MAIL_BYTES);
    if (!content)
        return;
    g_autoptr(Entity) returned = entity_new(span_of(content));
    bounce->token = token_from_ids(entity_header(returned, "Message-ID"));
    if (!bounce->token)
        bounce->token = token_from_ids(entity_header(returned, "References"));
}

/* False if the mail is no delivery report. */
static bool read_report(const Entity *message, Bounce *bounce)
{
    g_autoptr(GArray) parts = entity_parts(message, LIMIT_MIME_PARTS);
    bool is_report = false;
    for (unsigned i = 0; i < parts->len; i++) {
        g_autoptr(Entity) part = entity_new(g_array_index(parts, Span, i));
        if (entity_is(part, "message", "delivery-status") ||
            entity_is(part, "message", "global-delivery-status")) {
            is_report = true;
            read_status(part, bounce);
        } else if (bounce->recipient &&
                   (entity_is(part, "message", "*") || entity_is(part, "text", "rfc822-headers"))) {
            read_returned_mail(part, bounce);
            break;
        }
    }
    return is_report;
}

/* qmail and Yahoo give a line "<address>:", above a rule and the returned mail. */
static char *listed_recipient(const char *text)
{
    for (Span rest = {text, text + strlen(text)}; rest.start < rest.end;) {
        Span line = span_take_line(&rest);
        if (strncmp(line.start, "--- ", 4) == 0)
            break;
        if (*line.start != '<' || line.end[-1] != ':')
            continue;
        g_autofree char *address = g_strndup(line.start, span_size(line) - 1);
        return address_normalize(address);
    }
    return NULL;
}

/* Exim's header and qmail's list both mean a final failure, never a delay. */
static void read_plain_bounce(const Entity *message, Bounce *bounce)
{
    g_autofree char *text =
        g_strndup(message->body.start, MIN(span_size(message->body), LIMIT_HEADER_BYTES));
    g_autofree char *from = origin_address(message);
    bounce->recipient = address_normalize(entity_header(message, "X-Failed-Recipients"));
    if (!bounce->recipient && origin_is_null_sender(from))
        bounce->recipient = listed_recipient(text);
    if (!bounce->recipient)
        return;
    bounce->status = g_strdup("5xx");
    bounce->token = token_from_ids(text);
}

void bounce_read(const Entity *message, Bounce *bounce)
{
    if (!read_report(message, bounce))
        read_plain_bounce(message, bounce);
}

void bounce_clear(Bounce *bounce)
{
    g_free(bounce->recipient);
    g_free(bounce->status);
    g_free(bounce->token);
    *bounce = (Bounce){0};
}
