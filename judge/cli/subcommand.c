#include "judge/cli/subcommand.h"

#include "judge/base/entropy.h"

static bool usage(const Subcommand *subcommand, const char *problem, GError **error)
{
    return fail(error, JUDGE_ERROR_USAGE, "%s\nUsage: judge %s %s\nTry `judge %s --help`.", problem,
                subcommand->name, subcommand->arguments, subcommand->name);
}

bool cli_parse(Invocation *call, const GOptionEntry *options, int least, int most, GError **error)
{
    const Subcommand *subcommand = call->subcommand;
    g_autofree char *home = NULL;
    const GOptionEntry shared[] = {
        {"home", 0, 0, G_OPTION_ARG_FILENAME, &home, "The judge's home (default: $JUDGE_HOME)",
         "DIR"},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(subcommand->arguments);
    g_option_context_set_summary(context, subcommand->summary);
    g_option_context_set_description(context, subcommand->details);
    if (options)
        g_option_context_add_main_entries(context, options, NULL);
    g_option_context_add_main_entries(context, shared, NULL);

    g_autoptr(GError) problem = NULL;
    if (!g_option_context_parse_strv(context, &call->words, &problem))
        return usage(subcommand, problem->message, error);
    if (home) {
        g_free(call->home);
        call->home = g_steal_pointer(&home);
    }
    call->args = call->words + 1;
    call->count = (int)g_strv_length(call->args);
    if (call->count < least)
        return usage(subcommand, "too few arguments", error);
    return call->count <= most || usage(subcommand, "too many arguments", error);
}

bool cli_rng(const char *seed, Rng *rng, GError **error)
{
    guint64 number = 0;
    if (seed && !g_ascii_string_to_unsigned(seed, 10, 0, G_MAXUINT64, &number, NULL))
        return fail(error, JUDGE_ERROR_USAGE, "--seed takes a whole number, not '%s'", seed);
    *rng = seed ? rng_seeded(number) : entropy_rng();
    return true;
}
