#include "judge/mail/address.h"

#include "judge/mail/shape.h"

enum { LONGEST_LOCAL_PART = 64, LONGEST_ADDRESS = 254, LONGEST_TYPED = 1000 };

static bool is_letter_or_digit(gunichar c)
{
    return (g_unichar_isalnum(c) || g_unichar_ismark(c)) && !shape_is_invisible(c);
}

/* Whether `text` is letters, digits and `others`, with single dots between them. */
static bool is_dotted(const char *text, const char *others)
{
    char previous = '.';
    for (; *text; previous = *text, text = g_utf8_next_char(text)) {
        bool fits = *text == '.'
                        ? previous != '.'
                        : is_letter_or_digit(g_utf8_get_char(text)) || strchr(others, *text);
        if (!fits)
            return false;
    }
    return previous != '.';
}

/* Mail servers take "-" for an option, "|" and "/" for a program or file, and "%" and "!" for a
 * route; "=?" opens an encoded word. */
static bool is_local_part(const char *text)
{
    return is_dotted(text, "#$&'*+-/=?^_{}~") && strlen(text) <= LONGEST_LOCAL_PART &&
           !strchr("-/", text[0]) && !strstr(text, "=?");
}

static char *without_wrapping(const char *typed)
{
    g_autofree char *text = g_strstrip(g_strdup(typed));
    char *start = text;
    char *open = strrchr(text, '<');
    if (open && g_str_has_suffix(open, ">")) {
        open[strlen(open) - 1] = '\0';
        if (memchr(text, '>', (size_t)(open - text)))
            return NULL;
        start = g_strstrip(open + 1);
    }
    return g_strdup(g_ascii_strncasecmp(start, "mailto:", 7) == 0 ? start + 7 : start);
}

/* Quotes that a local part does not need mean nothing (RFC 5322, 3.4.1). */
static char *plain_local_part(const char *text, size_t length)
{
    size_t quotes = length > 2 && text[0] == '"' && text[length - 1] == '"';
    g_autofree char *bare = g_strndup(text + quotes, length - 2 * quotes);
    if (g_str_is_ascii(bare))
        return g_ascii_strdown(bare, -1);
    g_autofree char *lower = g_utf8_strdown(bare, -1);
    return g_utf8_normalize(lower, -1, G_NORMALIZE_NFC);
}

char *address_normalize(const char *typed)
{
    if (!typed || strlen(typed) > LONGEST_TYPED || !g_utf8_validate(typed, -1, NULL))
        return NULL;
    g_autofree char *bare = without_wrapping(typed);
    const char *at = bare ? strchr(bare, '@') : NULL;
    if (!at || !at[1])
        return NULL;
    g_autofree char *local = plain_local_part(bare, (size_t)(at - bare));
    g_autofree char *domain = g_hostname_to_ascii(at + 1);
    if (!domain || !is_local_part(local) || !is_dotted(domain, "-_") || domain[0] == '-')
        return NULL;
    g_autofree char *address = g_strconcat(local, "@", domain, NULL);
    return strlen(address) <= LONGEST_ADDRESS ? g_ascii_strdown(address, -1) : NULL;
}

const char *address_domain(const char *address)
{
    const char *at = strrchr(address, '@');
    return at ? at + 1 : address;
}

char *address_mailbox(const char *address)
{
    const char *at = strrchr(address, '@');
    const char *plus = strchr(address, '+');
    if (!at || !plus || plus == address || plus > at)
        return g_strdup(address);
    return g_strdup_printf("%.*s%s", (int)(plus - address), address, at);
}

bool address_is_judge(const char *address, const char *judge)
{
    size_t length = strcspn(judge, "@");
    return g_ascii_strncasecmp(address, judge, length) == 0 &&
           (address[length] == '@' || address[length] == '+') &&
           g_ascii_strcasecmp(address_domain(address), address_domain(judge)) == 0;
}

bool address_is_robot(const char *address)
{
    static const char *const robots[] = {"mailer-daemon", "postmaster",   "no-reply",   "noreply",
                                         "no_reply",      "do-not-reply", "donotreply", NULL};
    g_autofree char *name = g_ascii_strdown(address, (gssize)strcspn(address, "@+"));
    return g_strv_contains(robots, name);
}
