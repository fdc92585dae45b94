/* Reads an order by matching its words against a grammar. A word can be both a keyword and a
 * province ("con", "the", "sc"), so each part tries every reading and lets the rest decide. No part
 * is tried twice at one word, which keeps the work in proportion to the words. */
#include "adjudicator/diplomacy/order_parse.h"

#include "adjudicator/diplomacy/diagnosis.h"
#include "adjudicator/diplomacy/order_text.h"

enum { MAX_PARTS = 8, MAX_LEAD_INS = 10 };

/* A part of a form is one of these, or a set of DipWordRoles of which a word must have one. */
enum {
    END = 0,
    OPTIONAL = 1 << 28, /* with a set of roles */

    /* Places, each with the words that may lead in to it. */
    UNIT = 1 << 29,
    TARGET,
    DESTINATION, /* and any route before it */
    FLEETS,      /* a route by itself */
    OWN_PLACE,   /* the unit's, once more */

    DESCRIPTION, /* words that could lead in to a unit, or none */
    LINK,        /* a dash or a "to" before a verb, or nothing */

    /* Choices among the forms of that name. Each comes last in a form. */
    ORDER,
    LONE_UNIT,
    NAMELESS,
    DEED,
    COMMAND,
    WAY,
};
typedef unsigned Part;

typedef struct {
    Part name;
    Part parts[MAX_PARTS];
    DipOrderKind kind;                 /* of a DEED, a COMMAND or a NAMELESS order */
    enum { FORMAL, INFORMAL } dialect; /* informal text may use either */
} Form;

#define MAYBE(roles) (OPTIONAL | (roles))

/* Where two forms fit, the first is taken. */
static const Form forms[] = {
    {ORDER, .parts = {UNIT, LINK, DEED}},
    {ORDER, .parts = {DESCRIPTION, COMMAND}},
    {LONE_UNIT, .parts = {UNIT, DESCRIPTION}},

    {DEED, {WORD_MOVE, DESTINATION, WAY}, DIP_MOVE, FORMAL},
    {DEED, {WORD_SUPPORT, TARGET, WORD_MOVE, DESTINATION, WAY}, DIP_SUPPORT_MOVE, FORMAL},
    {DEED, {WORD_SUPPORT, TARGET}, DIP_SUPPORT_HOLD, FORMAL},
    {DEED, {WORD_HOLD}, DIP_HOLD, FORMAL},
    {DEED, {WORD_HOLD, WORD_FILLER, OWN_PLACE}, DIP_HOLD, FORMAL},
    {DEED, {WORD_CONVOY, TARGET, WORD_MOVE, DESTINATION, WAY}, DIP_CONVOY, FORMAL},
    {DEED, {WORD_DISBAND | WORD_OFF}, DIP_DISBAND, FORMAL},
    {DEED, {WORD_BUILD}, DIP_BUILD, FORMAL},
    {DEED, {WORD_REMOVE}, DIP_REMOVE, FORMAL},
    {DEED, {WORD_SUPPORT, TARGET, MAYBE(WORD_MOVE), WORD_HOLD}, DIP_SUPPORT_HOLD, FORMAL},
    {DEED,
     {WORD_SUPPORT, MAYBE(WORD_DASH), WORD_HOLD, MAYBE(WORD_MOVE), TARGET},
     DIP_SUPPORT_HOLD,
     FORMAL},
    {DEED,
     {WORD_SUPPORT, MAYBE(WORD_FILLER | WORD_DASH), WORD_MOVE, TARGET, WORD_MOVE, DESTINATION, WAY},
     DIP_SUPPORT_MOVE,
     FORMAL},
    {DEED, {WORD_SUPPORT, DESTINATION, WORD_FROM, TARGET}, DIP_SUPPORT_MOVE, FORMAL},
    {DEED,
     {WORD_SUPPORT, MAYBE(WORD_FILLER), WORD_MOVE, DESTINATION, WORD_VIA, TARGET},
     DIP_SUPPORT_MOVE,
     FORMAL},
    {DEED, {WORD_CONVOY, WORD_MOVE, DESTINATION, WORD_FROM, TARGET}, DIP_CONVOY, FORMAL},
    {DEED, {MAYBE(WORD_VIA), WORD_SHIPPED, WORD_MOVE, DESTINATION, WAY}, DIP_MOVE, FORMAL},
    {DEED, {WORD_VIA, FLEETS, WORD_MOVE, DESTINATION}, DIP_MOVE, FORMAL},
    {DEED,
     {WORD_CONVOY, MAYBE(WORD_FILLER), WORD_ARMY, WORD_MOVE, DESTINATION, WORD_FROM, TARGET},
     DIP_CONVOY,
     INFORMAL},
    {DEED, {WORD_SUPPORT, WORD_MOVE, DESTINATION, WORD_WITH, TARGET}, DIP_SUPPORT_MOVE, INFORMAL},
    {DEED,
     {WORD_SUPPORT, TARGET, WORD_SHIPPED, WORD_MOVE, DESTINATION},
     DIP_SUPPORT_MOVE,
     INFORMAL},
    {DEED, {WORD_GO, WORD_VIA, WORD_CONVOY | WORD_SEA, WORD_MOVE, DESTINATION}, DIP_MOVE, INFORMAL},

    {COMMAND, {WORD_BUILD, UNIT, DESCRIPTION}, DIP_BUILD, FORMAL},
    {COMMAND, {WORD_REMOVE, UNIT}, DIP_REMOVE, FORMAL},
    {COMMAND, {WORD_DISBAND, UNIT}, DIP_DISBAND, FORMAL},
    {COMMAND, {WORD_WAIVE, MAYBE(WORD_NUMBER)}, DIP_WAIVE, FORMAL},
    {COMMAND, {WORD_WAIVE | WORD_NO, DESCRIPTION, WORD_BUILD}, DIP_WAIVE, FORMAL},
    {COMMAND, {WORD_BUILD, WORD_WAIVE}, DIP_WAIVE, FORMAL},
    {COMMAND, {WORD_HOLD, UNIT}, DIP_HOLD, FORMAL},
    {COMMAND, {WORD_GO | WORD_SHIPPED, UNIT, WORD_MOVE, DESTINATION, WAY}, DIP_MOVE, FORMAL},
    {COMMAND, {WORD_GO, DESTINATION, WORD_FROM | WORD_WITH, UNIT, WAY}, DIP_MOVE, FORMAL},
    {COMMAND,
     {WORD_SUPPORT, TARGET, WORD_MOVE, DESTINATION, WORD_WITH, UNIT},
     DIP_SUPPORT_MOVE,
     FORMAL},
    {COMMAND, {WORD_SUPPORT, TARGET, WORD_WITH, UNIT}, DIP_SUPPORT_HOLD, FORMAL},
    {COMMAND, {WORD_CONVOY, TARGET, WORD_MOVE, DESTINATION, WORD_WITH, UNIT}, DIP_CONVOY, FORMAL},
    {COMMAND,
     {WORD_GO, DESCRIPTION, WORD_MOVE, DESTINATION, WORD_FROM, UNIT, WAY},
     DIP_MOVE,
     INFORMAL},
    {COMMAND,
     {WORD_SUPPORT, TARGET, WORD_MOVE, DESTINATION, WORD_FROM, UNIT},
     DIP_SUPPORT_MOVE,
     INFORMAL},
    {COMMAND,
     {WORD_SUPPORT, TARGET, WORD_HOLD, WORD_WITH | WORD_FROM, UNIT},
     DIP_SUPPORT_HOLD,
     INFORMAL},
    {COMMAND, {WORD_HOLD, WORD_WITH, UNIT}, DIP_HOLD, INFORMAL},
    {COMMAND, {WORD_GO, UNIT, WORD_OFF}, DIP_DISBAND, INFORMAL},

    {NAMELESS, {DESCRIPTION, WORD_GO, DESTINATION, WAY}, DIP_MOVE, INFORMAL},
    {NAMELESS, {WORD_GO, DESCRIPTION, WORD_MOVE, DESTINATION, WAY}, DIP_MOVE, INFORMAL},
    {NAMELESS, {DESCRIPTION, WORD_HOLD}, DIP_HOLD, INFORMAL},
    {NAMELESS, {DESCRIPTION, MAYBE(WORD_GO), WORD_DISBAND | WORD_OFF}, DIP_DISBAND, INFORMAL},
    {NAMELESS, {WORD_DISBAND | WORD_REMOVE, DESCRIPTION}, DIP_DISBAND, INFORMAL},
    {NAMELESS, {WORD_BUILD, DESCRIPTION}, DIP_BUILD, INFORMAL},

    {WAY, .parts = {END}},
    {WAY, .parts = {WORD_SHIPPED}},
    {WAY, .parts = {WORD_VIA, MAYBE(WORD_CONVOY | WORD_SEA | WORD_LAND)}},
    {WAY, .parts = {WORD_VIA, FLEETS, MAYBE(WORD_SHIPPED)}},
    {WAY, .parts = {MAYBE(WORD_VIA), WORD_SHIPPED, WORD_VIA, FLEETS}},
};

typedef struct {
    DipSentence *sentence;
    const DipWords *words;
    bool shortened; /* whether a name may be cut short */
    bool *ends;     /* for dip_order_ends: if set, a match is marked here and the search goes on */
    DipOrder order;
    DipImpasse impasse;
    uint8_t (*tried)[G_N_ELEMENTS(forms)]; /* by word and form: a bit for each part */
} Reader;

G_STATIC_ASSERT(MAX_PARTS <= 8);

/* How far one reading has come. */
typedef struct {
    int form, part, at;
    int lead_ins; /* since the last place */
    DipOrder order;
} Reading;

static bool match(Reader *reader, Reading reading);

static Part part_of(const Reading *reading)
{
    return forms[reading->form].parts[reading->part];
}

static bool match_next_part(Reader *reader, Reading reading, int at)
{
    reading.part++;
    reading.at = at;
    reading.lead_ins = 0;
    return match(reader, reading);
}

static bool stick(Reader *reader, int at, unsigned roles, bool place)
{
    if (at > reader->impasse.at) {
        reader->impasse.at = at;
        reader->impasse.wanted_roles = 0;
        reader->impasse.wanted_place = false;
    }
    if (at == reader->impasse.at) {
        reader->impasse.wanted_roles |= roles;
        reader->impasse.wanted_place |= place;
    }
    return false;
}

static bool add_to_route(Reader *reader, DipOrder *order, DipSpot spot)
{
    reader->impasse.too_long |= order->route_length == DIP_MAX_ROUTE;
    if (order->route_length == DIP_MAX_ROUTE)
        return false;
    order->route[order->route_length++] = dip_province_of(reader->sentence->variant, spot);
    return true;
}

static bool match_another_place(Reader *reader, Reading reading, int at)
{
    reading.at = at;
    reading.lead_ins = 0;
    return match(reader, reading);
}

/* These three go on from a place that ends before the word `at`. */
static bool match_after_destination(Reader *reader, Reading reading, DipSpot spot, int at)
{
    reading.order.to = spot;
    return match_next_part(reader, reading, at) || (dip_word_is(reader->words, at, WORD_MOVE) &&
                                                    add_to_route(reader, &reading.order, spot) &&
                                                    match_another_place(reader, reading, at + 1));
}

static bool match_after_fleet(Reader *reader, Reading reading, DipSpot spot, int at)
{
    int joiner = dip_word_is(reader->words, at, WORD_DASH | WORD_AND);
    return add_to_route(reader, &reading.order, spot) &&
           (match_next_part(reader, reading, at) ||
            (at < reader->words->count && match_another_place(reader, reading, at + joiner)));
}

/* "The Paris army" has its type last. A mere "A" there would begin another order. */
static bool match_after_unit(Reader *reader, Reading reading, DipSpot spot, int at)
{
    DipUnit *unit = part_of(&reading) == UNIT ? &reading.order.unit : &reading.order.target;
    unit->spot = spot;
    if (match_next_part(reader, reading, at))
        return true;
    const DipWord *word = dip_word_at(reader->words, at);
    bool closes = at + 1 == reader->words->count || dip_word_is(reader->words, at + 1, WORD_VERB);
    if (unit->type || !(word->roles & WORD_TYPE) || !word->key.text[1] || !closes)
        return false;
    unit->type = word->roles & WORD_ARMY ? DIP_ARMY : DIP_FLEET;
    return match_next_part(reader, reading, at + 1);
}

static bool match_after_place(Reader *reader, Reading reading, DipSpot spot, int at)
{
    const DipVariant *variant = reader->sentence->variant;
    switch (part_of(&reading)) {
    case DESTINATION:
        return match_after_destination(reader, reading, spot, at);
    case FLEETS:
        return match_after_fleet(reader, reading, spot, at);
    case OWN_PLACE:
        return dip_province_of(variant, spot) ==
                   dip_province_of(variant, reading.order.unit.spot) &&
               match_next_part(reader, reading, at);
    default:
        return match_after_unit(reader, reading, spot, at);
    }
}

static bool match_name(Reader *reader, Reading reading)
{
    const DipMentions *names = dip_sentence_places(reader->sentence, reading.at, reader->shortened);
    for (int i = 0; i < names->count; i++)
        if (match_after_place(reader, reading, names->each[i].spot, names->each[i].end))
            return true;
    return stick(reader, reading.at, 0, !names->count);
}

/* Whether a word is a nationality cut short, as in "S Ger A mun", "S (G) A mun" and "S Ger mun". */
static bool is_short_nationality(const Reader *reader, int at)
{
    const DipVariant *variant = reader->sentence->variant;
    const char *key = dip_word_at(reader->words, at)->key.text;
    size_t length = strlen(key);
    if (!reader->shortened || !length)
        return false;
    if (!dip_word_is(reader->words, at + 1, WORD_TYPE) &&
        (length < 3 || dip_sentence_places(reader->sentence, at, true)->count))
        return false;
    for (DipPower power = 0; power < variant->power_count; power++)
        if (g_ascii_strncasecmp(key, variant->powers[power].name, length) == 0)
            return true;
    return false;
}

/* The "a" of "a unit" and "a new unit" is no army. */
static bool is_article(const DipWords *words, int at)
{
    int noun = at + 1 + dip_word_spells(words, at + 1, "new");
    return dip_word_spells(words, at, "a") && dip_word_spells(words, noun, "unit");
}

/* The number of words in a type, a nationality or a filler, which it notes in the unit. */
static int take_description(Reader *reader, Reading *reading)
{
    bool of_target = part_of(reading) == TARGET;
    DipUnit *unit = of_target ? &reading->order.target : &reading->order.unit;
    unsigned roles = dip_word_at(reader->words, reading->at)->roles;
    int length = dip_sentence_power(reader->sentence, reading->at, &unit->power);
    if (length) /* a dash may set it off as a label: "France - A par H" */
        return length + (!unit->type &&
                         dip_word_is(reader->words, reading->at + length, WORD_DASH) &&
                         dip_word_is(reader->words, reading->at + length + 1, WORD_TYPE));
    if (roles & WORD_TYPE && !is_article(reader->words, reading->at))
        unit->type = roles & WORD_ARMY ? DIP_ARMY : DIP_FLEET;
    return roles & (WORD_TYPE | WORD_FILLER | WORD_FROM | WORD_NUMBER) ||
           (of_target && is_short_nationality(reader, reading->at));
}

/* Goes on in the same part, past one more word of what may come before its place. */
static bool match_lead_in(Reader *reader, Reading reading)
{
    Part part = part_of(&reading);
    int at = reading.at;
    int length = part == DESTINATION ? dip_word_is(reader->words, at, WORD_MOVE | WORD_FILLER)
                 : part == FLEETS    ? dip_word_is(reader->words, at, WORD_FLEET | WORD_FILLER)
                                     : take_description(reader, &reading);
    reading.at += length;
    return length && ++reading.lead_ins <= MAX_LEAD_INS && match(reader, reading);
}

static bool follows_type(const Reader *reader, int at)
{
    return at > 0 && dip_word_is(reader->words, at - 1, WORD_TYPE);
}

/* Whether a word that could lead in to a place begins one's name instead, as "New" does in
 * "New Mexico", and a power that is also a province does before a verb or the next unit. */
static bool begins_name(const Reader *reader, int at)
{
    if (dip_word_is(reader->words, at, WORD_TYPE))
        return false;
    int length = dip_sentence_places(reader->sentence, at, false)->longest_name;
    unsigned closers = WORD_VERB | (follows_type(reader, at) ? WORD_TYPE : 0);
    return length > 1 || (length && dip_word_is(reader->words, at + 1, closers));
}

static bool match_place(Reader *reader, Reading reading)
{
    return (!begins_name(reader, reading.at) && match_lead_in(reader, reading)) ||
           match_name(reader, reading);
}

static bool match_description(Reader *reader, Reading reading)
{
    bool is_unit = follows_type(reader, reading.at) && begins_name(reader, reading.at);
    return (!is_unit && match_lead_in(reader, reading)) ||
           match_next_part(reader, reading, reading.at);
}

/* "Paris - support Brest" has a link. "smy - con bul - gre" has none: it is two moves. */
static bool match_link(Reader *reader, Reading reading)
{
    if (match_next_part(reader, reading, reading.at))
        return true;
    const DipNames *names = reader->sentence->variant->names;
    const DipWord *verb = dip_word_at(reader->words, reading.at + 1);
    return dip_word_is(reader->words, reading.at, WORD_MOVE) && verb->roles & WORD_VERB &&
           dip_names_province(names, verb->key.text) == DIP_NONE &&
           !dip_names_complete(names, verb->key.text, (DipProvince[2]){0}) &&
           match_next_part(reader, reading, reading.at + 1);
}

static bool match_keyword(Reader *reader, Reading reading)
{
    Part part = part_of(&reading);
    unsigned roles = dip_word_at(reader->words, reading.at)->roles & part;
    if (roles) {
        Reading longer = reading;
        if (roles & (WORD_VIA | WORD_SHIPPED | WORD_LAND))
            longer.order.via_convoy = !(roles & WORD_LAND);
        if (match_next_part(reader, longer, reading.at + 1))
            return true;
    } else {
        stick(reader, reading.at, part, false);
    }
    return part & OPTIONAL && match_next_part(reader, reading, reading.at);
}

static bool match_choice(Reader *reader, Reading reading, Part name)
{
    unsigned roles = dip_word_at(reader->words, reading.at)->roles, wanted = 0;
    reading.part = 0;
    for (reading.form = 0; reading.form < (int)G_N_ELEMENTS(forms); reading.form++) {
        if (forms[reading.form].name != name ||
            (forms[reading.form].dialect == INFORMAL && !reader->sentence->informal))
            continue;
        Part first = part_of(&reading);
        if (name == DEED || name == COMMAND || name == NAMELESS)
            reading.order.kind = forms[reading.form].kind;
        if (first != END && first < OPTIONAL && !(first & roles))
            wanted |= first;
        else if (match(reader, reading))
            return true;
    }
    return stick(reader, reading.at, wanted, false);
}

/* Only at the very end is a bare "via" short for "via convoy"; and "waive build in Paris" builds
 * nothing. */
static bool may_part_before(const DipWords *words, int at)
{
    return !dip_word_is(words, at - 1, WORD_VIA) &&
           !(dip_word_is(words, at - 1, WORD_WAIVE) && dip_word_is(words, at, WORD_BUILD));
}

static bool match_end(Reader *reader, const Reading *reading)
{
    bool is_last = reading->at >= reader->words->remarks;
    if (reader->ends) {
        if (is_last || may_part_before(reader->words, reading->at))
            reader->ends[is_last ? reader->words->count : reading->at] = true;
        return false;
    }
    reader->order = reading->order;
    return is_last || stick(reader, reading->at, 0, false);
}

static bool match(Reader *reader, Reading reading)
{
    uint8_t *tried = &reader->tried[reading.at][reading.form];
    if (*tried >> reading.part & 1)
        return false;
    *tried |= (uint8_t)(1U << reading.part);

    Part part = part_of(&reading);
    if (part == END)
        return match_end(reader, &reading);
    if (part < UNIT)
        return match_keyword(reader, reading);
    if (part < DESCRIPTION)
        return match_place(reader, reading);
    if (part == DESCRIPTION)
        return match_description(reader, reading);
    return part == LINK ? match_link(reader, reading) : match_choice(reader, reading, part);
}

static bool match_from(Reader *reader, int at, Part goal)
{
    uint8_t tried[DIP_MAX_WORDS + 1][G_N_ELEMENTS(forms)];
    memset(tried[at], 0, (size_t)(reader->words->count + 1 - at) * sizeof *tried);
    reader->tried = tried;
    DipUnit nobody = {.power = DIP_NONE};
    Reading reading = {.at = at, .order = {.unit = nobody, .target = nobody}};
    bool matched = match_choice(reader, reading, goal);
    reader->tried = NULL;
    return matched;
}

void dip_order_ends(DipSentence *sentence, int at, bool ends[DIP_MAX_WORDS + 1])
{
    memset(ends, false, DIP_MAX_WORDS + 1);
    Reader reader = {sentence, &sentence->words, .shortened = true, .ends = ends};
    match_from(&reader, at, ORDER);
}

/* Exact names come first, so that a short form never changes what an order means. */
static bool read_whole(DipSentence *sentence, Part goal, DipOrder *order, DipImpasse *impasse)
{
    Reader reader = {sentence, &sentence->words, .shortened = false};
    bool read = match_from(&reader, 0, goal);
    reader.shortened = true;
    read = read || match_from(&reader, 0, goal);
    if (read)
        *order = reader.order;
    *impasse = reader.impasse;
    return read;
}

bool dip_sentence_read(DipSentence *sentence, DipGoal goal, DipOrder *order, DipRefusal *why)
{
    static const Part parts[] = {
        [DIP_GOAL_ORDER] = ORDER, [DIP_GOAL_UNIT] = LONE_UNIT, [DIP_GOAL_NAMELESS] = NAMELESS};
    DipImpasse impasse;
    if (read_whole(sentence, parts[goal], order, &impasse)) {
        if (order->kind != DIP_MOVE)
            *order = (DipOrder){order->kind, order->unit, order->target, .to = order->to};
        order->via_convoy |= order->route_length > 0;
        return true;
    }
    if (!why)
        return false;
    DipOrder idle;
    if (goal == DIP_GOAL_ORDER && read_whole(sentence, LONE_UNIT, &idle, &(DipImpasse){0}))
        return dip_refuse(why, DIP_MISSING_ACTION, idle.unit.spot, DIP_NONE);
    dip_diagnose(sentence, impasse, why);
    return false;
}

bool dip_dialect_read(DipDialect dialect, const char *text, DipGoal goal, DipOrder *order,
                      DipRefusal *why)
{

    DipSentence sentence;
    dip_sentence_init(&sentence, dialect, text);
    return dip_sentence_read(&sentence, goal, order, why);
}

bool dip_unit_parse(const DipVariant *variant, const char *text, DipUnit *unit, DipRefusal *why)
{
    DipOrder order;
    if (dip_dialect_read((DipDialect){.variant = variant}, text, DIP_GOAL_UNIT, &order, why)) {
        *unit = order.unit;
        return true;
    }
    if (why && why->code == DIP_NOT_AN_ORDER) {
        why->code = *why->word ? DIP_UNKNOWN_PLACE : DIP_MISSING_PLACE;
        if (!why->suggestion)
            why->suggestion = dip_names_suggest(variant, dip_key(text, strlen(text)).text);
    }
    return false;
}

bool dip_order_parse(const DipVariant *variant, DipPower power, const char *text, DipOrder *order,
                     DipRefusal *why)
{
    if (!dip_dialect_read((DipDialect){.variant = variant}, text, DIP_GOAL_ORDER, order, why))
        return false;
    order->unit.power = power;
    return true;
}
