#include "adjudicator/diplomacy/attempt.h"

#include "adjudicator/diplomacy/chatter.h"
#include "adjudicator/diplomacy/diagnosis.h"
#include "adjudicator/diplomacy/order_parse.h"
#include "adjudicator/diplomacy/vocabulary.h"

enum { MOST_SLIPS = 2 };

static const char DECLINING[] = "not use build|any builds|build anything";
static const char TALK[] = "you|your|he|him|his|she|her|they|their|me|will|is|are";
static const char REQUESTS[] = "want to|want|d like to|d like|would like to|would like";

/* What a sentence is made of. A word that is a slip away from a place or a verb counts as one. */
typedef struct {
    int places, verbs, types, others;
    int slips, unknown;
    DipSpot first_place; /* that is spelled rightly, or DIP_NONE */
} Census;

static void count_unknown(const DipSentence *sentence, int at, Census *census)
{
    const char *key = dip_word_at(&sentence->words, at)->key.text;
    bool worth_asking = census->slips + census->unknown <= MOST_SLIPS;
    bool place = worth_asking && (dip_names_suggest(sentence->variant, key) ||
                                  dip_names_impassable(sentence->variant, key));
    bool verb = worth_asking && dip_keyword_suggest(key, WORD_VERB);
    census->places += place;
    census->verbs += verb;
    census->slips += place || verb;
    census->unknown += !place && !verb;
}

static Census take_census(DipSentence *sentence)
{
    const DipWords *words = &sentence->words;
    Census census = {.first_place = DIP_NONE};
    for (int at = 0, length; at < words->count; at += MAX(length, 1)) {
        const DipMentions *places = dip_sentence_places(sentence, at, true);
        length = dip_known_length(sentence, at);
        if (places->count && !dip_word_is(words, at, WORD_FILLER) && !census.places++)
            census.first_place = places->each[0].spot;
        if (!length)
            count_unknown(sentence, at, &census);
        else if (dip_word_is(words, at, WORD_VERB))
            census.verbs++;
        else if (dip_word_is(words, at, WORD_TYPE))
            census.types++;
        else
            census.others += !places->count;
    }
    return census;
}

static bool has_unit_in(const DipPosition *position, DipPower power, DipSpot spot)
{
    if (spot == DIP_NONE)
        return false;
    const DipCell *cell = &position->cells[dip_province_of(position->variant, spot)];
    return (cell->unit.type && cell->unit.power == power) ||
           (cell->dislodged.type && cell->dislodged.power == power);
}

/* "A par S ...", "F xyz - ..." and "par - ...": nobody begins a sentence so. */
static bool begins_in_notation(DipSentence *sentence)
{
    const DipWords *words = &sentence->words;
    int typed = dip_word_is(words, 0, WORD_TYPE) && !words->words[0].key.text[1];
    const DipMentions *places = dip_sentence_places(sentence, typed, true);
    int end = places->count ? places->each[0].end : typed + 1;
    const DipWord *next = dip_word_at(words, end);
    bool terse = next->roles & WORD_VERB && strlen(next->key.text) < 2;
    if (typed)
        return places->count ? next->roles & WORD_VERB : terse && dip_word_spells(words, 0, "f");
    return places->count && terse && dip_sentence_places(sentence, end + 1, true)->count;
}

static bool begins_with_order(DipSentence *sentence, int at, bool to_the_end)
{
    bool ends[DIP_MAX_WORDS + 1];
    dip_order_ends(sentence, at, ends);
    for (int end = to_the_end ? sentence->words.count : at + 2; end <= sentence->words.count; end++)
        if (ends[end])
            return true;
    return false;
}

static bool is_question(const DipWords *words, int *at)
{
    for (*at = 0; *at < words->count; ++*at)
        if (*dip_word_at(words, *at)->start == '?')
            return true;
    return false;
}

/* "Sorry I was late, par - bur". */
static bool has_order_after_comma(DipSentence *sentence)
{
    for (int at = 1; at < sentence->words.count; at++)
        if (dip_word_at(&sentence->words, at)->after_comma &&
            begins_with_order(sentence, at, false))
            return true;
    return false;
}

/* "Paris to Burgundy, hope that works". */
static bool has_order_before_comma(DipSentence *sentence)
{
    bool ends[DIP_MAX_WORDS + 1];
    dip_order_ends(sentence, 0, ends);
    for (int at = 2; at < sentence->words.count; at++)
        if (ends[at] && dip_word_at(&sentence->words, at)->after_comma)
            return true;
    return false;
}

static bool has_phrase(DipSentence *sentence, const char *phrases)
{
    for (int at = 0; at < sentence->words.count; at++)
        if (dip_sentence_phrase(sentence, at, phrases))
            return true;
    return false;
}

/* "I want to move Paris to Burgundy" is no order, but its writer must hear that. */
static bool is_hedged_attempt(DipSentence *sentence, int hedge, DipRefusal *why)
{
    const DipWords *words = &sentence->words;
    int request = dip_sentence_phrase(sentence, 0, REQUESTS);
    bool is_contraction = hedge && strlen(dip_word_at(words, hedge)->key.text) == 1;
    dip_refuse(why, DIP_NOT_DEFINITE, DIP_NONE, DIP_NONE);
    if (request)
        dip_quote_words(words, dip_word_spells(words, 0, "d"), 1, why);
    else
        dip_quote_words(words, hedge - is_contraction, 1 + is_contraction, why);
    if (request)
        return begins_with_order(sentence, request, true);
    bool is_polite = hedge > 0 && dip_word_spells(words, hedge, "should") &&
                     words->count > hedge + 1 && dip_word_is(words, hedge + 1, WORD_VERB) &&
                     !dip_sentence_power(sentence, 0, &(DipPower){0}) &&
                     dip_known_length(sentence, 0);
    return is_polite || has_order_after_comma(sentence) || has_order_before_comma(sentence) ||
           begins_in_notation(sentence) ||
           dip_sentence_phrase(
               sentence, 0,
               "all hold except|all units hold except|hold all except|everything holds except") ||
           (dip_sentence_phrase(sentence, hedge, "if|unless|or|except") &&
            begins_with_order(sentence, 0, false));
}

bool dip_is_attempt(const DipPosition *position, DipPower power, DipSentence *sentence,
                    DipRefusal *why)
{
    const DipWords *words = &sentence->words;
    int hedge = dip_find_hedge(sentence);
    if (hedge != DIP_NONE || is_question(words, &hedge)) {
        DipRefusal unread = *why;
        bool attempt = is_hedged_attempt(sentence, hedge, why);
        if (position->phase.kind == DIP_ADJUSTMENT && has_phrase(sentence, DECLINING))
            return true;
        if (!attempt && !take_census(sentence).places)
            *why = unread;
        return attempt;
    }
    if (begins_in_notation(sentence))
        return true;
    Census has = take_census(sentence);
    bool is_own = has_unit_in(position, power, has.first_place);
    if (is_own && begins_with_order(sentence, 0, false))
        return true;
    bool starts_well = dip_known_length(sentence, 0)
                           ? !dip_word_is(words, 0, WORD_REMARK | WORD_FROM) &&
                                 !dip_sentence_power(sentence, 0, &(DipPower){0})
                           : why->suggestion != NULL;
    if (!has.places || !starts_well ||
        (has_phrase(sentence, TALK) && !dip_word_is(words, 1, WORD_DASH)) ||
        has.slips + has.unknown > MOST_SLIPS || has.unknown > is_own)
        return false;
    if (has.verbs)
        return has.slips < MOST_SLIPS || has.types || dip_word_is(words, 1, WORD_DASH);
    return !has.unknown && (has.types ? !has.slips || words->count == 2 : is_own && !has.others);
}
