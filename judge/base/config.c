#include "judge/base/config.h"

#include <errno.h>
#include <unistd.h>

#include "judge/base/error.h"
#include "judge/base/setting.h"
#include "judge/base/text.h"

typedef struct {
    Config *config;
    int line;
    const char *section;
    GHashTable *lines; /* from each Setting that was given to its line */
} Reader;

G_GNUC_PRINTF(3, 4)
static bool refuse(const Reader *reader, GError **error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *problem = g_strdup_vprintf(format, values);
    va_end(values);
    return fail(error, JUDGE_ERROR_CONFIG, "%s/judge.conf, line %d: %s", reader->config->home,
                reader->line, problem);
}

/* NULL stands for any section, or any name. */
static const Setting *find(const char *section, const char *name)
{
    for (const Setting *each = all_settings; each->name; each++)
        if ((!section || g_ascii_strcasecmp(each->section, section) == 0) &&
            (!name || g_ascii_strcasecmp(each->name, name) == 0))
            return each;
    return NULL;
}

static int line_of(const Reader *reader, const Setting *setting)
{
    const int *line = g_hash_table_lookup(reader->lines, setting);
    return line ? *line : 0;
}

static bool read_section(Reader *reader, char *line, GError **error)
{
    g_autofree char *name =
        g_strndup(line + 1, strlen(line) - (g_str_has_suffix(line, "]") ? 2 : 1));
    const Setting *first = find(g_strstrip(name), NULL);
    if (!first)
        return refuse(reader, error,
                      "%.40s is not one of [judge], [send], [receive], [web], [zine] and [limits]",
                      line);
    reader->section = first->section;
    return true;
}

static bool refuse_name(const Reader *reader, const char *name, GError **error)
{
    const Setting *elsewhere = find(NULL, name);
    if (elsewhere)
        return refuse(reader, error, "%s belongs under [%s]", name, elsewhere->section);
    g_autoptr(GString) known = g_string_new(NULL);
    for (const Setting *each = all_settings; each->name; each++)
        if (g_str_equal(each->section, reader->section))
            g_string_append_printf(known, "%s%s", known->len ? ", " : "", each->name);
    return refuse(reader, error, "there is no setting '%.40s'; [%s] takes %s", name,
                  reader->section, known->str);
}

static char *unquoted(char *value)
{
    size_t length = strlen(value);
    if (length < 2 || !strchr("\"'", *value) || strchr(value + 1, *value) != value + length - 1)
        return value;
    value[length - 1] = '\0';
    return value + 1;
}

/* Errors never quote the value, in case it is a password. */
static bool read_setting(Reader *reader, const char *name, const char *value, GError **error)
{
    const Setting *setting = find(reader->section, name);
    if (!setting)
        return refuse_name(reader, name, error);
    if (!*value)
        return true;
    if (line_of(reader, setting))
        return refuse(reader, error, "%s is also set on line %d; remove one", setting->name,
                      line_of(reader, setting));
    g_hash_table_insert(reader->lines, (gpointer)setting, g_memdup2(&reader->line, sizeof(int)));
    const char *wanted = setting->read(setting, value, reader->config);
    if (wanted && setting->most)
        return refuse(reader, error, "%s must be %s from %d to %d", setting->name, wanted,
                      setting->least, setting->most);
    return !wanted || refuse(reader, error, "%s must be %s", setting->name, wanted);
}

/* A comment starts at a # or ; that opens the line, or at a # after a space and outside quotes. */
static char *without_comment(char *line)
{
    char quote = '\0';
    for (char *at = g_strchug(line); *at; at++) {
        if (at == line ? *at == '#' || *at == ';'
                       : !quote && *at == '#' && g_ascii_isspace(at[-1])) {
            *at = '\0';
            break;
        }
        if (*at == quote)
            quote = '\0';
        else if (!quote && strchr("\"'", *at) && strchr(at + 1, *at))
            quote = *at;
    }
    return g_strchomp(line);
}

static bool read_line(Reader *reader, char *line, GError **error)
{
    if (!*without_comment(line))
        return true;
    if (*line == '[')
        return read_section(reader, line, error);
    char *equals = strchr(line, '=');
    if (!equals)
        return refuse(reader, error, "write NAME=VALUE, or start a comment with #");
    *equals = '\0';
    return read_setting(reader, g_strdelimit(g_strchomp(line), "- ", '_'),
                        unquoted(g_strstrip(equals + 1)), error);
}

static bool check_login(Reader *reader, const char *section, GError **error)
{
    static const char *const secrets[] = {"password_file", "password_command", "token_file",
                                          "token_command"};
    int user_line = line_of(reader, find(section, "user"));
    const char *given = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(secrets); i++) {
        reader->line = line_of(reader, find(section, secrets[i]));
        if (!reader->line)
            continue;
        if (given)
            return refuse(reader, error, "set %s or %s, not both", given, secrets[i]);
        if (!user_line)
            return refuse(reader, error, "%s needs a user in [%s]", secrets[i], section);
        given = secrets[i];
    }
    reader->line = user_line;
    return !user_line || given ||
           refuse(reader, error,
                  "a user needs password_file, password_command, token_file or token_command");
}

/* Word processors and web pages leave no-break spaces and curly quotes. */
static GStrv plain_lines(const char *text)
{
    static const char *const changes[][2] = {
        {"\u00a0", " "}, {"\u202f", " "}, {"\u200b", ""},   {"\ufeff", ""},
        {"\u2018", "'"}, {"\u2019", "'"}, {"\u201c", "\""}, {"\u201d", "\""},
    };
    g_autoptr(GString) plain = g_string_new(text);
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++)
        g_string_replace(plain, changes[i][0], changes[i][1], 0);
    return g_strsplit(plain->str, "\n", -1);
}

static void settle_site(Config *config)
{
    if (!config->web_listen)
        g_clear_pointer(&config->web_url, g_free);
    else if (!config->web_url)
        config->web_url = setting_origin("http", config->web_listen);
}

Config *config_parse(const char *home, const char *text, GError **error)
{
    g_autoptr(Config) config = g_new0(Config, 1);
    config->home = g_strdup(home);
    for (const Setting *each = all_settings; each->name; each++)
        if (each->fallback)
            each->read(each, each->fallback, config);

    g_autoptr(GHashTable) given = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_auto(GStrv) lines = plain_lines(text);
    Reader reader = {.config = config, .section = "judge", .lines = given};
    for (reader.line = 1; lines[reader.line - 1]; reader.line++)
        if (!read_line(&reader, lines[reader.line - 1], error))
            return NULL;
    settle_site(config);
    bool sound = check_login(&reader, "send", error) && check_login(&reader, "receive", error);
    return sound ? g_steal_pointer(&config) : NULL;
}

char *config_home(const char *given)
{
    const char *named = given && *given ? given : g_getenv("JUDGE_HOME");
    if (named && *named)
        return g_canonicalize_filename(named, NULL);
    return g_build_filename(g_get_user_state_dir(), "judge", NULL);
}

Config *config_load(const char *home, GError **error)
{
    g_autofree char *folder = config_home(home);
    if (g_mkdir_with_parents(folder, 0700) != 0) {
        fail(error, JUDGE_ERROR_CONFIG, "cannot create %s: %s; name another home with --home",
             folder, g_strerror(errno));
        return NULL;
    }
    g_autofree char *path = g_build_filename(folder, "judge.conf", NULL);
    if (access(path, F_OK) != 0 && errno == ENOENT)
        return config_parse(folder, "", error);
    g_autoptr(GError) problem = NULL;
    g_autofree char *text = text_read_file(path, &problem);
    if (!text) {
        fail(error, JUDGE_ERROR_CONFIG, "%s", problem->message);
        return NULL;
    }
    return config_parse(folder, text, error);
}

void config_free(Config *config)
{
    if (!config)
        return;
    for (const Setting *each = all_settings; each->name; each++)
        setting_clear(each, config);
    g_free(config->home);
    g_free(config);
}
