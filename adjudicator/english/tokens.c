#include "adjudicator/english/tokens.h"

#include "adjudicator/diplomacy/names.h"

enum { MOST_NAME_WORDS = 5, SHORTEST_MISSPELLING = 6, SHORTEST_WITH_TWO_SLIPS = 9 };

/* Plain words, and the other ways to write them. Apostrophes are dropped first. */
static const char *const SPELLINGS[][2] = {
    {"i will", " ill "},
    {"i am", " im "},
    {"i would", " id "},
    {"i have", " ive "},
    {"you", " u ya yall "},
    {"your", " ur "},
    {"you will", " youll "},
    {"you are", " youre "},
    {"you would", " youd "},
    {"you have", " youve "},
    {"we would", " wed "},
    {"we have", " weve "},
    {"they", " he she hes shes hed theyre theyll theyd theyve "},
    {"them", " him her em "},
    {"their", " his "},
    {"it is", " its thats "},
    {"it would", " itd thatd itll thatll "},
    {"what is", " whats wats "},
    {"who is", " whos "},
    {"how is", " hows "},
    {"there is", " theres "},
    {"let us", " lets "},
    {"do not", " dont doesnt "},
    {"did not", " didnt "},
    {"can not", " cant cannot couldnt "},
    {"will not", " wont "},
    {"would not", " wouldnt "},
    {"should not", " shouldnt "},
    {"is not", " isnt aint "},
    {"are not", " arent "},
    {"was not", " wasnt werent "},
    {"have not", " havent hasnt "},
    {"want to", " wanna "},
    {"going to", " gonna "},
    {"have to", " gotta "},
    {"let me", " lemme "},
    {"let me know", " lmk "},
    {"what do you think", " wdyt "},
    {"sounds good", " sg sgtm "},
    {"i do not know", " idk dunno "},
    {"please", " pls plz "},
    {"thanks", " thx ty thank cheers "},
    {"because", " cause cuz bc coz "},
    {"though", " tho although "},
    {"yes", " yeah yea yep yup ye yah yeh aye oui ja yess yessir "},
    {"no", " nope nah naw "},
    {"ok", " okay k kk okey oki alright aight alrighty "},
    {"with", " w "},
    {"against", " vs versus v anti "},
    {"into", " onto toward towards "},
    {"support", " s sup supp supports supporting supping suport suppport spt "},
    {"support hold", " sh supporthold "},
    {"convoy", " c convoys convoying "},
    {"hold", " h holds holding "},
    {"move", " moves moving mv "},
    {"go", " goes going "},
    {"head", " heads heading headed "},
    {"take", " takes taking "},
    {"attack", " attacks attacking "},
    {"hit", " hits hitting "},
    {"cut", " cuts cutting "},
    {"tap", " taps tapping "},
    {"bounce", " bounces bouncing "},
    {"cover", " covers covering "},
    {"send", " sends sending "},
    {"open", " opens opening "},
    {"stay", " stays staying "},
    {"keep", " keeps keeping "},
    {"leave", " leaves leaving "},
    {"get", " gets getting "},
    {"grab", " grabs grabbing "},
    {"push", " pushes pushing "},
    {"put", " putting "},
    {"use", " using "},
    {"help", " helps helping "},
    {"work", " works working "},
    {"team", " teaming "},
    {"join", " joining "},
    {"fight", " fights fighting "},
    {"stab", " stabs stabbing "},
    {"stop", " stopping stopped "},
    {"kill", " killing "},
    {"come", " comes coming "},
    {"turn", " turning "},
    {"make", " makes making "},
    {"give", " giving "},
    {"be", " being "},
    {"do", " doing does "},
    {"plan", " plans planning "},
    {"think", " thinks thinking "},
    {"hope", " hopes hoping "},
    {"try", " trying "},
    {"look", " looks looking "},
    {"sound", " sounds "},
    {"want", " wants wanting "},
    {"ally", " allying allies allied "},
    {"alliance", " alliances aliance allaince partnership coalition juggernaut jugg lepanto "},
    {"cooperate", " cooperating cooperation collaborate collaborating collaboration coordinate "},
    {"friend", " friends friendly friendship partners "},
    {"peace", " peaceful truce ceasefire armistice nonaggression "},
    {"dmz", " dmzs dmzd dmzed dmzing demilitarize demilitarise demilitarized demilitarised "
            "demilitarizing demilitarising demilitarization demil "},
    {"draw", " drawing "},
};

static const char *const PAST_TENSES[][2] = {
    {"move", " moved "},      {"go", " went "},           {"take", " took "},
    {"hold", " held "},       {"support", " supported "}, {"convoy", " convoyed "},
    {"stay", " stayed "},     {"keep", " kept "},         {"leave", " left "},
    {"attack", " attacked "}, {"bounce", " bounced "},    {"work", " worked "},
    {"team", " teamed "},     {"tap", " tapped "},        {"help", " helped "},
};

/* Words that some board has as a name, or the start of one, but that people use as English. */
static const char NEVER_NAMES[] =
    " a i s am an as at be by do go he if in is it me my no of oh ok on or so to up us we and any "
    "are but can for get has him his how its let may new not now off one our out own say see the "
    "too two was way who why yes yet you all sea back east else from have help here hold into live "
    "mind move north over plan real side some south sure take that them then they this turn want "
    "well west will with your army fleet great coast there their other ";

bool is_listed(const char *list, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = list; length && (at = strstr(at, word)); at++)
        if (at > list && at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

/* A word as it was typed. */
typedef struct {
    DipKey key; /* or a sign: "-", "," or "/" */
    bool capitals;
} Typed;

typedef struct {
    const DipVariant *variant;
    DipPowerSet pair;
    Typed words[MOST_TOKENS];
    int count;
} Line;

static bool is_apostrophe(gunichar letter)
{
    return letter == '\'' || letter == U'’';
}

static const char *sign_of(gunichar letter)
{
    bool arrow = letter == '>' || letter == '=' || letter == U'→' || letter == U'⇒' ||
                 (letter >= U'➔' && letter <= U'➾');
    if (arrow || letter == U'−' || g_unichar_type(letter) == G_UNICODE_DASH_PUNCTUATION)
        return "-";
    if (letter == '&' || letter == '+')
        return "and";
    if (letter == '/')
        return "/";
    return letter == ',' || letter == ':' || letter == '(' || letter == ')' ? "," : NULL;
}

static bool add_typed(Line *line, const char *text, bool capitals)
{
    if (line->count == MOST_TOKENS)
        return false;
    Typed *word = &line->words[line->count++];
    word->capitals = capitals;
    g_strlcpy(word->key.text, text, sizeof word->key.text);
    return true;
}

/* Without its apostrophe "we'll" would be another word, and "Turkey's" no name. */
static bool add_word(Line *line, const char *start, const char *end, const char *apostrophe)
{
    bool capitals = true;
    for (const char *at = start; at < end; at++)
        capitals &= !g_ascii_islower(*at);
    DipKey whole = dip_key(start, (size_t)(end - start));
    DipKey stem = dip_key(start, (size_t)(apostrophe - start));
    const char *ending = whole.text + MIN(strlen(stem.text), strlen(whole.text));
    if (*ending && is_listed(" well were ", whole.text))
        return add_typed(line, "we", false) && add_typed(line, *ending == 'l' ? "will" : "are", 0);
    bool named = dip_names_power(line->variant->names, stem.text) != DIP_NONE ||
                 dip_names_province(line->variant->names, stem.text) != DIP_NONE;
    if (g_str_equal(ending, "s") && named)
        return add_typed(line, stem.text, capitals) && add_typed(line, "is", false);
    return add_typed(line, whole.text, capitals);
}

static bool split(Line *line, const char *at, const char *end)
{
    while (at < end) {
        const char *start = at, *apostrophe = NULL;
        for (; at < end; at = g_utf8_next_char(at)) {
            gunichar letter = g_utf8_get_char(at);
            if (is_apostrophe(letter) && at > start)
                apostrophe = at;
            else if (!g_unichar_isalnum(letter))
                break;
        }
        if (at > start) {
            if (!add_word(line, start, at, apostrophe ? apostrophe : at))
                return false;
            continue;
        }
        const char *sign = sign_of(g_utf8_get_char(at));
        at = g_utf8_next_char(at);
        bool repeated =
            sign && line->count && g_str_equal(line->words[line->count - 1].key.text, sign);
        if (sign && !repeated && !add_typed(line, sign, false))
            return false;
    }
    return true;
}

static const char *typed_at(const Line *line, int at)
{
    return at < line->count ? line->words[at].key.text : "";
}

static const char *present_of(const char *word)
{
    for (size_t i = 0; i < G_N_ELEMENTS(PAST_TENSES); i++)
        if (is_listed(PAST_TENSES[i][1], word))
            return PAST_TENSES[i][0];
    return NULL;
}

static const char *plain_form(const char *word)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SPELLINGS); i++)
        if (is_listed(SPELLINGS[i][1], word))
            return SPELLINGS[i][0];
    return present_of(word) ? present_of(word) : word;
}

static DipPower power_named(const Line *line, const Typed *word)
{
    const DipVariant *variant = line->variant;
    const char *key = word->key.text;
    size_t length = strlen(key);
    if (length == 1 && (!word->capitals || strchr("aischv", *key) || g_ascii_isdigit(*key)))
        return DIP_NONE;
    DipPower power = dip_find_power(variant, key);
    if (power != DIP_NONE || length < DIP_SHORTEST_PREFIX || is_listed(NEVER_NAMES, key))
        return power;
    /* "the Germans", "the Turks", "Ger" */
    g_autofree char *stem = g_strndup(key, length - (length > 4 && key[length - 1] == 's'));
    power = dip_find_power(variant, stem);
    bool is_place = dip_names_province(variant->names, key) != DIP_NONE;
    for (int each = 0; power == DIP_NONE && each < variant->power_count; each++) {
        const char *name = variant->powers[each].name;
        bool misspelled = length >= SHORTEST_MISSPELLING && !is_place &&
                          dip_slips(key, dip_key(name, strlen(name)).text) == 1;
        if (misspelled || g_ascii_strncasecmp(name, stem, strlen(stem)) == 0)
            power = (DipPower)each;
    }
    return power;
}

static DipProvince province_misspelled(const DipVariant *variant, const char *key)
{
    const char *name = strlen(key) >= SHORTEST_MISSPELLING ? dip_names_suggest(variant, key) : NULL;
    int allowed = strlen(key) >= SHORTEST_WITH_TWO_SLIPS || g_str_has_suffix(key, "y") ? 2 : 1;
    if (!name || dip_slips(key, dip_key(name, strlen(name)).text) > allowed)
        return DIP_NONE;
    return dip_find_province(variant, name);
}

static DipProvince province_of_word(const Line *line, const Typed *word, DipPower power)
{
    const char *key = word->key.text;
    bool english = is_listed(NEVER_NAMES, key) || plain_form(key) != key;
    DipProvince found[2] = {dip_names_province(line->variant->names, key)};
    if (english && (!word->capitals || strlen(key) < DIP_SHORTEST_PREFIX))
        return DIP_NONE;
    if (power != DIP_NONE && g_ascii_strcasecmp(key, line->variant->powers[power].adjective) == 0)
        return DIP_NONE; /* "the English" are no channel */
    if (found[0] != DIP_NONE || english || power != DIP_NONE)
        return found[0];
    if (dip_names_complete(line->variant->names, key, found) == 1)
        return found[0];
    return province_misspelled(line->variant, key);
}

/* "North Sea", "w med", "Mid-Atlantic"; but not "mar s", "par is" or "bur - gas". */
static DipProvince province_of_words(const Line *line, int at, int length)
{
    g_autoptr(GString) joined = g_string_new(NULL);
    g_autoptr(GString) spaced = g_string_new(NULL);
    for (int i = at; i < at + length; i++) {
        const char *word = typed_at(line, i);
        bool inner = i > at && i < at + length - 1;
        if (inner && g_str_equal(word, "-"))
            continue;
        bool small = strlen(word) < DIP_SHORTEST_PREFIX && !is_listed(" of st n e w ", word);
        if (!g_ascii_isalpha(*word) || small || (!inner && i > at && strlen(word) < 3))
            return DIP_NONE;
        g_string_append(joined, word);
        g_string_append_printf(spaced, i > at ? " %s" : "%s", word);
    }
    DipProvince found[2] = {dip_names_province(line->variant->names, joined->str)};
    if (found[0] != DIP_NONE || dip_names_complete(line->variant->names, spaced->str, found) == 1)
        return found[0];
    return DIP_NONE;
}

/* Takes "/nc", "(north coast)" or "sc" into a place. Returns the number of words. */
static int read_coast(const Line *line, int at, DipSpot *place)
{
    int end = at + is_listed(" / , - ", typed_at(line, at));
    /* In "Spa - North Africa" the dash is a move. */
    if (g_str_equal(typed_at(line, at), "-") && strlen(typed_at(line, end)) != 2)
        return 0;
    DipCoast coast = dip_find_coast(typed_at(line, end++));
    DipSpot spot = (DipSpot)(coast ? dip_coast_spot(line->variant, *place, coast) : DIP_NONE);
    if (spot == DIP_NONE)
        return 0;
    *place = spot;
    end += g_str_equal(typed_at(line, end), "coast");
    end += g_str_equal(typed_at(line, at), ",") && g_str_equal(typed_at(line, end), ",");
    return end - at;
}

/* Finds what the words at `at` name, if anything, and returns how many they are. */
static int read_name(const Line *line, int at, Token *token)
{
    int length = MIN(MOST_NAME_WORDS, line->count - at);
    bool may_begin = dip_names_may_begin(line->variant->names, typed_at(line, at));
    while (length > 1 &&
           (!may_begin || (token->place = province_of_words(line, at, length)) == DIP_NONE))
        length--;
    if (length == 1) {
        token->power = power_named(line, &line->words[at]);
        token->place = province_of_word(line, &line->words[at], token->power);
    }
    return token->place == DIP_NONE ? 1 : length + read_coast(line, at + length, &token->place);
}

/* The number of words in "RT" or "E/F", if those are the two who are talking. */
static int read_initials(const Line *line, int at)
{
    bool slashed = g_str_equal(typed_at(line, at + 1), "/") && strlen(typed_at(line, at)) == 1;
    g_autofree char *letters =
        g_strconcat(typed_at(line, at), slashed ? typed_at(line, at + 2) : "", NULL);
    if (strlen(letters) != 2 || (!slashed && !line->words[at].capitals))
        return 0;
    DipPowerSet named = 0;
    for (int power = 0; power < line->variant->power_count; power++)
        if (strchr(letters, g_ascii_tolower(line->variant->powers[power].letter)))
            named |= DIP_POWER_BIT(power);
    bool english = !slashed && is_listed(NEVER_NAMES, letters);
    return named != line->pair || english ? 0 : 1 + 2 * slashed;
}

static bool add_tokens(Sentence *sentence, Token token, const char *words)
{
    for (const char *at = words; *at; at += *at == ' ') {
        size_t length = strcspn(at, " ");
        if (sentence->count == MOST_TOKENS)
            return false;
        g_strlcpy(token.word, at, MIN(length + 1, sizeof token.word));
        sentence->tokens[sentence->count++] = token;
        at += length;
    }
    return true;
}

bool sentence_read(Sentence *sentence, const DipVariant *variant, DipPowerSet pair,
                   const char *text, size_t length)
{
    Line line = {.variant = variant, .pair = pair};
    sentence->count = 0;
    if (!split(&line, text, text + length))
        return false;
    for (int at = 0; at < line.count;) {
        const char *typed = typed_at(&line, at);
        Token token = {.ongoing = g_str_has_suffix(typed, "ing"),
                       .past = present_of(typed) != NULL,
                       .place = DIP_NONE,
                       .power = DIP_NONE};
        int initials = read_initials(&line, at);
        int taken = initials ? initials : read_name(&line, at, &token);
        const char *words = initials ? "alliance" : taken > 1 ? "place" : plain_form(typed);
        if (g_str_equal(words, "/"))
            words = at && g_str_equal(typed_at(&line, at - 1), "w") ? "" : "and";
        if (!add_tokens(sentence, token, words))
            return false;
        at += taken;
    }
    return true;
}
