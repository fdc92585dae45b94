/* Reads an order by matching its words against a table of forms. A word can be both a keyword and
 * a province ("con", "the", "sc"), so each part tries every reading and lets the rest decide. */
#include "adjudicator/diplomacy/order_parse.h"

#include "adjudicator/diplomacy/diagnosis.h"
#include "adjudicator/diplomacy/order_text.h"

enum { MAX_PARTS = 7, MAX_LEAD_INS = 10, MAX_STEPS = 20000 };

/* A part of a form is one of these, or a set of DipWordRoles of which a word must have one. */
enum {
    END = 0,
    UNIT = 1 << 16,
    TARGET,
    DESTINATION,
    DESCRIPTION, /* more of the unit's description, which may be empty */
};
typedef unsigned Part;

typedef struct {
    DipOrderKind kind;
    Part parts[MAX_PARTS];
} Form;

static const Form forms[] = {
    {DIP_MOVE, {UNIT, WORD_MOVE, DESTINATION}},
    {DIP_SUPPORT_MOVE, {UNIT, WORD_SUPPORT, TARGET, WORD_MOVE, DESTINATION}},
    {DIP_SUPPORT_HOLD, {UNIT, WORD_SUPPORT, TARGET}},
    {DIP_HOLD, {UNIT, WORD_HOLD}},
    {DIP_CONVOY, {UNIT, WORD_CONVOY, TARGET, WORD_MOVE, DESTINATION}},
    {DIP_BUILD, {DESCRIPTION, WORD_BUILD, UNIT, DESCRIPTION}},
    {DIP_REMOVE, {DESCRIPTION, WORD_REMOVE, UNIT}},
    {DIP_DISBAND, {UNIT, WORD_DISBAND}},
    {DIP_WAIVE, {DESCRIPTION, WORD_WAIVE}},
    {DIP_MOVE, {UNIT, WORD_MOVE, DESTINATION, WORD_VIA, WORD_CONVOY}},
    {DIP_MOVE, {DESCRIPTION, WORD_MOVE, UNIT, WORD_MOVE, DESTINATION}},
    {DIP_HOLD, {UNIT, WORD_MOVE, WORD_HOLD}},
    {DIP_HOLD, {DESCRIPTION, WORD_HOLD, UNIT}},
    {DIP_SUPPORT_HOLD, {UNIT, WORD_SUPPORT, TARGET, WORD_HOLD}},
    {DIP_SUPPORT_HOLD, {UNIT, WORD_SUPPORT, TARGET, WORD_MOVE, WORD_HOLD}},
    {DIP_SUPPORT_MOVE, {UNIT, WORD_SUPPORT, TARGET, WORD_MOVE, DESTINATION, WORD_VIA, WORD_CONVOY}},
    {DIP_SUPPORT_HOLD, {UNIT, WORD_SUPPORT, WORD_HOLD, TARGET}},
    {DIP_SUPPORT_HOLD, {UNIT, WORD_SUPPORT, WORD_HOLD, WORD_MOVE, TARGET}},
    {DIP_SUPPORT_MOVE, {UNIT, WORD_SUPPORT, WORD_MOVE, TARGET, WORD_MOVE, DESTINATION}},
    {DIP_SUPPORT_MOVE, {UNIT, WORD_SUPPORT, WORD_MOVE, DESTINATION, WORD_FROM, TARGET}},
    {DIP_CONVOY, {UNIT, WORD_CONVOY, WORD_MOVE, DESTINATION, WORD_FROM, TARGET}},
    {DIP_DISBAND, {DESCRIPTION, WORD_DISBAND, UNIT}},
    {DIP_DISBAND, {UNIT, WORD_MOVE, WORD_DISBAND}},
    {DIP_BUILD, {UNIT, WORD_BUILD}},
    {DIP_REMOVE, {UNIT, WORD_REMOVE}},
    {DIP_WAIVE, {DESCRIPTION, WORD_WAIVE, DESCRIPTION, WORD_BUILD}},
    {DIP_WAIVE, {DESCRIPTION, WORD_BUILD, WORD_WAIVE}},
};

G_STATIC_ASSERT(DIP_MAX_NAME_WORDS < 8); /* see Reader.nameless */

static const Form unit_alone = {DIP_HOLD, {UNIT, DESCRIPTION}};

typedef struct {
    const DipVariant *variant;
    const DipWords *words;
    bool shortened; /* whether a name may be cut short */
    int steps;
    uint8_t nameless[DIP_MAX_WORDS + 1]; /* by first word: a bit for each length that is no place */
    bool powerless[DIP_MAX_WORDS + 1];   /* the words found to begin no power's name, */
    bool placeless[DIP_MAX_WORDS + 1];   /* and those that failed begins_name */
    DipOrder order;
    DipImpasse impasse;
    bool *ends; /* for dip_order_ends: if set, a match is marked here and the search goes on */
} Reader;

/* How far one reading has come. */
typedef struct {
    const Part *part, *end;
    int at;
    DipOrder order;
    int lead_ins; /* since the last place */
} Reading;

static bool match(Reader *reader, Reading reading);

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

/* "mar s" is not the abbreviation "mars", nor is "par-is" Paris; but "Off Board A" is a name. */
static DipProvince province_of_span(const Reader *reader, const DipSpan *span)
{
    const DipVariant *variant = reader->variant;
    DipProvince found[2] = {dip_names_province(variant->names, span->joined)};
    if (found[0] == DIP_NONE && (!reader->shortened || span->ends_in_letter ||
                                 dip_names_complete(variant, span->spaced, found) != 1))
        return DIP_NONE;
    const char *name = variant->provinces[found[0]].name;
    if ((span->dashed && !strchr(name, '-')) ||
        (span->ends_in_letter && !g_str_equal(dip_key(name, strlen(name)).text, span->joined)))
        return DIP_NONE;
    return found[0];
}

/* Goes on from a place that ends before the word `at`. A destination may be only a stop. */
static bool match_after_spot(Reader *reader, Reading reading, int at, DipSpot spot)
{
    Part part = *reading.part;
    DipOrder *order = &reading.order;
    *(part == UNIT ? &order->unit.spot : part == TARGET ? &order->target.spot : &order->to) = spot;
    reading.at = at;
    if (match(reader, (Reading){reading.part + 1, reading.end, at, *order, 0}))
        return true;
    if (part != DESTINATION || !(dip_word_at(reader->words, at)->roles & WORD_MOVE))
        return false;
    reader->impasse.too_long |= order->route_length == DIP_MAX_ROUTE;
    if (order->route_length == DIP_MAX_ROUTE)
        return false;
    order->route[order->route_length++] = dip_province_of(reader->variant, spot);
    reading.at++;
    reading.lead_ins = 0;
    return match(reader, reading);
}

static bool match_after_province(Reader *reader, Reading reading, int at, DipProvince province)
{
    DipCoast coast;
    int length = dip_words_coast(reader->words, at, &coast);
    if (length) {
        DipSpot spot = dip_coast_spot(reader->variant, province, coast);
        if (spot == DIP_NONE)
            spot = province;
        if (match_after_spot(reader, reading, at + length, spot))
            return true;
    }
    if (match_after_spot(reader, reading, at, province))
        return true;
    length = dip_word_at(reader->words, at)->roles & WORD_DASH
                 ? dip_words_coast(reader->words, at + 1, &coast)
                 : 0;
    if (!length)
        return false;
    DipSpot spot = dip_coast_spot(reader->variant, province, coast);
    return spot != DIP_NONE && match_after_spot(reader, reading, at + 1 + length, spot);
}

/* Every form tries the same words, so those that name nothing are looked up only once. */
static DipProvince province_at(Reader *reader, int at, int length)
{
    uint8_t *nameless = &reader->nameless[MIN(at, DIP_MAX_WORDS)];
    if (*nameless & 1U << length)
        return DIP_NONE;
    DipSpan span;
    DipProvince province = DIP_NONE;
    if (dip_words_span(reader->words, at, length, &span))
        province = province_of_span(reader, &span);
    if (province == DIP_NONE)
        *nameless |= (uint8_t)(1U << length);
    return province;
}

static bool match_place(Reader *reader, Reading reading)
{
    for (int length = DIP_MAX_NAME_WORDS; length > 0; length--) {
        DipProvince province = province_at(reader, reading.at, length);
        if (province != DIP_NONE &&
            match_after_province(reader, reading, reading.at + length, province))
            return true;
    }
    return stick(reader, reading.at, 0, true);
}

/* The number of words that name a power. "A-Ank" is one in Chaos, where "A ank" is an army. */
static int power_length(Reader *reader, int at, DipPower *power)
{
    bool *powerless = &reader->powerless[MIN(at, DIP_MAX_WORDS)];
    for (int length = 3; length > 0 && !*powerless; length--) {
        DipSpan span;
        if (!dip_words_span(reader->words, at, length, &span))
            continue;
        DipPower found = dip_names_power(reader->variant->names, span.joined);
        if (found == DIP_NONE || (length == 1 && dip_word_at(reader->words, at)->roles))
            continue;
        if (span.dashed == (strchr(reader->variant->powers[found].name, '-') != NULL)) {
            *power = found;
            return length;
        }
    }
    *powerless = true;
    return 0;
}

/* Whether a word is a nationality cut short, as in "S Ger A mun" and "S (G) A mun". */
static bool is_short_nationality(const Reader *reader, int at)
{
    const char *key = dip_word_at(reader->words, at)->key.text;
    if (!reader->shortened || !*key ||
        !(dip_word_at(reader->words, at + 1)->roles & (WORD_ARMY | WORD_FLEET)))
        return false;
    for (DipPower power = 0; power < reader->variant->power_count; power++)
        if (g_ascii_strncasecmp(key, reader->variant->powers[power].name, strlen(key)) == 0)
            return true;
    return false;
}

/* Takes one more word of what may come before a place: a type, a nationality or a filler. */
static bool take_lead_in(Reader *reader, Reading *reading)
{
    if (++reading->lead_ins > MAX_LEAD_INS)
        return false;
    unsigned roles = dip_word_at(reader->words, reading->at)->roles;
    if (*reading->part == DESTINATION) {
        reading->at++;
        return roles & (WORD_MOVE | WORD_FILLER);
    }
    DipUnit *unit = *reading->part == TARGET ? &reading->order.target : &reading->order.unit;
    int length = power_length(reader, reading->at, &unit->power);
    if (!length && roles & (WORD_ARMY | WORD_FLEET))
        unit->type = roles & WORD_ARMY ? DIP_ARMY : DIP_FLEET;
    else if (!length && *reading->part == TARGET)
        length = is_short_nationality(reader, reading->at);
    reading->at += MAX(length, 1);
    return length || roles & (WORD_ARMY | WORD_FLEET | WORD_FILLER);
}

/* Whether a word that could lead in to a place begins one's name instead, as "New" does in
 * "New Mexico", and a power that is also a province does before a verb. */
static bool begins_name(Reader *reader, int at)
{
    bool *placeless = &reader->placeless[MIN(at, DIP_MAX_WORDS)];
    if (*placeless || dip_word_at(reader->words, at)->roles & (WORD_ARMY | WORD_FLEET))
        return false;
    DipSpan span;
    int length = dip_word_at(reader->words, at + 1)->roles & WORD_VERB ? 1 : 2;
    for (; length < DIP_MAX_NAME_WORDS && dip_words_span(reader->words, at, length, &span);
         length++)
        if (dip_names_province(reader->variant->names, span.joined) != DIP_NONE)
            return true;
    *placeless = true;
    return false;
}

static bool match(Reader *reader, Reading reading)
{
    if (++reader->steps > MAX_STEPS)
        return false;
    Part part = reading.part < reading.end ? *reading.part : END;
    if (part == END && reader->ends) {
        reader->ends[reading.at] = true;
        return false;
    }
    if (part == END) {
        reader->order = reading.order;
        return reading.at == reader->words->count || stick(reader, reading.at, 0, false);
    }
    if (part >= UNIT) {
        if (part != DESCRIPTION && begins_name(reader, reading.at))
            return match_place(reader, reading);
        Reading longer = reading;
        if (take_lead_in(reader, &longer) && match(reader, longer))
            return true;
        if (part != DESCRIPTION)
            return match_place(reader, reading);
    } else if (dip_word_at(reader->words, reading.at)->roles & part) {
        reading.order.via_convoy |= part == WORD_VIA;
        reading.at++;
    } else {
        return stick(reader, reading.at, part, false);
    }
    reading.part++;
    return match(reader, reading);
}

static bool match_forms(Reader *reader, int at, const Form *first, size_t count)
{
    DipUnit nobody = {.power = DIP_NONE};
    for (const Form *form = first; form < first + count; form++) {
        DipOrder order = {.kind = form->kind, .unit = nobody, .target = nobody};
        if (match(reader, (Reading){form->parts, form->parts + MAX_PARTS, at, order, 0}))
            return true;
    }
    return false;
}

/* Exact names come first, so that a short form never changes what an order means. */
static bool match_any(Reader *reader, const Form *first, size_t count)
{
    if (match_forms(reader, 0, first, count))
        return true;
    reader->shortened = true;
    memset(reader->nameless, 0, sizeof reader->nameless);
    return match_forms(reader, 0, first, count);
}

bool dip_order_ends(const DipVariant *variant, const DipWords *words, int at, int *steps,
                    bool ends[DIP_MAX_WORDS + 1])
{
    memset(ends, false, DIP_MAX_WORDS + 1);
    Reader reader = {variant, words, .shortened = true, .steps = *steps, .ends = ends};
    match_forms(&reader, at, forms, G_N_ELEMENTS(forms));
    *steps = reader.steps;
    return reader.steps <= MAX_STEPS;
}

static bool read_forms(const DipVariant *variant, const char *text, const Form *first, size_t count,
                       DipOrder *order, DipRefusal *why)
{
    g_autofree char *mended = g_utf8_validate(text, -1, NULL) ? NULL : g_utf8_make_valid(text, -1);
    DipWords words;
    dip_words_split(mended ? mended : text, &words);
    Reader reader = {.variant = variant, .words = &words};
    if (match_any(&reader, first, count)) {
        *order = reader.order;
        return true;
    }
    if (why)
        dip_diagnose(variant, &words, reader.impasse, why);
    return false;
}

bool dip_unit_parse(const DipVariant *variant, const char *text, DipUnit *unit, DipRefusal *why)
{
    DipOrder order;
    if (read_forms(variant, text, &unit_alone, 1, &order, why)) {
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
    if (!read_forms(variant, text, forms, G_N_ELEMENTS(forms), order, why)) {
        DipUnit unit;
        if (why && dip_unit_parse(variant, text, &unit, NULL))
            dip_refuse(why, DIP_MISSING_ACTION, unit.spot, DIP_NONE);
        return false;
    }
    order->unit.power = power;
    if (order->kind != DIP_MOVE)
        *order = (DipOrder){order->kind, order->unit, order->target, .to = order->to};
    order->via_convoy |= order->route_length > 0;
    return true;
}
