#include "judge/commands/master/unsupported.h"

#include "judge/commands/reading/quoting.h"

bool unsupported_refuse_options(Request *request, char **words)
{
    static const char *const options[] = {"wings", "shorthand", "af_rules", "intimate", NULL};
    for (; *words; words++) {
        g_autofree char *option = g_ascii_strdown(*words, -1);
        if (g_strv_contains(options, option)) {
            request_refuse(request, "master/no-such-rules", "what", option, NULL);
            return true;
        }
    }
    return false;
}

static void explain(Request *request, const Args *args G_GNUC_UNUSED)
{
    request_say(request, "master/left-out", "what", request->quote, NULL);
}

/* The classic judge's back doors are followed by its keeper's password. */
static void explain_first_word(Request *request, const Args *args)
{
    g_autofree char *line = g_strdup(request->quote);
    quote_line(request, line, true);
    explain(request, args);
}

#define OR(words) "|SET [NO] " words
#define UNSUPPORTED .help = "master/help-left-out", .traits = UNLISTED

// clang-format off
const Command unsupported_commands[] = {
    /* Machiavelli. */
    {.syntax = "SET [NO] ADJACENCY",
     .aliases = "SET [NO] ADVANCED" OR("ASSASSINS") OR("BANKERS") OR("BASIC") OR("COASTAL CONVOYS")
         OR("DICE") OR("DISBAND") OR("FAMINE") OR("FORTRESSES") OR("FORTRESS") OR("GARRISONS")
         OR("LOANS") OR("MACH2") OR("MONEY") OR("NEUTRALS") OR("PLAGUE") OR("SPECIAL") OR("STORMS")
         OR("SUMMER"),
     UNSUPPORTED, .run = explain},

    /* Other rule sets, and what is obsolete. */
    {.syntax = "SET [NO] AIRLIFT",
     .aliases = "SET [NO] ALLIED WIN" OR("ANY DISBAND") OR("ATTACK TRANSFORM") OR("AUTO DISBAND")
         OR("BLANK BOARD") OR("CAPTURE WIN") OR("DUALITY") OR("EMPTY BOARD") OR("GATEWAYS")
         OR("HOME TRANSFER") OR("HONG KONG") OR("NORMAL DISBAND") OR("ONE CENTER") OR("PORTAGE")
         OR("PROXY") OR("RAILWAYS") OR("SECRET") OR("TOUCH PRESS") OR("AUTO CREATE")
         OR("BLANK PRESS") OR("SHOW") OR("STRICT CONVOY") OR("WINGS") OR("SHORTHAND")
         OR("AF RULES") OR("INTIMATE") OR("VARIANT WINGS")
         OR("VARIANT SHORTHAND") OR("VARIANT AF RULES") OR("VARIANT INTIMATE"),
     UNSUPPORTED, .run = explain},

    /* Those that take values. */
    {.syntax = "SET [NO] PLAYERS [values...]",
     .aliases = "[NO] SETUP|GET WHOIS" OR("POWERS") OR("TRAFO") OR("TRANSFORM")
         OR("BN") OR("BNC") OR("EP") OR("MN") OR("MNC") OR("ALLOW MASTER") OR("DENY MASTER")
         OR("XFLAGS"),
     UNSUPPORTED, .run = explain},

    {.syntax = "[NO] ADJUST [values...]",
     .aliases = "[NO] FIXID|NOCONTROL|[NO] RECORD",
     UNSUPPORTED, .run = explain_first_word},
    {0},
};
// clang-format on
