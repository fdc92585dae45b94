#include "adjudicator/diplomacy/choice.h"

#include "adjudicator/diplomacy/adjustment.h"
#include "adjudicator/diplomacy/diagnosis.h"

enum { MAX_READINGS = 200 };

/* A walk through every combination of the meanings of a sentence's names. */
typedef struct {
    DipSentence *sentence;
    DipGoal goal;
    int counts[DIP_MAX_WORDS]; /* of meanings, by word */
    int total;
} Readings;

/* The sentence must have been read once, which finds its names. */
static Readings readings_of(DipSentence *sentence, DipGoal goal)
{
    Readings readings = {sentence, goal, .total = 1};
    for (int at = 0, covered = 0; at < sentence->words.count; at++) {
        const DipMeanings *meanings = &sentence->lookups[at].meanings;
        readings.counts[at] = at < covered ? 1 : MAX(meanings->count, 1);
        if (at >= covered && meanings->listed)
            covered = at + meanings->length;
        readings.total = MIN(readings.total * readings.counts[at], MAX_READINGS + 1);
    }
    return readings;
}

/* `overrules` is set if the reading takes an official abbreviation for something else. */
static bool read_numbered(const Readings *readings, int number, DipOrder *order, bool *overrules)
{
    DipSentence *sentence = readings->sentence;
    *overrules = false;
    for (int at = 0; at < sentence->words.count; number /= readings->counts[at++]) {
        int choice = number % readings->counts[at];
        if (choice != sentence->lookups[at].choice)
            dip_sentence_choose(sentence, at, choice);
        *overrules |= choice && sentence->lookups[at].meanings.official;
    }
    return dip_sentence_read(sentence, readings->goal, order, NULL);
}

/* Names the first word on which two readings differ. If none does, they differ in their unit. */
static bool refuse_as_ambiguous(const Readings *readings, int one, int another, DipRefusal *why)
{
    const DipWords *words = &readings->sentence->words;
    for (int at = 0; at < words->count; at++) {
        int count = readings->counts[at];
        const DipMeanings *meanings = &readings->sentence->lookups[at].meanings;
        if (one % count != another % count) {
            dip_refuse(why, DIP_AMBIGUOUS_PLACE, meanings->each[one % count % meanings->count],
                       meanings->each[another % count % meanings->count]);
            dip_quote_words(words, at, meanings->length, why);
            return false;
        }
        one /= count;
        another /= count;
    }
    return dip_refuse(why, DIP_WHICH_UNIT, DIP_NONE, DIP_NONE);
}

/* The readings that agree best with the board so far. */
typedef struct {
    const DipPosition *position;
    int merit;
    int first, second; /* their numbers; `second` is DIP_NONE while all give the same order */
    DipOrder order;
    DipRefusal why; /* DIP_ACCEPTED if it is legal */
} Contest;

static DipUnit unit_to_order(const DipPosition *position, DipSpot spot)
{
    const DipCell *cell = &position->cells[dip_province_of(position->variant, spot)];
    return position->phase.kind == DIP_RETREAT ? cell->dislodged : cell->unit;
}

static bool is_there(const DipPosition *position, DipUnit named)
{
    DipUnit unit = unit_to_order(position, named.spot);
    return unit.type && (!named.type || named.type == unit.type) &&
           (named.power == DIP_NONE || named.power == unit.power);
}

static bool has_its_unit(const DipPosition *position, const DipOrder *order)
{
    return order->kind == DIP_BUILD || order->kind == DIP_WAIVE || is_there(position, order->unit);
}

static bool has_target(const DipOrder *order)
{
    return order->kind >= DIP_SUPPORT_HOLD && order->kind <= DIP_CONVOY;
}

static bool is_same(const DipOrder *one, const DipOrder *another)
{
    return one->kind == another->kind && one->unit.spot == another->unit.spot &&
           one->target.spot == another->target.spot && one->to == another->to &&
           one->route_length == another->route_length &&
           memcmp(one->route, another->route, one->route_length * sizeof *one->route) == 0;
}

/* That the units are as described counts for more than that the order is legal: "F Nor - Swe" from
 * the North Sea is a mistake to point out, and no order to an army in Norway. */
static void enter(Contest *contest, DipOrder order, int number, bool overrules)
{
    const DipPosition *position = contest->position;
    int merit = 8 * has_its_unit(position, &order) +
                4 * (has_target(&order) && is_there(position, order.target));
    DipRefusal why = {.code = DIP_ACCEPTED};
    bool legal = dip_order_check(position, &order, &why);
    merit += 2 * legal + !overrules;
    if (merit > contest->merit)
        *contest = (Contest){position, merit, number, DIP_NONE, order, why};
    else if (merit == contest->merit && legal && contest->second == DIP_NONE &&
             !is_same(&order, &contest->order))
        contest->second = number;
}

/* Gives an order that names no unit to each that could have it. */
static void enter_each_unit(Contest *contest, DipOrder order, int number, bool overrules)
{
    const DipPosition *position = contest->position;
    for (DipProvince each = 0; each < position->variant->province_count; each++) {
        order.unit.spot = each;
        if (order.kind == DIP_BUILD ? dip_can_build_in(position, order.unit.power, each, NULL)
                                    : is_there(position, order.unit))
            enter(contest, order, number, overrules);
    }
}

/* A unit of the wrong type will do only under its listed name, and one that stands where an
 * official abbreviation says is never passed over for another. */
static bool may_replace(const DipPosition *position, const DipOrder *first, const DipOrder *order,
                        bool overrules)
{
    return order->unit.spot == first->unit.spot ||
           (has_its_unit(position, order) && !(overrules && has_its_unit(position, first)));
}

static void hold_contest(Contest *contest, const Readings *readings, const DipOrder *first)
{
    for (int number = 0; number < readings->total; number++) {
        DipOrder order;
        bool overrules;
        if (!read_numbered(readings, number, &order, &overrules))
            continue;
        order.unit.power = first->unit.power;
        order.kind = first->kind;
        if (readings->goal == DIP_GOAL_NAMELESS)
            enter_each_unit(contest, order, number, overrules);
        else if (may_replace(contest->position, first, &order, overrules))
            enter(contest, order, number, overrules);
    }
}

/* Outside retreats it takes a word such as "fleet"; "a move to Paris" has no army in it. */
static bool may_be_nameless(const DipPosition *position, DipPower power, const DipWords *words,
                            const DipOrder *order)
{
    bool typed = false;
    for (int at = 0; at < words->count; at++)
        typed |= dip_word_is(words, at, WORD_TYPE) && dip_word_at(words, at)->key.text[1];
    return (order->unit.power == DIP_NONE || order->unit.power == power) &&
           (typed || (position->phase.kind == DIP_RETREAT && strlen(words->words[0].start) > 2));
}

/* In adjustments a unit alone is a build or a removal, whichever is due. */
static bool find_goal(const DipPosition *position, DipPower power, DipSentence *sentence,
                      DipGoal *goal, DipOrder *order)
{
    if (dip_sentence_read(sentence, *goal = DIP_GOAL_ORDER, order, NULL))
        return true;
    if (position->phase.kind == DIP_ADJUSTMENT &&
        dip_sentence_read(sentence, *goal = DIP_GOAL_UNIT, order, NULL) && order->unit.type) {
        order->kind = dip_adjustment(position, power).removals ? DIP_REMOVE : DIP_BUILD;
        return true;
    }
    return dip_sentence_read(sentence, *goal = DIP_GOAL_NAMELESS, order, NULL) &&
           may_be_nameless(position, power, &sentence->words, order);
}

bool dip_choose_order(const DipPosition *position, DipPower power, DipSentence *sentence,
                      DipOrder *order, bool *is_order, DipRefusal *why)
{
    DipGoal goal;
    *is_order = find_goal(position, power, sentence, &goal, order);
    if (!*is_order)
        return dip_sentence_read(sentence, DIP_GOAL_NAMELESS, order, NULL)
                   ? dip_refuse(why, DIP_WHICH_UNIT, DIP_NONE, DIP_NONE)
                   : dip_sentence_read(sentence, DIP_GOAL_ORDER, order, why);
    order->unit.power = power;
    Readings readings = readings_of(sentence, goal);
    if (readings.total > MAX_READINGS)
        return refuse_as_ambiguous(&readings, 0, 1, why);
    Contest contest = {position, .merit = -1, .second = DIP_NONE};
    dip_refuse(&contest.why, DIP_WHICH_UNIT, DIP_NONE, DIP_NONE);
    hold_contest(&contest, &readings, order);
    if (contest.second != DIP_NONE)
        return refuse_as_ambiguous(&readings, contest.first, contest.second, why);
    *order = contest.order;
    *why = contest.why;
    return why->code == DIP_ACCEPTED;
}

bool dip_choose_filed(const DipVariant *variant, DipSpots filed, DipSentence *sentence,
                      DipProvince *province, DipRefusal *why)
{
    DipOrder order;
    DipGoal goal =
        dip_sentence_read(sentence, DIP_GOAL_ORDER, &order, NULL) ? DIP_GOAL_ORDER : DIP_GOAL_UNIT;
    if (!dip_sentence_read(sentence, goal, &order, why))
        return why->code == DIP_NOT_AN_ORDER &&
               dip_refuse(why, DIP_NOTHING_FILED, DIP_NONE, DIP_NONE);
    *province = DIP_NONE;
    if (order.kind == DIP_WAIVE)
        return true;
    dip_refuse(why, DIP_NOTHING_FILED, dip_province_of(variant, order.unit.spot), DIP_NONE);
    Readings readings = readings_of(sentence, goal);
    for (int number = 0, first = 0; number < MIN(readings.total, MAX_READINGS); number++) {
        bool overrules;
        if (!read_numbered(&readings, number, &order, &overrules) ||
            (overrules && *province != DIP_NONE))
            continue;
        DipProvince named = dip_province_of(variant, order.unit.spot);
        if (named == *province || !dip_spots_have(filed, named))
            continue;
        if (*province != DIP_NONE)
            return refuse_as_ambiguous(&readings, first, number, why);
        *province = named;
        first = number;
    }
    return *province != DIP_NONE;
}
