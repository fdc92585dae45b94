#include "judge/cli/tools/diplomats.h"

enum { MOST_MILLISECONDS = 60 * 60 * 1000 };

bool allowance_check(const Allowance *allowance, GError **error)
{
    if (allowance->milliseconds < 0 || allowance->milliseconds > MOST_MILLISECONDS)
        return fail(error, JUDGE_ERROR_USAGE, "--ms takes a number from 0 to %d, not %d",
                    MOST_MILLISECONDS, allowance->milliseconds);
    gint64 most_work = thinking_work(MOST_MILLISECONDS);
    if (allowance->work < 0 || allowance->work > most_work)
        return fail(error, JUDGE_ERROR_USAGE, "--work takes a number from 1 to %" G_GINT64_FORMAT,
                    most_work);
    return true;
}

DipEffort allowance_start(void *allowance)
{
    Allowance *own = allowance;
    if (own->work)
        return (DipEffort){.work = own->work};
    return thinking_start(&own->thinking, own->milliseconds);
}

bool cli_player_kind(const char *name, DipPlayerKind *kind, GError **error)
{
    return dip_player_find(name, kind) ||
           fail(error, JUDGE_ERROR_USAGE,
                "there is no player '%s'; choose diplomat, wary, mimic, greedy or random", name);
}

bool cli_power(const DipVariant *variant, const char *option, const char *name, DipPower *power,
               GError **error)
{
    *power = dip_find_power(variant, name ? name : "");
    if (*power != DIP_NONE)
        return true;
    g_autoptr(GString) names = g_string_new(NULL);
    for (int each = 0; each < variant->power_count; each++)
        g_string_append_printf(names, each ? ", %s" : "%s", variant->powers[each].name);
    if (!name)
        return fail(error, JUDGE_ERROR_USAGE, "%s is needed; choose one of %s", option, names->str);
    return fail(error, JUDGE_ERROR_USAGE, "%s has no power '%s'; choose one of %s", variant->name,
                name, names->str);
}
