#include "adjudicator/diplomacy/vocabulary.h"

/* Padded with zeros, as a key is, so that the two compare as blocks of one size. */
typedef char Keyword[12];

typedef struct {
    unsigned roles;
    Keyword spellings[24];
} Entry;

/* Records are read with these, so a new word belongs in the next table. */
static const Entry vocabulary[] = {
    {WORD_ARMY, {"army", "a"}},
    {WORD_FLEET, {"fleet", "f", "flt"}},
    {WORD_ARMY | WORD_PLURAL, {"armies"}},
    {WORD_FLEET | WORD_PLURAL, {"fleets"}},
    {WORD_FILLER,
     {"the", "an", "in", "at", "on", "of", "my", "unit", "units", "new", "defaults", "unused",
      "unusable", "order", "orders", "use", "please"}},
    {WORD_HOLD,
     {"hold", "holds", "holding", "h", "hld", "stand", "stands", "std", "stay", "stays", "remain",
      "remains", "keep", "xxx"}},
    {WORD_MOVE | WORD_GO,
     {"move",   "moves",   "moving",  "m",        "mv",    "mov",     "to",     "into",
      "attack", "attacks", "retreat", "retreats", "r",     "ret",     "go",     "goes",
      "sail",   "sails",   "advance", "advances", "march", "marches", "invades"}},
    {WORD_SUPPORT,
     {"support", "supports", "supporting", "s", "sup", "supp", "supps", "supt", "supts", "spt"}},
    {WORD_CONVOY | WORD_SHIPPED, {"convoy", "convoys"}},
    {WORD_CONVOY,
     {"convoying", "c", "con", "conv", "cv", "cvy", "transport", "transports", "t", "carries",
      "ferries"}},
    {WORD_SHIPPED, {"convoyed"}},
    {WORD_VIA, {"via", "by", "through"}},
    {WORD_BUILD, {"build", "builds", "b", "bld"}},
    {WORD_DISBAND, {"disband", "disbands", "disbanded", "d", "dis", "dsb", "destroy"}},
    {WORD_OFF, {"off", "otb"}},
    {WORD_REMOVE, {"remove", "removes", "removing", "r", "rem", "debuild"}},
    {WORD_WAIVE, {"waive", "waives", "waived", "w"}},
    {WORD_FROM, {"from"}},
    {WORD_WITH, {"with", "using"}},
    {WORD_SEA, {"sea", "ocean"}},
    {WORD_LAND, {"land"}},
    {WORD_NO, {"no", "skip", "postpone"}},
    {WORD_AND, {"and", "then"}},
    {WORD_ALL, {"all", "everything", "everyone", "rest", "others", "remaining"}},
    {WORD_REMARK, {"please", "thanks", "position", "place", "put", "fast", "board"}},
    {WORD_RESULT,
     {"succeeds", "resolved", "fail", "fails", "failed", "bounce", "bounced", "cut", "void",
      "dislodged"}},
};

static const Entry informal_vocabulary[] = {
    {WORD_ARMY, {"amy", "troops"}},
    {WORD_FLEET, {"fl", "ship", "navy", "boat"}},
    {WORD_FILLER, {"our", "dislodged"}},
    {WORD_HOLD,
     {"staying", "standing", "keeping", "sit", "sits", "defends", "waits", "st", "stet"}},
    {WORD_MOVE | WORD_GO,
     {"going", "attacking", "retreating", "sailing", "marching", "advancing", "invade", "invading",
      "send",  "sending",   "head",       "heads",   "heading",  "enter",     "enters", "take",
      "takes", "withdraw",  "withdraws",  "onto",    "mto",      "rto"}},
    {WORD_SUPPORT, {"helps", "backs", "assists", "sups", "sprt", "suppt"}},
    {WORD_CONVOY, {"carry", "ferry", "convs", "cvys"}},
    {WORD_VIA, {"thru", "across"}},
    {WORD_BUILD, {"building", "raise", "add", "put", "place"}},
    {WORD_DISBAND, {"disbanding", "destroys", "disb"}},
    {WORD_WAIVE, {"waiving"}},
};

static bool is_spelled(const DipKey *key, const Keyword keyword)
{
    return memcmp(key->text, keyword, sizeof(Keyword)) == 0;
}

int dip_keyword_number(const DipKey *key)
{
    static const Keyword numbers[] = {"one", "two",   "three", "four", "five",
                                      "six", "seven", "eight", "nine"};
    const char *digit = key->text + (key->text[0] == 'x');
    if (g_ascii_isdigit(digit[0]) && !digit[1])
        return digit[0] - '0';
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        if (is_spelled(key, numbers[i]))
            return (int)i + 1;
    return is_spelled(key, (Keyword){"both"}) ? 2 : 0;
}

static unsigned roles_in(const Entry *entries, size_t count, const DipKey *key)
{
    unsigned roles = 0;
    for (size_t i = 0; i < count; i++)
        for (const Keyword *each = entries[i].spellings; **each; each++)
            if (is_spelled(key, *each))
                roles |= entries[i].roles;
    return roles;
}

unsigned dip_keyword_roles(const DipKey *key)
{
    return roles_in(vocabulary, G_N_ELEMENTS(vocabulary), key) |
           (dip_keyword_number(key) ? WORD_NUMBER : 0);
}

unsigned dip_keyword_informal_roles(const DipKey *key)
{
    return roles_in(informal_vocabulary, G_N_ELEMENTS(informal_vocabulary), key);
}

const char *dip_keyword_suggest(const char *key, unsigned roles)
{
    const char *suggestion = NULL;
    int fewest = G_MAXINT;
    for (size_t i = 0; i < G_N_ELEMENTS(vocabulary); i++) {
        if (!(vocabulary[i].roles & roles) || vocabulary[i].roles & WORD_PLURAL)
            continue;
        for (const Keyword *each = vocabulary[i].spellings; **each; each++) {
            int slips = strlen(*each) > 3 ? dip_slips(key, *each) : G_MAXINT;
            if (slips && slips < fewest) {
                fewest = slips;
                suggestion = *each;
            }
        }
    }
    return suggestion;
}
