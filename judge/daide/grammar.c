#include "judge/daide/grammar.h"

enum { MOST_DEPTH = 64, MOST_SYMBOLS = 10 };

/* Symbols of the grammar that are not tokens. */
enum {
    MAYBE = 0x6000, /* the next symbol may be missing */
    ANY,            /* the next symbol comes any number of times */
    INTEGER,
    LETTER,
    POWER,
    PROVINCE,
    COAST,
    SEASON,
    UNIT_TYPE,
    NOT_A_BRACKET,
    FIRST_RULE,
    MESSAGE = FIRST_RULE,
    NEGATED,
    TEXT,
    TURN,
    POWERS,
    PROVINCES,
    PLACE,
    UNIT,
    ORDER,
    ACTION,
    PRESS,
    ANSWER,
    DEAL,
    PART,
    ITEM,
};

typedef struct {
    DaideToken name;
    DaideToken symbols[MOST_SYMBOLS];
} Rule;

/* The first rule of a name that matches is taken, so longer forms come first. */
static const Rule rules[] = {
    {MESSAGE, {NME, TEXT, TEXT}},
    {MESSAGE, {OBS}},
    {MESSAGE, {IAM, BRA, POWER, KET, BRA, INTEGER, KET}},
    {MESSAGE, {YES, BRA, MAP, TEXT, KET}},
    {MESSAGE, {REJ, BRA, MAP, TEXT, KET}},
    {MESSAGE, {MAP}},
    {MESSAGE, {MDF}},
    {MESSAGE, {HLO}},
    {MESSAGE, {NOW}},
    {MESSAGE, {SCO}},
    {MESSAGE, {ORD}},
    {MESSAGE, {HST, TURN}},
    {MESSAGE, {SUB, MAYBE, TURN, ORDER, ANY, ORDER}},
    {MESSAGE, {MIS}},
    {MESSAGE, {GOF}},
    {MESSAGE, {TME, BRA, INTEGER, KET}},
    {MESSAGE, {TME}},
    {MESSAGE, {DRW}},
    {MESSAGE, {NOT, BRA, NEGATED, KET}},
    {MESSAGE, {ADM, TEXT, TEXT}},
    {MESSAGE, {SND, MAYBE, TURN, POWERS, PRESS}},

    {NEGATED, {SUB, MAYBE, ORDER}},
    {NEGATED, {GOF}},
    {NEGATED, {TME, BRA, INTEGER, KET}},
    {NEGATED, {TME}},
    {NEGATED, {DRW}},

    {TEXT, {BRA, ANY, LETTER, KET}},
    {TURN, {BRA, SEASON, INTEGER, KET}},
    {POWERS, {BRA, POWER, ANY, POWER, KET}},
    {PROVINCES, {BRA, PROVINCE, ANY, PROVINCE, KET}},
    {PLACE, {PROVINCE}},
    {PLACE, {BRA, PROVINCE, COAST, KET}},
    {UNIT, {BRA, POWER, UNIT_TYPE, PLACE, KET}},

    {ORDER, {BRA, UNIT, ACTION, KET}},
    {ORDER, {BRA, POWER, WVE, KET}},
    {ACTION, {HLD}},
    {ACTION, {MTO, PLACE}},
    {ACTION, {SUP, UNIT, MTO, PLACE}},
    {ACTION, {SUP, UNIT}},
    {ACTION, {CVY, UNIT, CTO, PROVINCE}},
    {ACTION, {CTO, PROVINCE, VIA, PROVINCES}},
    {ACTION, {RTO, PLACE}},
    {ACTION, {DSB}},
    {ACTION, {BLD}},
    {ACTION, {REM}},

    {PRESS, {BRA, PRP, DEAL, KET}},
    {PRESS, {BRA, FCT, DEAL, KET}},
    {PRESS, {BRA, ANSWER, PRESS, KET}},
    {PRESS, {BRA, HUH, BRA, ANY, ITEM, KET, KET}},
    {PRESS, {BRA, TRY, BRA, ANY, NOT_A_BRACKET, KET, KET}},
    {ANSWER, {YES}},
    {ANSWER, {REJ}},
    {ANSWER, {BWX}},
    {ANSWER, {CCL}},
    {DEAL, {BRA, AND, PART, PART, ANY, PART, KET}},
    {DEAL, {BRA, ORR, PART, PART, ANY, PART, KET}},
    {DEAL, {PART}},
    {PART, {BRA, PCE, POWERS, KET}},
    {PART, {BRA, ALY, POWERS, VSS, POWERS, KET}},
    {PART, {BRA, DRW, KET}},
    {PART, {BRA, SLO, BRA, POWER, KET, KET}},
    {PART, {BRA, NOT, PART, KET}},
    {PART, {BRA, NAR, PART, KET}},
    {PART, {BRA, XDO, ORDER, KET}},
    {PART, {BRA, DMZ, POWERS, PROVINCES, KET}},
    {ITEM, {NOT_A_BRACKET}},
    {ITEM, {BRA, ANY, ITEM, KET}},
};

typedef struct {
    Span message;
    size_t at;
    size_t farthest; /* the most tokens that any attempt has accepted */
    int depth;
} Matcher;

static bool token_fits(DaideToken token, DaideToken symbol)
{
    switch (symbol) {
    case INTEGER:
        return token_is_integer(token);
    case LETTER:
        return token_is_letter(token);
    case POWER:
        return token_is_power(token);
    case PROVINCE:
        return token_is_province(token);
    case COAST:
        return token >= NCS && token <= NWC;
    case SEASON:
        return token >= SPR && token <= WIN;
    case UNIT_TYPE:
        return token == AMY || token == FLT;
    case NOT_A_BRACKET:
        return token != BRA && token != KET;
    default:
        return token == symbol;
    }
}

static bool match_token(Matcher *matcher, DaideToken symbol)
{
    if (matcher->at == matcher->message.count ||
        !token_fits(matcher->message.at[matcher->at], symbol))
        return false;
    matcher->at++;
    matcher->farthest = MAX(matcher->farthest, matcher->at);
    return true;
}

static bool match(Matcher *matcher, DaideToken symbol);

static bool match_rule(Matcher *matcher, const Rule *rule)
{
    size_t start = matcher->at;
    for (const DaideToken *symbol = rule->symbols; *symbol; symbol++) {
        if (*symbol == MAYBE) {
            match(matcher, *++symbol);
        } else if (*symbol == ANY) {
            for (symbol++; match(matcher, *symbol);)
                continue;
        } else if (!match(matcher, *symbol)) {
            matcher->at = start;
            return false;
        }
    }
    return true;
}

static bool match(Matcher *matcher, DaideToken symbol)
{
    if (symbol < FIRST_RULE)
        return match_token(matcher, symbol);
    if (matcher->depth == MOST_DEPTH)
        return false;
    bool matched = false;
    matcher->depth++;
    for (size_t i = 0; i < G_N_ELEMENTS(rules) && !matched; i++)
        matched = rules[i].name == symbol && match_rule(matcher, &rules[i]);
    matcher->depth--;
    return matched;
}

bool grammar_accepts(Span message, size_t *wrong)
{
    Matcher matcher = {.message = message};
    bool whole = match(&matcher, MESSAGE) && matcher.at == message.count;
    *wrong = matcher.farthest;
    return whole;
}

bool grammar_has_press_token(DaideToken token)
{
    static const DaideToken known[] = {PRP, FCT, YES, REJ, BWX, CCL, HUH, TRY, PCE, ALY,
                                       VSS, DRW, SLO, NOT, NAR, XDO, DMZ, AND, ORR};
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++)
        if (known[i] == token)
            return true;
    return false;
}
