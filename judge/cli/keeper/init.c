/* judge init */
#include <stdio.h>

#include "judge/base/config.h"
#include "judge/base/resource.h"
#include "judge/cli/subcommand.h"

/* Turns the sample's "#name=…" line into a setting. */
static bool fill_in(GString *text, const char *name, const char *value, GError **error)
{
    if (!value)
        return true;
    g_autofree char *line = g_strdup_printf("%s=%s", name, value);
    g_autoptr(Config) trial = strchr(value, '\n') ? NULL : config_parse("/", line, NULL);
    if (!trial)
        return fail(error, JUDGE_ERROR_USAGE, "'%s' will not do for --%s; see `judge init --help`",
                    value, name);
    g_autofree char *sample = g_strdup_printf("\n#%s=", name);
    const char *start = strstr(text->str, sample) + 1;
    gssize at = start - text->str;
    g_string_erase(text, at, (gssize)strcspn(start, "\n"));
    g_string_insert(text, at, line);
    return true;
}

static bool write_new(const char *home, const char *text, GError **error)
{
    g_autofree char *path = g_build_filename(home, "judge.conf", NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return fail(error, JUDGE_ERROR_CONFIG, "%s is already there; edit it, or move it away",
                    path);
    g_autoptr(Config) defaults = config_load(home, error);
    if (!defaults ||
        !g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, error))
        return false;
    printf("Wrote %s.\nEdit it to name your mail servers, then run `judge check`.\n", path);
    return true;
}

static bool run_init(Invocation *call, GError **error)
{
    g_autofree char *address = NULL;
    g_autofree char *code = NULL;
    g_autofree char *keeper = NULL;
    g_autofree char *zone = NULL;
    const GOptionEntry options[] = {
        {"address", 0, 0, G_OPTION_ARG_STRING, &address, "The judge's bare address", "ADDRESS"},
        {"code", 0, 0, G_OPTION_ARG_STRING, &code, "Its short name, in letters and digits", "CODE"},
        {"keeper", 0, 0, G_OPTION_ARG_STRING, &keeper, "Your own bare address", "ADDRESS"},
        {"timezone", 0, 0, G_OPTION_ARG_STRING, &zone, "Such as America/New_York", "ZONE"},
        {0},
    };
    if (!cli_parse(call, options, 0, 0, error))
        return false;
    g_autofree char *home = config_home(call->home);
    g_autoptr(GString) text = g_string_new(resource_text("contrib/judge.conf"));
    return fill_in(text, "address", address, error) && fill_in(text, "code", code, error) &&
           fill_in(text, "keeper", keeper, error) && fill_in(text, "timezone", zone, error) &&
           write_new(home, text->str, error);
}

const Subcommand init_subcommand = {
    .name = "init",
    .arguments = "",
    .summary = "Write a commented judge.conf",
    .details = "It never replaces a judge.conf that is already there.",
    .run = run_init,
};
