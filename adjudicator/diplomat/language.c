#include "adjudicator/diplomat/language.h"

#include "adjudicator/diplomacy/order_text.h"

enum { MOST_WORDS = 40, MOST_BYTES = 300, MOST_NAME_WORDS = 5, MOST_SENTENCES = 200 };

typedef enum {
    WORD_UNKNOWN,
    WORD_FILLER,
    WORD_YOU,
    WORD_NOT,
    WORD_YES,
    WORD_NO,
    WORD_PROPOSE,
    WORD_CANCEL,
    WORD_PEACE,
    WORD_ALLIANCE,
    WORD_AGAINST,
    WORD_DMZ,
    WORD_ORDER,
    WORD_DRAW,
    WORD_BECAUSE,
    WORD_KINDS,
} WordKind;

/* Each word has a space on both sides. Apostrophes are dropped before words are looked up. */
static const char *const VOCABULARY[WORD_KINDS] = {
    [WORD_FILLER] = " a about all also am an and are be best between both can cheers could deal "
                    "deals dear declare do each for form friend from good greetings have hello "
                    "hey hi how i id ill im in into is it keep let lets like luck make me my now "
                    "of offer on other our please regards shall should sign sincerely so sorry "
                    "stay thank thanks that the then this to treaty us want we what will with "
                    "would your yours zone ",
    [WORD_YOU] = " you ",
    [WORD_NOT] = " cannot cant dont never not wont ",
    [WORD_YES] = " accept accepted agree agreed ok okay sure yes ",
    [WORD_NO] = " decline declined no refuse reject ",
    [WORD_PROPOSE] = " proposal propose request suggest ",
    [WORD_CANCEL] = " cancel end war withdraw ",
    [WORD_PEACE] = " peace truce ",
    [WORD_ALLIANCE] = " alliance allied allies ally ",
    [WORD_AGAINST] = " against versus vs ",
    [WORD_DMZ] = " demilitarise demilitarised demilitarize demilitarized dmz out ",
    [WORD_ORDER] = " order ",
    [WORD_DRAW] = " draw ",
    [WORD_BECAUSE] = " because ",
};

typedef struct {
    char *text;
    const char *start; /* in the sentence */
    WordKind kind;
} Word;

typedef struct {
    const DipVariant *variant;
    DipPower speaker, hearer;
    Word words[MOST_WORDS];
    int count, at;
    DipAct act;
    bool has_act, negated, about_hearer;
    GArray *messages;
    guint first; /* the index of this sentence's first message */
} Sentence;

static WordKind kind_of(const char *word)
{
    g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
    for (int kind = WORD_FILLER; kind < WORD_KINDS; kind++)
        if (strstr(VOCABULARY[kind], spaced))
            return (WordKind)kind;
    return WORD_UNKNOWN;
}

static bool is_apostrophe(gunichar letter)
{
    return letter == '\'' || letter == 0x2019;
}

static const char *take_word(const char *text, Word *word)
{
    GString *letters = g_string_new(NULL);
    word->start = text;
    for (gunichar letter = g_utf8_get_char(text);
         g_unichar_isalnum(letter) || is_apostrophe(letter); letter = g_utf8_get_char(text)) {
        if (!is_apostrophe(letter))
            g_string_append_unichar(letters, g_unichar_tolower(letter));
        text = g_utf8_next_char(text);
    }
    word->text = g_string_free(letters, FALSE);
    word->kind = kind_of(word->text);
    return text;
}

/* Cuts the text where a reason begins: reasons are for people. False if it has too many words. */
static bool split_words(Sentence *sentence, char *text)
{
    for (const char *at = text; *at;) {
        if (!g_unichar_isalnum(g_utf8_get_char(at))) {
            at = g_utf8_next_char(at);
            continue;
        }
        if (sentence->count == MOST_WORDS)
            return false;
        Word *word = &sentence->words[sentence->count++];
        at = take_word(at, word);
        if (word->kind == WORD_BECAUSE) {
            text[word->start - text] = '\0';
            word->kind = WORD_FILLER;
            break;
        }
    }
    return true;
}

static WordKind next_kind(const Sentence *sentence)
{
    return sentence->at < sentence->count ? sentence->words[sentence->at].kind : WORD_KINDS;
}

/* Takes the longest run of words that names a power or a province. */
static int take_name(Sentence *sentence, bool province)
{
    for (int length = MIN(MOST_NAME_WORDS, sentence->count - sentence->at); length > 0; length--) {
        g_autoptr(GString) name = g_string_new(NULL);
        for (int i = 0; i < length; i++)
            g_string_append_printf(name, i ? " %s" : "%s", sentence->words[sentence->at + i].text);
        int found = province ? dip_find_province(sentence->variant, name->str)
                             : dip_find_power(sentence->variant, name->str);
        if (found != DIP_NONE) {
            sentence->at += length;
            return found;
        }
    }
    return DIP_NONE;
}

/* A filler may be an abbreviation too ("in" is Indiana), but only if nothing else will do. */
static int take_name_after_fillers(Sentence *sentence, bool province, bool needed)
{
    int start = sentence->at;
    while (next_kind(sentence) == WORD_FILLER)
        sentence->at++;
    for (int last = sentence->at, from = last; from >= start; from--) {
        sentence->at = from;
        int found = take_name(sentence, province);
        if (found != DIP_NONE && (needed || sentence->at > last))
            return found;
    }
    sentence->at = start;
    return DIP_NONE;
}

static bool say(Sentence *sentence, DipDeal deal)
{
    if (sentence->negated && sentence->has_act && sentence->act >= DIP_DECLINE)
        return false;
    DipAct act = sentence->negated ? DIP_DECLINE : sentence->act;
    DipMessage message = {sentence->speaker, act, deal, DIP_REASON_NONE};
    g_array_append_val(sentence->messages, message);
    return true;
}

static bool read_order(Sentence *sentence)
{
    if (sentence->at == sentence->count)
        return false;
    g_autofree char *text = g_strdup(sentence->words[sentence->at].start);
    for (size_t end = strlen(text); end > 0 && strchr(" ,\"'", text[end - 1]);)
        text[--end] = '\0';
    DipDeal deal = {.kind = DIP_DEAL_ORDER};
    if (!dip_order_parse(sentence->variant, sentence->hearer, text, &deal.order, NULL) ||
        deal.order.kind > DIP_CONVOY)
        return false;
    sentence->at = sentence->count;
    return say(sentence, deal);
}

static bool read_alliance(Sentence *sentence)
{
    while (next_kind(sentence) == WORD_FILLER || next_kind(sentence) == WORD_YOU)
        sentence->at++;
    /* With no enemy named, an alliance is no more than peace. */
    if (next_kind(sentence) != WORD_AGAINST)
        return say(sentence, (DipDeal){.kind = DIP_DEAL_PEACE});
    sentence->at++;
    int count = 0;
    for (int enemy; (enemy = take_name_after_fillers(sentence, false, !count)) != DIP_NONE; count++)
        if (!say(sentence, (DipDeal){.kind = DIP_DEAL_ALLIANCE, .against = (DipPower)enemy}))
            return false;
    return count > 0;
}

static bool read_dmz(Sentence *sentence)
{
    int count = 0;
    for (int place; (place = take_name_after_fillers(sentence, true, !count)) != DIP_NONE; count++)
        if (!say(sentence, (DipDeal){.kind = DIP_DEAL_DMZ, .province = (DipProvince)place}))
            return false;
    return count > 0;
}

/* "Will you accept peace?" proposes, and "No, I propose a draw" answers first. */
static bool read_act(Sentence *sentence, DipAct act)
{
    if (sentence->about_hearer && act != DIP_PROPOSE)
        return act == DIP_ACCEPT;
    bool said_nothing = sentence->messages->len == sentence->first;
    if (sentence->has_act && sentence->act != DIP_PROPOSE && act != sentence->act && said_nothing) {
        if (act != DIP_PROPOSE)
            return false;
        say(sentence, (DipDeal){.kind = DIP_DEAL_ANY});
    }
    sentence->has_act = true;
    sentence->act = act;
    return true;
}

/* The name of one of the two of us is a greeting or a signature. */
static bool read_own_name(Sentence *sentence)
{
    int power = take_name(sentence, false);
    return power == sentence->speaker || power == sentence->hearer;
}

static bool read_word(Sentence *sentence)
{
    WordKind kind = next_kind(sentence);
    if (kind == WORD_UNKNOWN)
        return read_own_name(sentence);
    const char *before = sentence->at ? sentence->words[sentence->at - 1].text : "";
    sentence->about_hearer = g_str_equal(before, "you");
    sentence->at++;
    switch (kind) {
    case WORD_NOT:
        sentence->negated = true;
        return sentence->messages->len == sentence->first;
    case WORD_YES:
        return read_act(sentence, DIP_ACCEPT);
    case WORD_NO:
        return read_act(sentence, DIP_DECLINE);
    case WORD_PROPOSE:
        return read_act(sentence, DIP_PROPOSE);
    case WORD_CANCEL:
        return read_act(sentence, DIP_CANCEL);
    case WORD_PEACE:
        return say(sentence, (DipDeal){.kind = DIP_DEAL_PEACE});
    case WORD_DRAW:
        return say(sentence, (DipDeal){.kind = DIP_DEAL_DRAW});
    case WORD_ALLIANCE:
        return read_alliance(sentence);
    case WORD_DMZ:
        return read_dmz(sentence);
    case WORD_ORDER:
        return read_order(sentence);
    default:
        return kind != WORD_AGAINST;
    }
}

/* An order needs no keyword. Reading one is slow, so it is tried only where one could begin. */
static bool may_begin_order(const Sentence *sentence)
{
    int at = sentence->at + g_str_equal(sentence->words[sentence->at].text, "a");
    return sentence->messages->len == sentence->first && at < sentence->count &&
           sentence->words[at].kind == WORD_UNKNOWN;
}

static bool read_words(Sentence *sentence)
{
    while (sentence->at < sentence->count) {
        if (may_begin_order(sentence) && read_order(sentence))
            break;
        if (!read_word(sentence))
            return false;
    }
    if (sentence->messages->len > sentence->first)
        return true;
    if (!sentence->has_act)
        return !sentence->negated;
    return sentence->act != DIP_PROPOSE && say(sentence, (DipDeal){.kind = DIP_DEAL_ANY});
}

static bool read_sentence(Sentence sentence, char *text)
{
    sentence.first = sentence.messages->len;
    bool read = strlen(text) <= MOST_BYTES && split_words(&sentence, text) && read_words(&sentence);
    if (!read)
        g_array_set_size(sentence.messages, sentence.first);
    for (int i = 0; i < sentence.count; i++)
        g_free(sentence.words[i].text);
    return read;
}

/* The period of "St. Petersburg" ends nothing. */
static size_t sentence_length(const char *text)
{
    for (size_t length = 0;; length++) {
        length += strcspn(text + length, ".!?;\r\n");
        bool saint = length >= 2 && g_ascii_strncasecmp(text + length - 2, "st.", 3) == 0 &&
                     (length == 2 || !g_ascii_isalpha(text[length - 3]));
        if (!saint)
            return length;
    }
}

int dip_press_parse(const DipVariant *variant, DipPower speaker, DipPower hearer, const char *text,
                    GArray *messages)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    Sentence blank = {
        .variant = variant, .speaker = speaker, .hearer = hearer, .messages = messages};
    guint limit = messages->len + DIP_MOST_MESSAGES;
    int unread = 0, seen = 0;
    for (const char *at = valid; *at;) {
        size_t length = sentence_length(at);
        g_autofree char *sentence = g_strstrip(g_strndup(at, length));
        bool quoted = sentence[0] == '>';
        at += quoted ? strcspn(at, "\n") : length;
        at += *at != '\0';
        if (quoted || !*sentence)
            continue;
        unread += !read_sentence(blank, sentence);
        if (messages->len > limit || ++seen == MOST_SENTENCES) {
            g_array_set_size(messages, MIN(messages->len, limit));
            return unread + 1;
        }
    }
    return unread;
}
