#include "adjudicator/diplomacy/chatter.h"

#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomacy/vocabulary.h"

/* These put an order in doubt from anywhere, even from inside a remark. */
static const char DOUBTS[] =
    "if|unless|or|either|otherwise|maybe|perhaps|possibly|probably|might|suppose|assuming|provided|"
    "depending|tentative|tentatively|undecided|unsure|not sure|kidding|joke|joking|jk|example|e g|"
    "next year|next turn|next time|next season|next spring|next fall|later|last year|last turn|"
    "ignore|cancel|cancelled|canceled|scratch|never mind|except|"
    "in the fall|in the spring|in the autumn|eventually|old order|deleted|withdrawn";

/* These do so only outside one: "(so that Germany cannot get in)" takes nothing back. */
static const char HEDGES[] =
    "not|never|dont|wont|cant|cannot|nope|would|could|should|wish|want|wants|d like|d rather|hope|"
    "hoping|think|thinking|consider|considering|wonder|plan|planning|suggest|propose|expect|"
    "no longer|shall i|shall we|can|may|was|were|did|said|says|told|whether|when|why|how "
    "about|what about";

static const char LEAD_INS[] =
    "i|we|i ll|ill|we ll|i m|im|i am|we are|we re|i will|we will|i shall|we shall|let|lets|let "
    "us|gonna|just|please|pls|"
    "ok|okay|hi|hello|hey|so|now|also|and|then|first|finally|actually|instead|correction|"
    "this turn|for this turn|my orders are|my order is|my moves are|my move is|my orders|my moves|"
    "here are my orders|here are my moves|i ll have|i will have|have";

static const char AUXILIARIES[] = "will|shall|is|are|also|just|now";

static const char CLOSERS[] = "instead|again|too|as well|for now|this turn|this time|this season|"
                              "as planned|as agreed|as before|as usual|where it is|where they are|"
                              "thank you|it|thx|cheers|pls|still|firm|its ground|its position";

static const char REASONS[] =
    "because|since|so that|so i|so he|so she|so they|in order to|instead of|to block|to stop|"
    "to bounce|to cut|to defend|to cover|to protect|to prevent|to guard|to keep|to get|to grab|to "
    "capture|to secure";

/* How the notes of jDip, the web sites and the zines begin. */
static const char RESULTS[] =
    "succeeds|succeeded|success|successful|resolved|ok|fail|fails|failed|failure|bounce|bounces|"
    "bounced|standoff|stood off|cut|void|dislodged|disrupted|destroyed|annihilated|ann|nso|nsu|imp|"
    "illegal|invalid|support cut|support failed|support is|support was|supported unit|convoy path|"
    "convoy failed|convoy disrupted|convoy broken|no convoy|no order|attack strength";

typedef struct {
    DipSentence sentence;
    const DipWords *words;
    const char *text;
    char *plain; /* a copy, in which chatter is overwritten with spaces */
} Clause;

static int phrase(Clause *clause, int at, const char *phrases)
{
    return dip_sentence_phrase(&clause->sentence, at, phrases);
}

static const char *start_of(const Clause *clause, int at)
{
    return dip_word_at(clause->words, at)->start;
}

/* Whether one of some characters stands between a word and the one before it. */
static bool follows(const Clause *clause, int at, const char *characters)
{
    const char *gap = at ? dip_word_at(clause->words, at - 1)->end : clause->text;
    for (; gap < start_of(clause, at); gap++)
        if (strchr(characters, *gap))
            return true;
    return false;
}

static void blank(Clause *clause, const char *from, const char *to)
{
    memset(clause->plain + (from - clause->text), ' ', (size_t)(to - from));
}

/* Takes the "'s" of "let's" with them, and returns the word after. */
static int blank_words(Clause *clause, int at, int end)
{
    const char *last = dip_word_at(clause->words, end - 1)->end;
    blank(clause, start_of(clause, at), last);
    for (; last < start_of(clause, end); last++)
        if (g_ascii_isalpha(*last))
            blank(clause, last, last + 1);
    return end;
}

/* The "t" of "don't". */
static bool is_negation(const DipWords *words, int at)
{
    const DipWord *word = dip_word_at(words, at);
    return at > 0 && dip_word_spells(words, at, "t") && g_ascii_tolower(word[-1].end[-1]) == 'n' &&
           (g_str_has_prefix(word[-1].end, "'") || g_str_has_prefix(word[-1].end, "’"));
}

static bool is_hedge(DipSentence *sentence, int at)
{
    return dip_sentence_phrase(sentence, at, HEDGES) || is_negation(&sentence->words, at);
}

int dip_find_hedge(DipSentence *sentence)
{
    for (int at = 0; at < sentence->words.count; at++)
        if (dip_sentence_phrase(sentence, at, DOUBTS) || is_hedge(sentence, at))
            return at;
    return DIP_NONE;
}

int dip_known_length(DipSentence *sentence, int at)
{
    const DipMentions *places = dip_sentence_places(sentence, at, true);
    int length = places->count ? places->each[0].end - at : 0;
    if (!length)
        length = dip_sentence_power(sentence, at, &(DipPower){0});
    if (!length)
        length = dip_words_coast(&sentence->words, at, &(DipCoast){0});
    return length ? length : dip_word_is(&sentence->words, at, ~(unsigned)WORD_NUMBER);
}

static bool has_role(const Clause *clause, int at, int end, unsigned roles)
{
    while (at < end && !dip_word_is(clause->words, at, roles))
        at++;
    return at < end;
}

static bool begins_move(Clause *clause, int at)
{
    const DipMentions *places = dip_sentence_places(&clause->sentence, at, true);
    return places->count && dip_word_is(clause->words, places->each[0].end, WORD_DASH);
}

/* Whether a remark may take the order back, put it off, or hold another. */
static bool casts_doubt(Clause *clause, int first, int end)
{
    for (int at = first; at < end; at++)
        if (phrase(clause, at, DOUBTS) || phrase(clause, at, "spring|fall|autumn") ||
            begins_move(clause, at) || *start_of(clause, at) == '?' ||
            (at < first + 3 && (phrase(clause, at, "not|never|dont|nope") ||
                                (is_negation(clause->words, at) && at < first + 2))))
            return true;
    return false;
}

/* Whether the words so far end in a support that a move could still follow. */
static bool is_in_support(const Clause *clause, int at)
{
    while (at > 0 && !dip_word_is(clause->words, at - 1, WORD_SUPPORT | WORD_MOVE) &&
           !dip_word_spells(clause->words, at - 1, "sa") &&
           !dip_word_spells(clause->words, at - 1, "sf"))
        at--;
    return at > 0 && !dip_word_is(clause->words, at - 1, WORD_MOVE);
}

/* Words in brackets belong to the order if the grammar knows them all. So they do if only the last
 * is unknown and its loss would change the order: "A mar S A par (to Burgandy)". */
static bool is_remark(Clause *clause, int first, int end)
{
    if (phrase(clause, first, RESULTS))
        return true;
    int at = first;
    for (int length; at < end; at += length) {
        length = MAX(dip_known_length(&clause->sentence, at), phrase(clause, at, "supported"));
        if (!length)
            break;
    }
    bool continues = dip_word_is(clause->words, first, WORD_VIA | WORD_WITH) ||
                     phrase(clause, first, "supported") ||
                     (dip_word_is(clause->words, first, WORD_MOVE) && is_in_support(clause, first));
    bool misspelled = continues && (at == end - 1 || is_in_support(clause, first));
    bool is_nationality = end == first + 1 && dip_word_is(clause->words, end, WORD_TYPE) &&
                          dip_word_is(clause->words, first - 1, WORD_SUPPORT | WORD_CONVOY);
    return at < end && !misspelled && !is_nationality && !casts_doubt(clause, first, end);
}

/* Each skip_ function blanks what it finds at a word and returns the next, or else returns `at`. */
static int skip_bracket(Clause *clause, int at)
{
    if (!at || !follows(clause, at, "(["))
        return at;
    int end = at + 1;
    while (end < clause->words->count && !follows(clause, end, ")]"))
        end++;
    return is_remark(clause, at, end) ? blank_words(clause, at, end) : at;
}

static bool ends_phrase(const Clause *clause, int at)
{
    return at >= clause->words->count || follows(clause, at, ",.!");
}

/* The word after the phrase in which one stands. Commas in brackets do not count. */
static int end_of_phrase(const Clause *clause, int at)
{
    bool inside = false;
    for (at++; at < clause->words->count; at++) {
        inside = follows(clause, at, "([") || (inside && !follows(clause, at, ")]"));
        if (!inside && ends_phrase(clause, at) && !dip_word_spells(clause->words, at - 1, "st"))
            break;
    }
    return at;
}

static bool begins_order(Clause *clause, int at)
{
    const DipMentions *places = dip_sentence_places(&clause->sentence, at, true);
    if (places->count)
        return dip_word_is(clause->words, places->each[0].end, WORD_VERB);
    return dip_word_is(clause->words, at, WORD_TYPE) &&
           dip_sentence_places(&clause->sentence, at + 1, true)->count;
}

/* "Bounced with ven" and "-> cut" are pasted results, where a plain "fails" is talk. */
static int skip_result(Clause *clause, int at)
{
    int dash = dip_word_is(clause->words, at, WORD_DASH);
    int length = at > 1 ? phrase(clause, at + dash, RESULTS) : 0;
    if (!length || !(dash || g_ascii_isupper(*start_of(clause, at)) || follows(clause, at, "*:/")))
        return at;
    int end = at + dash + length;
    return blank_words(clause, at,
                       begins_order(clause, end) ? end : end_of_phrase(clause, end - 1));
}

/* "F bre - eng -- sorry, England". */
static bool is_aside(Clause *clause, int at)
{
    const char *key = dip_word_at(clause->words, at + 1)->key.text;
    return dip_word_is(clause->words, at, WORD_DASH) && follows(clause, at, " ") && *key &&
           has_role(clause, 0, at, WORD_VERB) && !dip_known_length(&clause->sentence, at + 1) &&
           !dip_names_suggest(clause->sentence.variant, key) &&
           !dip_keyword_suggest(key, WORD_VERB);
}

/* A reason stops short of an order that "and" joins to it. */
static int skip_reason(Clause *clause, int at)
{
    const char *start = start_of(clause, at);
    bool is_comment =
        *start == '#' || (start - clause->text > 3 && g_str_has_prefix(start - 3, "// "));
    if (at < 2 || !(is_comment || phrase(clause, at, REASONS) || is_aside(clause, at)) ||
        (dip_word_is(clause->words, at, WORD_MOVE) && is_in_support(clause, at)))
        return at;
    int last = is_comment ? clause->words->count : end_of_phrase(clause, at), end = at + 1;
    while (end < last && (is_comment || !dip_word_is(clause->words, end, WORD_AND) ||
                          !has_role(clause, end, last, WORD_VERB)))
        end++;
    return casts_doubt(clause, at, end) ? at : blank_words(clause, at, end);
}

static int skip_closer(Clause *clause, int at)
{
    gunichar first = g_utf8_get_char(start_of(clause, at));
    bool is_smiley = (first >= U'😀' && first <= U'🙏') || first == U'👍' || first == U'🤞';
    int end = at + (is_smiley ? 1 : phrase(clause, at, CLOSERS));
    bool closes =
        is_smiley || ends_phrase(clause, end) || dip_word_is(clause->words, end, WORD_AND);
    return at > 1 && end > at && closes ? blank_words(clause, at, end) : at;
}

/* "Both" is also short for the Gulf of Bothnia, which would not follow "Paris and Brest". */
static bool means_both(const Clause *clause, int at)
{
    return at > 2 && dip_word_spells(clause->words, at, "both") &&
           has_role(clause, 0, at, WORD_AND) && !has_role(clause, 0, at, WORD_VERB) &&
           !dip_word_is(clause->words, at - 1, WORD_AND | WORD_TYPE | WORD_FILLER);
}

/* "Paris will move", "Paris is going to support". */
static int skip_auxiliary(Clause *clause, int at)
{
    int end = at + means_both(clause, at);
    while (phrase(clause, end, AUXILIARIES))
        end++;
    if (phrase(clause, end, "going to") && dip_word_is(clause->words, end + 2, WORD_VERB) &&
        !dip_sentence_places(&clause->sentence, end + 2, true)->count)
        end += 2;
    const DipWord *verb = dip_word_at(clause->words, end);
    bool acts = verb->roles & (WORD_VERB | WORD_SHIPPED) &&
                !(verb->roles & (WORD_OFF | WORD_VIA)) && strlen(verb->key.text) > 1;
    return end > at && acts ? blank_words(clause, at, end) : at;
}

/* The "1." or "2)" of a list. */
static bool is_numbering(const Clause *clause, int at)
{
    const char *key = dip_word_at(clause->words, at)->key.text;
    return *key && strlen(key) < 3 && !key[strspn(key, "0123456789")] &&
           follows(clause, at + 1, ".)");
}

/* "I have a fleet in Brest" must not come down to a unit, which in winter is a build. */
static int skip_lead_in(Clause *clause, int at)
{
    if (at && !follows(clause, at, ",.!:") && !dip_word_is(clause->words, at - 1, WORD_AND))
        return at;
    if (is_numbering(clause, at))
        return blank_words(clause, at, at + 1);
    if (at && dip_word_is(clause->words, at, WORD_AND))
        return at;
    int end = at;
    for (int length;
         (length = phrase(clause, end, LEAD_INS)) && !phrase(clause, end, "i have|we have");)
        end += length;
    return end > at && has_role(clause, end, end_of_phrase(clause, end), WORD_VERB)
               ? blank_words(clause, at, end)
               : at;
}

/* Puts a comma for the stop in "Paris to Burgundy. Good luck", but not in "Eng. Channel". */
static void part_sentences(Clause *clause, int at)
{
    if (!at || !follows(clause, at, ".!") || !follows(clause, at, " ") ||
        !g_ascii_isupper(*start_of(clause, at)))
        return;
    const DipWord *before = dip_word_at(clause->words, at - 1);
    const DipMentions *places = dip_sentence_places(&clause->sentence, at - 1, true);
    bool is_new = !dip_known_length(&clause->sentence, at) ||
                  dip_word_is(clause->words, at, WORD_ALL | WORD_REMARK) ||
                  phrase(clause, at, "i|the rest");
    if (is_new && strlen(before->key.text) > 2 && !(places->count && places->each[0].end > at))
        clause->plain[strpbrk(before->end, ".!") - clause->text] = ',';
}

static int skip_chatter(Clause *clause, int at)
{
    static int (*const skips[])(Clause *, int) = {skip_bracket, skip_result,    skip_reason,
                                                  skip_lead_in, skip_auxiliary, skip_closer};
    int next = at;
    for (size_t i = 0; i < G_N_ELEMENTS(skips) && next == at; i++)
        next = skips[i](clause, at);
    return next;
}

/* Players paste lines of reports and records, which begin "France:". */
static const char *without_label(const DipVariant *variant, const char *text)
{
    const char *colon = strchr(text, ':');
    g_autofree char *label = colon ? g_strndup(text, (size_t)(colon - text)) : NULL;
    return label && strlen(label) > 1 && dip_find_power(variant, label) != DIP_NONE ? colon + 1
                                                                                    : text;
}

/* Copies what is left, and parts the two words that zines ran together in "SA", "SF" and "CA". */
static char *write_out(Clause *clause)
{
    GString *out = g_string_new(clause->plain);
    for (int at = clause->words->count - 2; at > 0; at--)
        if (phrase(clause, at, "sa|sf|ca"))
            g_string_insert_c(out, start_of(clause, at) + 1 - clause->text, ' ');
    return g_strstrip(g_string_free(out, false));
}

char *dip_without_chatter(const DipVariant *variant, const char *text)
{
    text = without_label(variant, text);
    if (dip_order_parse(variant, 0, text, &(DipOrder){0}, NULL))
        return g_strstrip(g_strdup(text));
    g_autofree char *plain = g_strdup(text);
    Clause clause = {.words = &clause.sentence.words, .text = text, .plain = plain};
    dip_sentence_init(&clause.sentence, (DipDialect){variant, true}, text);
    for (int at = 0; at < clause.words->count;) {
        part_sentences(&clause, at);
        int next = skip_chatter(&clause, at);
        at = MAX(next, at + 1);
    }
    return write_out(&clause);
}
