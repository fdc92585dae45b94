#include "judge/base/setting.h"

#include "judge/base/limits.h"
#include "judge/base/text.h"
#include "judge/base/zone.h"

#define FIELD(type) G_STRUCT_MEMBER(type, config, (glong)setting->offset)

static const char *keep(const Setting *setting, Config *config, char *value)
{
    g_free(FIELD(char *));
    FIELD(char *) = value;
    return NULL;
}

static const char *read_text(const Setting *setting, const char *value, Config *config)
{
    return keep(setting, config, g_strdup(value));
}

static const char *read_path(const Setting *setting, const char *value, Config *config)
{
    if (g_str_has_prefix(value, "~/"))
        return keep(setting, config, g_build_filename(g_get_home_dir(), value + 2, NULL));
    return keep(setting, config, g_canonicalize_filename(value, config->home));
}

static bool is_made_of(const char *text, size_t length, const char *punctuation)
{
    for (size_t i = 0; i < length; i++)
        if (!g_ascii_isalnum(text[i]) && !strchr(punctuation, text[i]))
            return false;
    return length > 0;
}

static const char *read_address(const Setting *setting, const char *value, Config *config)
{
    const char *at = strchr(value, '@');
    if (!at || !is_made_of(value, (size_t)(at - value), ".+-_='") ||
        !is_made_of(at + 1, strlen(at + 1), ".-"))
        return "a bare mail address, such as judge@example.org";
    return keep(setting, config, g_ascii_strdown(value, -1));
}

static const char *read_code(const Setting *setting, const char *value, Config *config)
{
    if (strlen(value) > 16 || !is_made_of(value, strlen(value), "-_"))
        return "up to 16 letters and digits, such as USEF";
    return keep(setting, config, g_ascii_strup(value, -1));
}

static const char *read_zone(const Setting *setting, const char *value, Config *config)
{
    g_autoptr(GTimeZone) zone = zone_find(value);
    return zone ? read_text(setting, zone_name(zone), config)
                : "a time zone, such as UTC or America/New_York";
}

static const char *read_number(const Setting *setting, const char *value, Config *config)
{
    gint64 number = 0;
    if (!g_ascii_string_to_signed(value, 10, setting->least, setting->most, &number, NULL))
        return "a whole number";
    FIELD(int) = (int)number;
    return NULL;
}

static bool is_yes(const char *value)
{
    return text_is_one_of(value, (const char *[]){"yes", "true", "on", "1", NULL});
}

static bool is_no(const char *value)
{
    return text_is_one_of(value, (const char *[]){"no", "false", "off", "0", NULL});
}

static const char *read_switch(const Setting *setting, const char *value, Config *config)
{
    FIELD(bool) = is_yes(value);
    return is_yes(value) || is_no(value) ? NULL : "yes or no";
}

static const char *read_tls(const Setting *setting, const char *value, Config *config)
{
    FIELD(TlsPolicy) = is_yes(value) ? TLS_REQUIRED : is_no(value) ? TLS_NONE : TLS_AUTO;
    bool known = FIELD(TlsPolicy) != TLS_AUTO || g_ascii_strcasecmp(value, "auto") == 0;
    return known ? NULL : "auto, yes or no";
}

/* What follows "SCHEME:", in any case, or NULL. */
static const char *after_scheme(const char *value, const char *scheme)
{
    size_t length = strlen(scheme);
    bool found = g_ascii_strncasecmp(value, scheme, length) == 0 && value[length] == ':';
    return found ? value + length + 1 : NULL;
}

static const char *keep_url(const Setting *setting, const char *value, Config *config)
{
    char *url = g_strdup(value);
    for (char *letter = url; *letter != ':'; letter++)
        *letter = g_ascii_tolower(*letter);
    return keep(setting, config, url);
}

static bool is_server_url(const char *value, const char *plain, const char *secure)
{
    g_autoptr(GUri) uri = g_uri_parse(value, G_URI_FLAGS_NONE, NULL);
    const char *host = uri ? g_uri_get_host(uri) : NULL;
    return host && is_made_of(host, strlen(host), ".-_:") && !g_uri_get_userinfo(uri) &&
           !g_uri_get_query(uri) && (after_scheme(value, plain) || after_scheme(value, secure));
}

static const char *read_send_url(const Setting *setting, const char *value, Config *config)
{
    const char *folder = after_scheme(value, "maildir");
    const char *program = after_scheme(value, "sendmail");
    if ((folder && *folder) || (program && g_shell_parse_argv(program, NULL, NULL, NULL)) ||
        is_server_url(value, "smtp", "smtps"))
        return keep_url(setting, value, config);
    return "maildir:FOLDER, sendmail:PROGRAM, smtp://HOST:PORT or smtps://HOST, with no login "
           "in it";
}

static const char *read_imap_url(const Setting *setting, const char *value, Config *config)
{
    if (is_server_url(value, "imap", "imaps"))
        return keep_url(setting, value, config);
    return "imaps://HOST/FOLDER or imap://HOST/FOLDER, with no login in it";
}

static bool is_host_and_port(const char *value)
{
    const char *colon = strrchr(value, ':');
    return colon && is_made_of(value, (size_t)(colon - value), ".-_:[]") &&
           g_ascii_string_to_unsigned(colon + 1, 10, 1, G_MAXUINT16, NULL, NULL);
}

static const char *read_listener(const Setting *setting, const char *value, Config *config)
{
    const char *path = after_scheme(value, "unix");
    if (path && *path) {
        g_autofree char *absolute = g_canonicalize_filename(path, config->home);
        return keep(setting, config, g_strconcat("unix:", absolute, NULL));
    }
    if (is_host_and_port(value))
        return read_text(setting, value, config);
    return "HOST:PORT, such as 127.0.0.1:2424, or unix:PATH";
}

static const char *read_site_place(const Setting *setting, const char *value, Config *config)
{
    return is_host_and_port(value) ? read_text(setting, value, config)
                                   : "HOST:PORT, such as 127.0.0.1:8080";
}

char *setting_origin(const char *scheme, const char *place)
{
    const char *usual_port = g_str_equal(scheme, "https") ? ":443" : ":80";
    size_t length = strlen(place) - (g_str_has_suffix(place, usual_port) ? strlen(usual_port) : 0);
    g_autofree char *host = g_ascii_strdown(place, (gssize)length);
    return g_strconcat(scheme, "://", host, NULL);
}

static const char *read_site_url(const Setting *setting, const char *value, Config *config)
{
    if (is_server_url(value, "http", "https")) {
        const char *place = strstr(value, "//") + 2;
        size_t length = strcspn(place, "/#");
        g_autofree char *host = g_strndup(place, length);
        if (!place[length] || g_str_equal(place + length, "/"))
            return keep(setting, config, setting_origin(g_uri_peek_scheme(value), host));
    }
    return "https://HOST or http://HOST:PORT, with no path";
}

void setting_clear(const Setting *setting, Config *config)
{
    if (setting->read != read_number && setting->read != read_switch && setting->read != read_tls)
        keep(setting, config, NULL);
}

#define AT(field) .offset = offsetof(Config, field)
#define NUMBER(usual, from, to) read_number, G_STRINGIFY(usual), from, to

const Setting all_settings[] = {
    {"judge", "address", AT(address), read_address, "judge@localhost"},
    {"judge", "code", AT(code), read_code, "JUDGE"},
    {"judge", "keeper", AT(keeper), read_address},
    {"judge", "timezone", AT(timezone), read_zone, "UTC"},
    {"judge", "outage_hours", AT(outage_hours), NUMBER(24, 1, 8760)},

    {"send", "url", AT(send.url), read_send_url, "maildir:outbox"},
    {"send", "user", AT(send.user), read_text},
    {"send", "password_file", AT(send.password_file), read_path},
    {"send", "password_command", AT(send.password_command), read_text},
    {"send", "token_file", AT(send.token_file), read_path},
    {"send", "token_command", AT(send.token_command), read_text},
    {"send", "ca_file", AT(send.ca_file), read_path},
    {"send", "tls", AT(send.tls), read_tls, "auto"},
    {"send", "timeout_seconds", AT(send.timeout_seconds), NUMBER(60, 1, 240)},
    {"send", "plus_addresses", AT(plus_addresses), read_switch, "yes"},
    {"send", "retry_days", AT(retry_days), NUMBER(7, 1, 365)},
    {"send", "daily_quota", AT(daily_quota), NUMBER(0, 0, 100000000)},

    {"receive", "lmtp", AT(lmtp), read_listener},
    {"receive", "imap", AT(imap.url), read_imap_url},
    {"receive", "user", AT(imap.user), read_text},
    {"receive", "password_file", AT(imap.password_file), read_path},
    {"receive", "password_command", AT(imap.password_command), read_text},
    {"receive", "token_file", AT(imap.token_file), read_path},
    {"receive", "token_command", AT(imap.token_command), read_text},
    {"receive", "ca_file", AT(imap.ca_file), read_path},
    {"receive", "tls", AT(imap.tls), read_tls, "auto"},
    {"receive", "timeout_seconds", AT(imap.timeout_seconds), NUMBER(60, 1, 240)},
    {"receive", "move_to", AT(move_to), read_text},
    {"receive", "poll_seconds", AT(poll_seconds), NUMBER(30, 1, 3600)},
    {"receive", "trusted_server", AT(trusted_server), read_text},

    {"web", "listen", AT(web_listen), read_site_place},
    {"web", "url", AT(web_url), read_site_url},

    {"zine", "title", AT(zine_title), read_text},
    {"zine", "days", AT(zine_days), NUMBER(7, 0, 365)},

    {"limits", "mails_per_hour", AT(mails_per_hour), NUMBER(200, 0, 1000000)},
    {"limits", "computer_ms", AT(computer_ms), NUMBER(250, 1, 60000)},
    {0},
};

G_STATIC_ASSERT(LIMIT_MAILS_PER_HOUR == 200);
