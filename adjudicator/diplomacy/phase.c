#include "adjudicator/diplomacy/phase.h"

#include <glib.h>

/* Takes the next run of letters, in lower case. */
static bool take_word(const char **at, char word[DIP_PHASE_TEXT])
{
    size_t length = 0;
    *at += strspn(*at, " \t,");
    for (; g_ascii_isalpha(**at); ++*at) {
        if (length + 1 == DIP_PHASE_TEXT)
            return false;
        word[length++] = g_ascii_tolower(**at);
    }
    word[length] = '\0';
    *at += strspn(*at, " \t,");
    return true;
}

static bool take_year(const char **at, int *year)
{
    if (g_ascii_strncasecmp(*at, "of ", 3) == 0)
        *at += 3;
    const char *start = *at;
    for (*year = 0; g_ascii_isdigit(**at) && *year <= DIP_LAST_YEAR; ++*at)
        *year = *year * 10 + (**at - '0');
    return *at > start && *year <= DIP_LAST_YEAR;
}

static bool begins(const char *word, const char *whole)
{
    return *word && g_str_has_prefix(whole, word);
}

bool dip_phase_parse(const char *text, DipPhase *phase)
{
    char season[DIP_PHASE_TEXT], kind[DIP_PHASE_TEXT];
    int year;
    if (!take_word(&text, season) || !take_year(&text, &year) || !take_word(&text, kind) || *text)
        return false;

    bool spring = begins(season, "spring"), winter = begins(season, "winter");
    bool fall = begins(season, "fall") || g_str_equal(season, "autumn");
    bool adjusts = begins(kind, "builds") || begins(kind, "adjustments");
    bool moves = begins(kind, "movements") || begins(kind, "moves");
    if ((winter && !*kind) || ((winter || fall) && adjusts))
        *phase = (DipPhase){year, DIP_FALL, DIP_ADJUSTMENT};
    else if ((spring || fall) && (moves || begins(kind, "retreats")))
        *phase = (DipPhase){year, fall ? DIP_FALL : DIP_SPRING, moves ? DIP_MOVEMENT : DIP_RETREAT};
    else
        return false;
    return true;
}

const char *dip_phase_format(DipPhase phase, char buffer[DIP_PHASE_TEXT])
{
    g_snprintf(buffer, DIP_PHASE_TEXT, "%c%04d%c", "SF"[phase.season], phase.year,
               "MRB"[phase.kind]);
    return buffer;
}

int dip_phase_index(DipPhase phase)
{
    return phase.year * DIP_PHASES_A_YEAR + (phase.season == DIP_FALL ? 2 : 0) + (int)phase.kind;
}

DipPhase dip_phase_next(DipPhase phase)
{
    if (phase.kind == DIP_MOVEMENT)
        return (DipPhase){phase.year, phase.season, DIP_RETREAT};
    if (phase.kind == DIP_ADJUSTMENT)
        return (DipPhase){phase.year + 1, DIP_SPRING, DIP_MOVEMENT};
    return (DipPhase){phase.year, DIP_FALL,
                      phase.season == DIP_SPRING ? DIP_MOVEMENT : DIP_ADJUSTMENT};
}
