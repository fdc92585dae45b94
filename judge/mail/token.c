#include "judge/mail/token.h"

#include "judge/base/entropy.h"
#include "judge/mail/address.h"

/* Sets our ids apart from other programs' runs of hex digits. */
#define TOKEN_MARK "<reply."

enum { LONGEST_LOCAL_PART = 64, UNIQUE_BYTES = 10 };

char *token_new(Time now)
{
    g_autofree char *secret = entropy_hex(TOKEN_BYTES - sizeof(uint32_t));
    return g_strdup_printf("%08x%s", (uint32_t)now, secret);
}

char *token_message_id(const char *judge, const char *token)
{
    g_autofree char *unique = entropy_hex(UNIQUE_BYTES);
    if (!token)
        return g_strdup_printf("<%s@%s>", unique, address_domain(judge));
    return g_strdup_printf(TOKEN_MARK "%s.%s@%s>", token, unique, address_domain(judge));
}

char *token_reference(const char *judge, const char *token)
{
    return g_strdup_printf(TOKEN_MARK "%s@%s>", token, address_domain(judge));
}

char *token_thread_id(const char *judge, const char *name)
{
    g_autofree char *plain =
        g_strcanon(g_strdup(name), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '-');
    return g_strdup_printf("<thread.%s@%s>", plain, address_domain(judge));
}

char *token_reply_address(const char *judge, const char *token)
{
    size_t length = strcspn(judge, "@");
    if (length + 1 + strlen(token) > LONGEST_LOCAL_PART)
        return NULL;
    return g_strdup_printf("%.*s+%s%s", (int)length, judge, token, judge + length);
}

static char *token_at(const char *text)
{
    size_t digits = 0;
    while (digits <= TOKEN_DIGITS && g_ascii_isxdigit(text[digits]))
        digits++;
    bool whole = digits == TOKEN_DIGITS && (text[digits] == '@' || text[digits] == '.');
    return whole ? g_ascii_strdown(text, TOKEN_DIGITS) : NULL;
}

char *token_hide(const char *text)
{
    GString *hidden = g_string_new(NULL);
    for (const char *mark; (mark = strstr(text, TOKEN_MARK));) {
        const char *token = mark + strlen(TOKEN_MARK);
        g_string_append_c(g_string_append_len(hidden, text, token - text), '*');
        text = token + strspn(token, "0123456789abcdef");
    }
    return g_string_free(g_string_append(hidden, text), FALSE);
}

char *token_from_ids(const char *ids)
{
    size_t mark = strlen(TOKEN_MARK);
    char *token = NULL;
    for (size_t at = ids ? strlen(ids) : 0; at-- > 0 && !token;)
        if (g_ascii_strncasecmp(ids + at, TOKEN_MARK, mark) == 0)
            token = token_at(ids + at + mark);
    return token;
}

char *token_from_addresses(const char *judge, const char *header)
{
    g_auto(GStrv) words = g_strsplit_set(header ? header : "", " \t<>,;:\"'()", -1);
    char *token = NULL;
    for (char **word = words; *word && !token; word++) {
        const char *plus = strrchr(*word, '+');
        if (plus && address_is_judge(*word, judge))
            token = token_at(plus + 1);
    }
    return token;
}
