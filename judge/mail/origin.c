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

static bool is_sign_of_machine(const Field *field, bool by_button)
{
    static const char *const signs[] = {"list-id",     "list-subscribe",      "mailing-list",
                                        "x-autoreply", "x-autorespond",       "x-apple-action",
                                        "x-njudge",    "x-failed-recipients", NULL};
    static const char *const precedences[] = {"bulk", "junk", "list", "auto_reply", NULL};
    g_autofree char *name = g_ascii_strdown(field->name, -1);
    g_autofree char *word = g_ascii_strdown(field->value, (gssize)strcspn(field->value, " \t;("));
    if (g_str_equal(name, "auto-submitted"))
        return !by_button && !g_str_equal(word, "no");
    if (g_str_equal(name, "precedence"))
        return g_strv_contains(precedences, word);
    if (g_str_equal(name, "return-path"))
        return origin_is_null_sender(field->value);
    return g_strv_contains(signs, name);
}

bool origin_is_machine(const Entity *message)
{
    /* Apple Mail calls a press of its Unsubscribe button Auto-Submitted. */
    g_autofree char *button = entity_keyword(message, "X-Apple-Unsubscribe");
    for (unsigned i = 0; i < message->fields->len; i++)
        if (is_sign_of_machine(&g_array_index(message->fields, Field, i),
                               g_str_equal(button, "true")))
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

static bool is_in_domain(const char *host, const char *domain)
{
    size_t extra = strlen(host) - MIN(strlen(host), strlen(domain));
    return g_ascii_strcasecmp(host + extra, domain) == 0 && (extra == 0 || host[extra - 1] == '.');
}

/* Microsoft 365 gives no name, and opens with a result such as "spf=pass". */
static bool is_by(const char *results, const char *server)
{
    results += strspn(results, " ");
    g_autofree char *name = g_strndup(results, strcspn(results, " ;"));
    return strchr(name, '=') ? is_in_domain(server, "outlook.com") : is_in_domain(name, server);
}

/* Fastmail writes several headers, with DMARC in the last. Those below the next Received line were
 * there before the server took the mail. */
Verdict origin_verdict(const Entity *message, const char *server)
{
    Verdict verdict = VERDICT_UNCHECKED;
    g_autoptr(GRegex) dmarc =
        server ? g_regex_new("(?:^|;) *+dmarc *+(?:/ *+[0-9]++ *+)?= *+([a-z]++)", G_REGEX_RAW, 0,
                             NULL)
               : NULL;
    for (unsigned i = 0; server && i < message->fields->len; i++) {
        const Field *field = &g_array_index(message->fields, Field, i);
        if (verdict != VERDICT_UNCHECKED && g_ascii_strcasecmp(field->name, "Received") == 0)
            break;
        if (g_ascii_strcasecmp(field->name, "Authentication-Results") != 0)
            continue;
        g_autofree char *results = bare_results(field->value);
        if (!is_by(results, server))
            continue;
        verdict = VERDICT_NOT_FORGED;
        g_auto(GStrv) around = g_regex_split(dmarc, results, 0);
        if (g_strv_length(around) > 1)
            return g_str_equal(around[1], "fail") ? VERDICT_FORGED : VERDICT_NOT_FORGED;
    }
    return verdict;
}
