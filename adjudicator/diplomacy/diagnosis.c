#include "adjudicator/diplomacy/diagnosis.h"

#include "adjudicator/diplomacy/vocabulary.h"

static void set_word(DipRefusal *why, const char *start, const char *end)
{
    while (end - start >= DIP_WORD_BYTES)
        end = g_utf8_prev_char(end);
    g_strlcpy(why->word, start, (size_t)(end - start) + 1);
}

void dip_quote_words(const DipWords *words, int at, int length, DipRefusal *why)
{
    set_word(why, dip_word_at(words, at)->start, dip_word_at(words, at + length - 1)->end);
}

/* The words that seem meant as one name: up to a verb, a coast or a sign. */
static int name_length(const DipWords *words, int at)
{
    int length = 1;
    for (DipCoast coast; length < DIP_MAX_NAME_WORDS; length++) {
        const DipWord *word = dip_word_at(words, at + length);
        if (!*word->key.text || word->roles & WORD_VERB ||
            dip_words_coast(words, at + length, &coast))
            break;
    }
    return length;
}

static bool diagnose_name(const DipVariant *variant, const DipWords *words, int at, int length,
                          DipRefusal *why)
{
    DipSpan span;
    if (!dip_words_span(words, at, length, &span))
        return false;
    DipProvince found[2];
    const char *impassable = dip_names_impassable(variant, span.joined);
    if (impassable) {
        dip_refuse(why, DIP_IMPASSABLE, DIP_NONE, DIP_NONE);
        set_word(why, impassable, impassable + strlen(impassable));
        return true;
    }
    if (dip_names_complete(variant->names, span.spaced, found) == 2)
        dip_refuse(why, DIP_AMBIGUOUS_PLACE, found[0], found[1]);
    else if (!(why->suggestion = dip_names_suggest(variant, span.joined)))
        return false;
    dip_quote_words(words, at, length, why);
    return true;
}

static void diagnose_place(const DipVariant *variant, const DipWords *words, int at,
                           DipRefusal *why)
{
    int longest = name_length(words, at);
    dip_refuse(why, DIP_UNKNOWN_PLACE, DIP_NONE, DIP_NONE);
    dip_quote_words(words, at, longest, why);
    for (int length = longest; length > 0; length--)
        if (diagnose_name(variant, words, at, length, why))
            return;
}

/* Tells "Pariss - bur" and "biuld A par" from a line of talk. */
static void diagnose_start(const DipVariant *variant, const DipWords *words, DipRefusal *why)
{
    const char *keyword =
        dip_keyword_suggest(dip_word_at(words, 0)->key.text,
                            WORD_TYPE | WORD_BUILD | WORD_REMOVE | WORD_DISBAND | WORD_WAIVE);
    diagnose_place(variant, words, 0, why);
    bool acts = dip_word_at(words, name_length(words, 0))->roles & WORD_VERB;
    if (!keyword && acts && (why->suggestion || why->code != DIP_UNKNOWN_PLACE))
        return;
    dip_refuse(why, DIP_NOT_AN_ORDER, DIP_NONE, DIP_NONE);
    dip_quote_words(words, 0, 1, why);
    why->suggestion = keyword;
}

/* "All units hold" and "waive the rest". */
static bool is_wholesale(const DipWords *words)
{
    unsigned roles = 0;
    for (int at = 0; at < words->count; at++)
        roles |= dip_word_at(words, at)->roles;
    return roles & WORD_ALL && roles & (WORD_HOLD | WORD_WAIVE);
}

/* Moves an impasse back to a power that stands where a place should, as in "A Texas - Mexico". */
static DipImpasse back_to_power(DipSentence *sentence, DipImpasse impasse)
{
    const DipWords *words = &sentence->words;
    for (int at = 1; at < impasse.at; at++) {
        if (!dip_word_is(words, at - 1, WORD_TYPE))
            continue;
        int end = at + dip_sentence_power(sentence, at, &(DipPower){0});
        if (end > at && dip_word_is(words, end, WORD_VERB) &&
            !dip_sentence_places(sentence, at, true)->count)
            return (DipImpasse){.at = at, .wanted_place = true};
    }
    return impasse;
}

/* Moves an impasse back to the first half of a misspelled name, as in "North Sae". */
static DipImpasse back_to_short_name(const DipSentence *sentence, DipImpasse impasse)
{
    const DipWord *word = dip_word_at(&sentence->words, impasse.at);
    for (int at = 0; at < impasse.at && *word->key.text && !word->roles; at++) {
        const DipMeanings *meanings = &sentence->lookups[at].meanings;
        if (meanings->count > 1 && !meanings->listed && at + meanings->length == impasse.at)
            return (DipImpasse){.at = at, .wanted_place = true};
    }
    return impasse;
}

void dip_diagnose(DipSentence *sentence, DipImpasse impasse, DipRefusal *why)
{
    const DipVariant *variant = sentence->variant;
    const DipWords *words = &sentence->words;
    impasse = back_to_short_name(sentence, back_to_power(sentence, impasse));
    int at = impasse.at;
    const DipWord *word = dip_word_at(words, at);
    const char *keyword = dip_keyword_suggest(word->key.text, impasse.wanted_roles);
    if (impasse.too_long) {
        dip_refuse(why, DIP_ROUTE_TOO_LONG, DIP_NONE, DIP_NONE);
    } else if (is_wholesale(words)) {
        dip_refuse(why, DIP_WHOLESALE, DIP_NONE, DIP_NONE);
    } else if (at == 0) {
        diagnose_start(variant, words, why);
    } else if (at == words->count || (impasse.wanted_place && word->roles & WORD_DASH)) {
        dip_refuse(why, DIP_MISSING_PLACE, DIP_NONE, DIP_NONE);
    } else if (impasse.wanted_place && *word->key.text && !(word->roles & WORD_FROM)) {
        diagnose_place(variant, words, at, why);
        if (why->code == DIP_UNKNOWN_PLACE && !why->suggestion)
            why->suggestion = keyword;
    } else {
        dip_refuse(why, DIP_UNEXPECTED_WORD, DIP_NONE, DIP_NONE);
        dip_quote_words(words, at, 1, why);
        why->suggestion = keyword;
    }
}
