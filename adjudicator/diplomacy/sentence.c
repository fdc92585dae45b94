#include "adjudicator/diplomacy/sentence.h"

enum { MAX_POWER_WORDS = 3 };

void dip_sentence_init(DipSentence *sentence, const DipVariant *variant, const char *text)
{
    sentence->variant = variant;
    dip_words_split(text, &sentence->words);
    memset(sentence->lookups, 0, (size_t)(sentence->words.count + 1) * sizeof(DipLookups));
}

/* "mar s" is not the abbreviation "mars", nor is "par-is" Paris; but "Off Board A" is a name. */
static bool fits(const DipVariant *variant, const DipSpan *span, DipProvince province)
{
    bool odd_dash = span->dashed && !strchr(variant->provinces[province].name, '-');
    return !(odd_dash || span->ends_in_letter) ||
           dip_names_is_in_full(variant->names, province, span->spaced);
}

/* Sets the province that some words name, or DIP_NONE. False if more words could name none. */
static bool look_up(const DipVariant *variant, const DipSpan *span, bool shortened,
                    DipProvince *province)
{
    bool begins = dip_names_may_begin(variant->names, span->joined);
    DipProvince found[2] = {DIP_NONE};
    if (begins)
        found[0] = dip_names_province(variant->names, span->joined);
    int count = found[0] != DIP_NONE;
    if (!count && shortened)
        count = dip_names_complete(variant->names, span->spaced, found);
    *province = DIP_NONE;
    if (count == 1 && fits(variant, span, found[0]))
        *province = found[0];
    return begins || count || (shortened && strlen(span->joined) < DIP_SHORTEST_PREFIX);
}

/* One search for the places that begin at a word. */
typedef struct {
    const DipVariant *variant;
    const DipWords *words;
    bool shortened;
    DipMentions *found;
} Search;

static void mention(Search *search, DipSpot spot, int end)
{
    DipMentions *found = search->found;
    if (spot == DIP_NONE || found->count == DIP_MAX_MENTIONS)
        return;
    found->each[found->count].spot = spot;
    found->each[found->count++].end = (uint8_t)end;
}

/* Adds a province that is named before the word `at`, with what may follow its name. A coast that
 * it lacks is passed over, unless more words stand between: "spa-nc", "Spain on the north coast".
 */
static void mention_province(Search *search, DipProvince province, int at)
{
    const DipWords *words = search->words;
    DipCoast coast;
    int length = dip_words_coast(words, at, &coast);
    if (length) {
        DipSpot spot = dip_coast_spot(search->variant, province, coast);
        mention(search, (DipSpot)(spot == DIP_NONE ? province : spot), at + length);
    }
    mention(search, province, at);
    if (search->variant->provinces[province].sea && dip_word_is(words, at, WORD_SEA))
        mention(search, province, at + 1);

    int between = dip_word_is(words, at, WORD_DASH | WORD_FILLER);
    between += between && dip_word_is(words, at + 1, WORD_FILLER);
    if (between && (length = dip_words_coast(words, at + between, &coast)))
        mention(search, dip_coast_spot(search->variant, province, coast), at + between + length);
}

/* "New" is the first word of New Mexico, but "to" is not that of Tokyo. */
static bool is_first_word(const Search *search, int at, DipProvince province)
{
    const char *name = search->variant->provinces[province].name;
    return dip_word_spells(search->words, at, dip_key(name, strcspn(name, " -")).text);
}

/* Adds the names that begin at a word, the longest first; with a coast, only that coast of them. */
static void find_names(Search *search, int at, DipCoast coast)
{
    DipProvince named[DIP_MAX_NAME_WORDS + 1]; /* by length */
    int length = 0;
    for (bool open = true; open && length < DIP_MAX_NAME_WORDS;) {
        DipSpan span;
        named[++length] = DIP_NONE;
        open = dip_words_span(search->words, at, length, &span)
                   ? look_up(search->variant, &span, search->shortened, &named[length])
                   : length > 1 && dip_word_is(search->words, at + length - 1, WORD_DASH);
    }
    for (; length > 0; length--) {
        DipProvince province = named[length];
        if (province == DIP_NONE)
            continue;
        if (length == 1 || is_first_word(search, at, province))
            search->found->longest_name = MAX(search->found->longest_name, length);
        if (coast)
            mention(search, dip_coast_spot(search->variant, province, coast), at + length);
        else
            mention_province(search, province, at + length);
    }
}

/* "north coast of Spain". */
static void find_coast_first(Search *search, int at)
{
    DipCoast coast;
    int length = dip_words_coast(search->words, at, &coast);
    bool of = dip_word_spells(search->words, at + length, "of");
    if (length + of > 1)
        find_names(search, at + length + of, coast);
}

/* "StPsc". */
static void find_coast_attached(Search *search, int at)
{
    DipKey name = dip_word_at(search->words, at)->key;
    size_t length = strlen(name.text);
    for (DipCoast coast = DIP_NORTH; length > 2 && coast <= DIP_WEST; coast++) {
        if (!g_str_equal(name.text + length - 2, dip_coast_abbreviation(coast)))
            continue;
        name.text[length - 2] = '\0';
        DipProvince province = dip_names_province(search->variant->names, name.text);
        if (province != DIP_NONE)
            mention(search, dip_coast_spot(search->variant, province, coast), at + 1);
    }
}

const DipMentions *dip_sentence_places(DipSentence *sentence, int at, bool shortened)
{
    DipLookups *lookups = &sentence->lookups[at];
    Search search = {sentence->variant, &sentence->words, shortened, &lookups->places[shortened]};
    if (!lookups->has_places[shortened]) {
        lookups->has_places[shortened] = true;
        find_names(&search, at, DIP_NO_COAST);
        find_coast_first(&search, at);
        if (shortened)
            find_coast_attached(&search, at);
    }
    return search.found;
}

/* "A-Ank" is a power in Chaos, where "A ank" is an army. */
static DipPower power_of_words(const DipSentence *sentence, int at, int length)
{
    DipSpan span;
    if ((length == 1 && dip_word_at(&sentence->words, at)->roles) ||
        !dip_words_span(&sentence->words, at, length, &span))
        return DIP_NONE;
    DipPower power = dip_names_power(sentence->variant->names, span.joined);
    bool dashed = power != DIP_NONE && strchr(sentence->variant->powers[power].name, '-');
    return (DipPower)(span.dashed == dashed ? power : DIP_NONE);
}

int dip_sentence_power(DipSentence *sentence, int at, DipPower *power)
{
    DipLookups *lookups = &sentence->lookups[at];
    for (uint8_t length = MAX_POWER_WORDS; length > 0 && !lookups->has_power; length--) {
        lookups->power = power_of_words(sentence, at, length);
        lookups->has_power = lookups->power != DIP_NONE;
        lookups->power_length = lookups->has_power ? length : 0;
    }
    lookups->has_power = true;
    if (lookups->power_length)
        *power = lookups->power;
    return lookups->power_length;
}
