#include "adjudicator/diplomacy/sentence.h"

#include "adjudicator/diplomacy/vocabulary.h"

enum { MAX_POWER_WORDS = 3 };

void dip_sentence_init(DipSentence *sentence, DipDialect dialect, const char *text)
{
    sentence->variant = dialect.variant;
    sentence->informal = dialect.informal;
    dip_words_split(text, &sentence->words);
    memset(sentence->lookups, 0, (size_t)(sentence->words.count + 1) * sizeof(DipLookups));
    for (int at = 0; dialect.informal && at < sentence->words.count; at++) {
        DipWord *word = &sentence->words.words[at];
        unsigned roles = dip_keyword_informal_roles(&word->key);
        if (roles && dip_names_province(dialect.variant->names, word->key.text) == DIP_NONE)
            word->roles |= roles;
    }
}

void dip_sentence_choose(DipSentence *sentence, int at, int choice)
{
    sentence->lookups[at].choice = (uint8_t)choice;
    for (DipLookups *each = sentence->lookups; each <= &sentence->lookups[at]; each++) {
        memset(each->has_places, 0, sizeof each->has_places);
        memset(each->places, 0, sizeof each->places);
    }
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
    DipLookups *informal; /* those of every word; NULL in formal text */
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

/* Sets the chosen meaning of a name, if the words are one. */
static bool choose_meaning(Search *search, int at, int length, DipProvince *province)
{
    DipSpan span;
    DipMeanings meanings;
    if (!dip_words_span(search->words, at, length, &span) ||
        (!search->shortened && *province == DIP_NONE))
        return false;
    dip_meanings_find(search->variant, &span, &meanings);
    int count = 0;
    for (int i = 0; i < meanings.count; i++)
        if (fits(search->variant, &span, meanings.each[i]))
            meanings.each[count++] = meanings.each[i];
    if (!count)
        return false;
    meanings.count = count;
    meanings.length = length;
    DipLookups *lookups = &search->informal[at];
    if (length >= lookups->meanings.length)
        lookups->meanings = meanings;
    *province = meanings.each[lookups->choice % count];
    return true;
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
    for (bool chosen = !search->informal; length > 0; length--) {
        chosen = chosen || choose_meaning(search, at, length, &named[length]);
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
    Search search = {sentence->variant, &sentence->words, shortened, &lookups->places[shortened],
                     sentence->informal ? sentence->lookups : NULL};
    if (!lookups->has_places[shortened]) {
        lookups->has_places[shortened] = true;
        find_names(&search, at, DIP_NO_COAST);
        find_coast_first(&search, at);
        if (shortened)
            find_coast_attached(&search, at);
    }
    return search.found;
}

static int phrase_length(const DipWords *words, int at, const char *phrase)
{
    for (int length = 1;; length++) {
        size_t size = strcspn(phrase, " |");
        const char *key = dip_word_at(words, at + length - 1)->key.text;
        if (strncmp(key, phrase, size) != 0 || key[size])
            return 0;
        if (phrase[size] != ' ')
            return length;
        phrase += size + 1;
    }
}

int dip_sentence_phrase(DipSentence *sentence, int at, const char *phrases)
{
    const char *key = dip_word_at(&sentence->words, at)->key.text;
    int longest = 0;
    for (const char *each = phrases; *key && each; each = strchr(each, '|')) {
        each += *each == '|';
        int length = *each == *key ? phrase_length(&sentence->words, at, each) : 0;
        longest = MAX(longest, length);
    }
    return longest && dip_names_province(sentence->variant->names, key) == DIP_NONE ? longest : 0;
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
