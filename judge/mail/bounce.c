#include "judge/mail/bounce.h"

#include "judge/base/limits.h"
#include "judge/mail/address.h"
#include "judge/mail/token.h"

/* The judge's mail has one recipient; a few more allow for aliases. */
enum { MOST_STATUS_BLOCKS = 20 };

static void read_recipient(const Entity *block, Bounce *bounce)
{
    g_autofree char *action = entity_keyword(block, "Action");
    g_autofree char *status = entity_keyword(block, "Status");
    const char *recipient = entity_header(block, "Final-Recipient");
    if (!recipient || !g_str_equal(action, "failed") ||
        !g_regex_match_simple("^5\\.[0-9]{1,3}\\.[0-9]{1,3}$", status, G_REGEX_RAW, 0))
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
    Span rest = {content->str, content->str + content->len};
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
    g_autoptr(Entity) returned = entity_new((Span){content->str, content->str + content->len});
    bounce->message_id = mime_last_ids(entity_header(returned, "Message-ID"), 1);
    bounce->token = token_from_ids(bounce->message_id);
    if (!bounce->token)
        bounce->token = token_from_ids(entity_header(returned, "References"));
}

void bounce_read(const Entity *message, Bounce *bounce)
{
    g_autoptr(GArray) parts = entity_parts(message, LIMIT_MIME_PARTS);
    for (unsigned i = 0; i < parts->len; i++) {
        g_autoptr(Entity) part = entity_new(g_array_index(parts, Span, i));
        if (entity_is(part, "message", "delivery-status") ||
            entity_is(part, "message", "global-delivery-status")) {
            read_status(part, bounce);
        } else if (bounce->recipient &&
                   (entity_is(part, "message", "*") || entity_is(part, "text", "rfc822-headers"))) {
            read_returned_mail(part, bounce);
            return;
        }
    }
}

void bounce_clear(Bounce *bounce)
{
    g_free(bounce->recipient);
    g_free(bounce->status);
    g_free(bounce->message_id);
    g_free(bounce->token);
    *bounce = (Bounce){0};
}
