#include "adjudicator/english/stance.h"

#include "adjudicator/english/pattern.h"

static const struct {
    Cue cue;
    const char *words;
} CUE_WORDS[] = {
    {CUE_NOT, " not no never neither nor without "},
    {CUE_HEARSAY,
     " say says said saying tell tells told telling hear heard asked asking asks assume assuming "
     "suspect expect expecting bet know knew seems seem seemed apparently claims claimed thought "
     "did was were had been wish why when where who whether which worried afraid fear scared "
     "promised wanted tried offered proposed suggested agreed got gave made saw lost forgot meant "
     "supposed expected needed lied whatever last ago already earlier failed case notice noticed "},
    {CUE_SCORN,
     " bad stupid dumb silly foolish fool fools mistake risky dangerous pointless useless "
     "impossible doubt hate cowards coward joke kidding dead over dreams die suicide terrible "
     "awful worst unlikely hardly break breaking broke broken ruin instead avoid prevent dare "
     "regret sooner nothing nobody lie lies trap hard unable against "},
    {CUE_LATER, " next later eventually someday afterwards future after once until soon "},
    {CUE_WILLING, " like love happy glad gladly interested interest ready down open willing keen "
                  "game can could want hope propose suggest offer please should shall let would "
                  "able time up prefer look recommend "},
    {CUE_WANTING, " need get appreciate request "},
    {CUE_FACT, " is are "},
    {CUE_ACCEPT, " accept agree "},
    {CUE_DECLINE, " decline refuse reject "},
    {CUE_CANCEL, " cancel end withdraw revoke "},
    {CUE_JOINT, " together both join help alliance "},
    {CUE_PRAISE, " good great fine best better nice ideal perfect cool ok awesome excellent strong "
                 "beneficial possible wise smart helpful fun favorite favourite welcome plan idea "
                 "option interest powerful useful work sense chance "},
};

/* They change nothing about a proposal. */
static const char HARMLESS[] =
    " a about absolutely actually again ah all also always am an any anyway anyways are as ask at "
    "be believe bit btw by call can certainly clearly come consider continue course currently deal "
    "dear declare definitely do early else establish even fall far feel finally first for form "
    "formal forward friend from full fully game give go going gosh got greetings guess guys ha "
    "haha have hello here hey hi highly hmm honestly hopefully how i imagine immediately in indeed "
    "initial intend into is it just keep kind kindly least likely lol long look maintain make man "
    "mate may maybe me mean might mind more most much must mutual mutually my myself need needs "
    "neighbor neighbour now obviously of off oh on only option order our out pact people perhaps "
    "personally possibly pretty prob probably promise proposal pursue quick quickly quite rather "
    "real really reckon regards remain right same season see set short sign simple simply "
    "sincerely sir some sort sound spring standard start starters stay still straight sure surely "
    "term than that the there these thing things think this though to today too totally treaty try "
    "turn two um us use usual very vote way we well what will with year yes you your yours "
    "yourself autumn arrange arranged agreement exchange return meantime build natural sorry voted "
    "2 3 4 5 three four fyi lend total round phase super def either gladly opening ahead free "
    "favor favour ";

/* Pairs of words that mean what neither does alone. The cue takes the place of the first's own. */
static const struct {
    const char *first, *second;
    unsigned cues;
} CUE_PAIRS[] = {
    {" want like use ", " support some any a my your help ", CUE_WANTING | CUE_WILLING},
    {" sorry apologies ", " for ", CUE_HEARSAY},
    {" not ", " sure certain ", CUE_HEARSAY},
    {" could should would ", " have ", CUE_HEARSAY},
    {" look sound ", " like ", CUE_HEARSAY},
    {" your that their ", " move attack ", CUE_HEARSAY},
    {" is ", " there ", CUE_HEARSAY},
    {" there ", " is was ", CUE_HEARSAY},
    {" much ", " for ", CUE_SCORN},
    {" should ", " i ", CUE_MUSING},
    {" end ", " this it things in with ", CUE_WILLING},
};

static unsigned cues_of(const Sentence *sentence, int at, DipSeason season)
{
    const char *word = word_at(sentence, at), *next = word_at(sentence, at + 1);
    bool after_you = g_str_equal(word_at(sentence, at - 1), "you");
    if (after_you && g_str_equal(word, "think") && g_str_equal(next, "i"))
        return CUE_MUSING;
    if (sentence->tokens[at].past ||
        (after_you && g_str_equal(word, "have") && is_listed(" a an ", next)))
        return CUE_HEARSAY;
    if (is_listed(season == DIP_SPRING ? " fall autumn " : " spring ", word))
        return CUE_LATER;
    for (size_t i = 0; i < G_N_ELEMENTS(CUE_PAIRS); i++)
        if (is_listed(CUE_PAIRS[i].first, word) && is_listed(CUE_PAIRS[i].second, next))
            return CUE_PAIRS[i].cues;
    unsigned cues = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(CUE_WORDS); i++)
        if (is_listed(CUE_WORDS[i].words, word))
            cues |= CUE_WORDS[i].cue;
    return cues;
}

static bool is_third_party(const Token *token, DipPowerSet pair)
{
    if (token->power != DIP_NONE)
        return token->place == DIP_NONE && !(pair & DIP_POWER_BIT(token->power));
    return is_listed(" they them their someone somebody everyone anyone others ", token->word);
}

static Subject subject_at(const Sentence *sentence, int at, DipPowerSet pair)
{
    const char *word = word_at(sentence, at), *before = word_at(sentence, at - 1);
    if (is_third_party(&sentence->tokens[at], pair))
        return SUBJECT_OTHER;
    if (is_listed(" suggest recommend advise ", word) && at + 1 < sentence->count &&
        sentence->tokens[at + 1].ongoing)
        return SUBJECT_YOU;
    bool object = is_listed(" with to for of between give thanks ", before) &&
                  !g_str_equal(word_at(sentence, at + 1), "to") &&
                  !(at + 1 < sentence->count && sentence->tokens[at + 1].ongoing);
    if (g_str_equal(word, "i") || (g_str_equal(word, "me") && !object))
        return SUBJECT_I;
    if (g_str_equal(word, "we") || g_str_equal(word, "us"))
        return SUBJECT_WE;
    return g_str_equal(word, "you") && !object ? SUBJECT_YOU : SUBJECT_NONE;
}

/* "Italy wants me to" stays Italy's wish, where "with Italy so weak we can" is the writer's. */
static void change_subject(Stance *stance, Subject subject, const char *word, const char *before)
{
    bool fresh = is_listed(" i we ", word) || is_listed(" can could would will do let ", before);
    if (stance->subject == SUBJECT_OTHER && stance->own_subject &&
        (!fresh || stance->cues & CUE_WILLING || is_listed(" think hope ", before)))
        return;
    if (!stance->own_subject && stance->subject != SUBJECT_NONE && subject != stance->subject &&
        is_clause_break(before))
        stance->cues &= CUE_IF | CUE_HEARSAY | CUE_LATER | CUE_CHOICE;
    if (stance->own_subject)
        stance->cues &= ~(unsigned)(CUE_FACT | CUE_WANTING | CUE_ACCEPT);
    stance->subject = subject;
    stance->own_subject = true;
    stance->strange = 0;
}

/* After "and", "or" and "then" a clause goes on in the manner of the last. */
static void begin_clause(Stance *stance, const char *word)
{
    bool goes_on = is_listed(" and or then plus ", word);
    unsigned kept = goes_on ? CUE_NOT | CUE_HEARSAY | CUE_LATER | CUE_IF | CUE_WILLING |
                                  CUE_CANCEL | CUE_DECLINE | CUE_SCORN | CUE_ACCEPT
                            : 0;
    if (g_str_equal(word, ",") && !stance->own_subject)
        kept = CUE_LATER;
    stance->cues &= kept;
    if (g_str_equal(word, "then"))
        stance->cues &= ~(unsigned)(CUE_IF | CUE_NOT);
    stance->cues |= g_str_equal(word, "if") ? CUE_IF : g_str_equal(word, "or") ? CUE_CHOICE : 0;
    stance->cues |= is_listed(" unless since ", word) ? CUE_HEARSAY : 0;
    if (!goes_on)
        stance->subject = SUBJECT_NONE;
    stance->own_subject = false;
    stance->strange = 0;
}

void stance_note(Stance *stance, const Sentence *sentence, int at, DipPowerSet pair,
                 DipSeason season)
{
    const Token *token = &sentence->tokens[at];
    if (is_clause_break(token->word)) {
        begin_clause(stance, token->word);
        return;
    }
    Subject subject = subject_at(sentence, at, pair);
    unsigned cues = cues_of(sentence, at, season);
    if (subject != SUBJECT_NONE)
        change_subject(stance, subject, token->word, word_at(sentence, at - 1));
    else if (!cues && token->power == DIP_NONE && !is_listed(HARMLESS, token->word))
        stance->strange++;
    unsigned denials = CUE_NOT | CUE_DECLINE | CUE_CANCEL;
    if (cues & denials && stance->cues & denials && stance->own_subject)
        cues |= CUE_SCORN;
    stance->cues |= cues;
}

unsigned stance_of_tail(const Sentence *sentence, int at, DipPowerSet pair, DipSeason season)
{
    unsigned cues = 0;
    int start = at;
    for (; at < sentence->count && !is_clause_break(word_at(sentence, at)); at++) {
        const char *word = word_at(sentence, at), *next = word_at(sentence, at + 1);
        bool purpose = g_str_equal(word, "to") && !is_listed(" me you us ", next);
        if (purpose || is_listed(" i we they than case let as it what when that before ", word))
            return cues;
        if (is_listed(" with between ", word) && at + 1 < sentence->count &&
            is_third_party(&sentence->tokens[at + 1], pair))
            cues |= CUE_FOREIGN;
        if (at == start && is_listed(" is are would will sound seems look ", word))
            cues |= CUE_FACT;
        if (g_str_equal(word, "with") && is_listed(" you me ", next))
            cues |= CUE_JOINT;
        if (is_listed(" last ago earlier failed was were did had ", word))
            cues |= CUE_HEARSAY;
        if (!is_listed(" against instead over ", word) || !*next)
            cues |= cues_of(sentence, at, season) & ~(unsigned)(CUE_FACT | CUE_HEARSAY);
    }
    bool choice = g_str_equal(word_at(sentence, at), "or") &&
                  !is_listed(" something not what no ", word_at(sentence, at + 1));
    return cues | (choice ? CUE_CHOICE : 0);
}

bool sentence_is_hostile(const Sentence *sentence)
{
    for (int at = 0; at < sentence->count; at++) {
        const char *word = word_at(sentence, at);
        bool aimed = is_listed(" you me ", word_at(sentence, at + 1));
        if (is_listed(" not never regret consequences over problem hostile aggression forced "
                      "retaliate lose unhappy upset ",
                      word) ||
            (is_listed(" war ", word) &&
             is_listed(" is means of at be declare ", word_at(sentence, at - 1))) ||
            (aimed && is_listed(" attack stab kill fight crush destroy against hit bounce ", word)))
            return true;
    }
    return false;
}
