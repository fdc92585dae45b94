#include "judge/mail/origin.h"

#include "judge/mail/address.h"

/* GMime recurses once for each group that an address header opens. */
enum { LONGEST_FROM = 2000 };

char *origin_address(const Entity *message)
{
    const char *header = entity_header(message, "From");
    if (!header || !*header)
        return NULL;
    g_autofree char *bounded = g_strndup(header, LONGEST_FROM);
    g_autoptr(InternetAddressList) list = internet_address_list_parse(NULL, bounded);
    for (int i = 0; list && i < internet_address_list_length(list); i++) {
        InternetAddress *entry = internet_address_list_get_address(list, i);
        const char *address =
            INTERNET_ADDRESS_IS_MAILBOX(entry)
                ? internet_address_mailbox_get_addr(INTERNET_ADDRESS_MAILBOX(entry))
                : "";
        if (strchr(address, '@'))
            return address_normalize(address);
    }
    return address_normalize(bounded);
}

bool origin_is_null_sender(const char *sender)
{
    if (!sender)
        return false;
    sender += strspn(sender, "< \t\"");
    return *sender == '\0' || *sender == '>' ||
           g_ascii_strncasecmp(sender, "MAILER-DAEMON", strlen("MAILER-DAEMON")) == 0;
}

static bool is_sign_of_machine(const Field *field)
{
    static const char *const signs[] = {"list-id",
                                        "x-autoreply",
                                        "x-autorespond",
                                        "x-apple-action",
                                        "x-njudge",
                                        "x-failed-recipients",
                                        NULL};
    static const char *const precedences[] = {"bulk", "junk", "list", "auto_reply", NULL};
    g_autofree char *name = g_ascii_strdown(field->name, -1);
    g_autofree char *word = g_ascii_strdown(field->value, (gssize)strcspn(field->value, " \t;("));
    if (g_str_equal(name, "auto-submitted"))
        return !g_str_equal(word, "no");
    if (g_str_equal(name, "precedence"))
        return g_strv_contains(precedences, word);
    if (g_str_equal(name, "return-path"))
        return origin_is_null_sender(field->value);
    return g_strv_contains(signs, name);
}

bool origin_is_machine(const Entity *message)
{
    for (unsigned i = 0; i < message->fields->len; i++)
        if (is_sign_of_machine(&g_array_index(message->fields, Field, i)))
            return true;
    return entity_is(message, "multipart", "report");
}

/* In lower case, without comments, and without semicolons inside quotes: a sender can choose
 * what those hold. */
static char *bare_results(const char *header)
{
    GString *bare = g_string_new(NULL);
    size_t comments = 0;
    bool quoted = false;
    for (const char *at = header; *at; at++) {
        if (*at == '\\' && at[1])
            at++;
        else if (*at == '"' && comments == 0)
            quoted = !quoted;
        else if (*at == '(' && !quoted)
            comments++;
        else if (*at == ')' && comments > 0)
            comments--;
        else if (comments == 0 && !(quoted && *at == ';'))
            g_string_append_c(bare, g_ascii_isspace(*at) ? ' ' : g_ascii_tolower(*at));
    }
    return g_string_free(bare, FALSE);
}

static bool is_by(const char *results, const char *server)
{
    results += strspn(results, " ");
    size_t length = strcspn(results, " ;");
    return length == strlen(server) && g_ascii_strncasecmp(results, server, length) == 0;
}

bool origin_failed_dmarc(const Entity *message, const char *server)
{
    for (unsigned i = 0; server && i < message->fields->len; i++) {
        const Field *field = &g_array_index(message->fields, Field, i);
        if (g_ascii_strcasecmp(field->name, "Authentication-Results") != 0)
            continue;
        g_autofree char *results = bare_results(field->value);
        if (is_by(results, server))
            return g_regex_match_simple("; *+dmarc *+(/ *+[0-9]++ *+)?= *+fail\\b", results,
                                        G_REGEX_RAW, 0);
    }
    return false;
}
