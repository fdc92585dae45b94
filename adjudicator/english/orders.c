/* From the words of an order to the order: the board says which unit is meant. */
#include "adjudicator/diplomat/force.h"
#include "adjudicator/english/reading.h"

enum { MOST_CHOICES = 4 };

/* What the words say of an order. Places that they leave open are DIP_NONE. */
typedef struct {
    Sense sense;
    DipPower actor, helped; /* whose units */
    DipProvince unit, target;
    DipSpot to; /* DIP_NONE for a hold, or the support of one */
    DipUnitType type;
    bool by_sea;
} Sketch;

typedef struct {
    int count;
    DipOrder orders[MOST_CHOICES];
} Choices;

static DipPower speaker_if(const Reading *reading, bool speaker)
{
    return (DipPower)(speaker ? reading->speaker : reading->hearer);
}

static DipPower other_party(const Reading *reading, DipPower power)
{
    return speaker_if(reading, power != reading->speaker);
}

static DipProvince province_in(const Reading *reading, const Clause *clause, const char *slot,
                               int index)
{
    const Token *token = match_slot(&clause->match, slot, index);
    return (DipProvince)(token ? dip_province_of(reading->position->variant, token->place)
                               : DIP_NONE);
}

static DipPower owner_of_unit(const Reading *reading, DipProvince province)
{
    if (province == DIP_NONE || !reading->position->cells[province].unit.type)
        return DIP_NONE;
    return reading->position->cells[province].unit.power;
}

/* The latest order in this press that moves a power's unit, to `to` if that is given. */
static const DipOrder *earlier_move(const Reading *reading, DipPower power, DipSpot to)
{
    const GArray *messages = reading->press->messages;
    for (guint i = messages->len; i-- > 0;) {
        const DipDeal *deal = &g_array_index(messages, DipMessage, i).deal;
        if (deal->kind == DIP_DEAL_ORDER && deal->order.kind == DIP_MOVE &&
            (power == DIP_NONE || deal->order.unit.power == power) &&
            (to == DIP_NONE || order_destination(reading->position->variant, &deal->order) == to))
            return &deal->order;
    }
    return NULL;
}

static bool is_spoken_for(const Reading *reading, DipUnit unit)
{
    const GArray *messages = reading->press->messages;
    for (guint i = 0; i < messages->len; i++) {
        const DipDeal *deal = &g_array_index(messages, DipMessage, i).deal;
        if (deal->kind == DIP_DEAL_ORDER && deal->order.unit.spot == unit.spot)
            return true;
    }
    return false;
}

static void consider(const Reading *reading, DipOrder order, Choices *choices)
{
    const DipPosition *position = reading->position;
    if (choices->count == MOST_CHOICES)
        return;
    DipRefusal why;
    if (dip_order_check(position, &order, &why)) {
        order_drop_support_coast(position->variant, &order);
        choices->orders[choices->count++] = order;
    } else if (why.code == DIP_COAST_NEEDED) {
        DipSpots coasts = position->variant->provinces[order.to].coasts;
        for (int i = 0; i < coasts.count; i++) {
            order.to = coasts.spots[i];
            consider(reading, order, choices);
        }
    }
}

static bool can_walk(const Reading *reading, DipUnit unit, DipSpot to)
{
    const DipVariant *variant = reading->position->variant;
    return dip_borders(variant, unit, dip_province_of(variant, to));
}

static void consider_helping(const Reading *reading, const Sketch *sketch, DipUnit unit,
                             Choices *choices)
{
    DipOrder order = {.unit = unit, .to = sketch->to};
    order.kind = sketch->sense == SENSE_CONVOY ? DIP_CONVOY
                 : sketch->to == DIP_NONE      ? DIP_SUPPORT_HOLD
                                               : DIP_SUPPORT_MOVE;
    for (int at = 0; at < reading->position->variant->province_count; at++) {
        order.target = reading->position->cells[at].unit;
        if (!order.target.type || (sketch->target != DIP_NONE && sketch->target != at))
            continue;
        bool near = order.kind != DIP_SUPPORT_MOVE || sketch->by_sea ||
                    can_walk(reading, order.target, sketch->to);
        if (sketch->target == at || (order.target.power == sketch->helped && near))
            consider(reading, order, choices);
    }
}

static Choices find_choices(const Reading *reading, const Sketch *sketch)
{
    Choices choices = {0};
    for (int at = 0; at < reading->position->variant->province_count; at++) {
        DipUnit unit = reading->position->cells[at].unit;
        bool named = sketch->unit == at;
        if (!unit.type || unit.power != sketch->actor ||
            (!named && (sketch->unit != DIP_NONE || is_spoken_for(reading, unit))))
            continue;
        if (sketch->sense == SENSE_SUPPORT || sketch->sense == SENSE_CONVOY) {
            if (!sketch->type || unit.type == sketch->type)
                consider_helping(reading, sketch, unit, &choices);
        } else if (sketch->to == DIP_NONE) {
            consider(reading, order_to_hold(unit), &choices);
        } else if (named || ((!sketch->type || unit.type == sketch->type) &&
                             (sketch->by_sea || can_walk(reading, unit, sketch->to)))) {
            consider(reading, order_to_move(unit, sketch->to), &choices);
        }
    }
    return choices;
}

/* A unit that nobody named goes by sea only if none could go by land. */
static Choices choices_for(const Reading *reading, Sketch sketch)
{
    Choices choices = find_choices(reading, &sketch);
    if (choices.count == 0 && sketch.type && sketch.sense != SENSE_MOVE) {
        sketch.type = DIP_NO_UNIT; /* "support me with your army" was "with my army" */
        choices = find_choices(reading, &sketch);
    }
    sketch.by_sea = true;
    return choices.count || sketch.sense != SENSE_SUPPORT ? choices
                                                          : find_choices(reading, &sketch);
}

static DipPower power_of_pronoun(const Reading *reading, const Token *pronoun)
{
    if (!pronoun)
        return DIP_NONE;
    return speaker_if(reading, is_listed(" me my myself ", pronoun->word));
}

/* With no subject, "moving to Bur" tells and "move to Bur" asks. */
static DipPower actor_of(const Reading *reading, const Clause *clause, DipPower helped)
{
    bool helps = clause->sense == SENSE_SUPPORT || clause->sense == SENSE_CONVOY;
    const Token *whom = match_slot(&clause->match, "whom", 0);
    if (whom && !g_str_has_suffix(whom->word, "self"))
        return other_party(reading, helped);
    const Token *owner = match_slot(&clause->match, "owner", 0);
    if (owner && (!helps || !match_slot(&clause->match, "type", 0)))
        return power_of_pronoun(reading, owner);
    bool receives = helps && clause->cues & CUE_WANTING;
    if (clause->subject == SUBJECT_I || clause->subject == SUBJECT_YOU)
        return speaker_if(reading, (clause->subject == SUBJECT_I) != receives);
    if (helps && (helped == reading->speaker || helped == reading->hearer))
        return other_party(reading, helped);
    if (clause->subject == SUBJECT_WE)
        return DIP_NONE;
    return speaker_if(reading, clause->first->ongoing);
}

/* Fills in the move that is helped, from this phrase or from one before it. */
static bool sketch_help(const Reading *reading, const Clause *clause, Sketch *sketch)
{
    DipProvince in = province_in(reading, clause, "in", 0);
    bool holds = match_slot(&clause->match, "hold", 0) != NULL;
    if (in != DIP_NONE && sketch->target == DIP_NONE &&
        (holds || owner_of_unit(reading, in) == sketch->helped))
        sketch->target = in;
    else if (in != DIP_NONE)
        sketch->to = in;
    for (int i = 0; (in = province_in(reading, clause, "by", i)) != DIP_NONE; i++)
        if (sketch->target == DIP_NONE && owner_of_unit(reading, in) != sketch->actor)
            sketch->target = in;
    if (sketch->target != DIP_NONE) {
        const DipOrder *move =
            earlier_move(reading, owner_of_unit(reading, sketch->target), DIP_NONE);
        if (sketch->to == DIP_NONE && move &&
            unit_province(reading->position, move->unit) == sketch->target)
            sketch->to = move->to;
        return true;
    }
    const DipOrder *move = holds ? NULL : earlier_move(reading, sketch->helped, sketch->to);
    if (move) {
        sketch->target = unit_province(reading->position, move->unit);
        sketch->to = move->to;
    } else if (sketch->helped == DIP_NONE) {
        sketch->helped = other_party(reading, sketch->actor);
    }
    return holds || sketch->to != DIP_NONE;
}

static Sketch sketch_of(const Reading *reading, const Clause *clause)
{
    const Token *to = match_slot(&clause->match, "to", 0);
    const Token *type = match_slot(&clause->match, "type", 0);
    Sketch sketch = {.sense = clause->sense,
                     .unit = province_in(reading, clause, "unit", 0),
                     .target = province_in(reading, clause, "target", 0),
                     .to = (DipSpot)(to ? to->place : DIP_NONE),
                     .helped = power_of_pronoun(reading, match_slot(&clause->match, "whom", 0))};
    if (type && *type->word != 'u')
        sketch.type = *type->word == 'a' ? DIP_ARMY : DIP_FLEET;
    if (sketch.target != DIP_NONE)
        sketch.helped = owner_of_unit(reading, sketch.target);
    sketch.actor = actor_of(reading, clause, sketch.helped);
    DipProvince by = province_in(reading, clause, "by", 0);
    if (sketch.unit == DIP_NONE && by != DIP_NONE &&
        (sketch.target != DIP_NONE || clause->sense == SENSE_MOVE))
        sketch.unit = by;
    if (sketch.unit != DIP_NONE)
        sketch.actor = owner_of_unit(reading, sketch.unit);
    return sketch;
}

/* Whether the clause asks for or promises the order, and does not merely speak of it. */
static bool is_meant(const Reading *reading, const Clause *clause, const DipOrder *order)
{
    bool helps_other = order->kind > DIP_MOVE && order->target.power != order->unit.power;
    bool mine = order->unit.power == reading->speaker;
    if (clause->cues & CUE_IF && sentence_is_hostile(reading->sentence) && !helps_other)
        return false;
    if (clause->cues & CUE_MUSING ||
        (clause->cues & CUE_IF && mine && !(clause->cues & CUE_WILLING)))
        return helps_other;
    bool describes =
        clause->subject == SUBJECT_YOU && clause->cues & CUE_FACT && !(clause->cues & CUE_WILLING);
    return !describes || helps_other;
}

static void take(Reading *reading, const Clause *clause, const DipOrder *order)
{
    DipDeal deal = {.kind = DIP_DEAL_ORDER, .order = *order};
    bool helps_other = order->kind > DIP_MOVE && order->target.power != order->unit.power;
    if (clause->cues & (CUE_NOT | CUE_DECLINE | CUE_CANCEL)) {
        if (clause->cues & CUE_CANCEL)
            reading_say(reading, DIP_CANCEL, deal);
        else if (clause->cues & CUE_DECLINE ||
                 (helps_other && order->unit.power == reading->speaker))
            reading_say(reading, DIP_DECLINE, deal);
    } else if (is_meant(reading, clause, order)) {
        if (clause->strange > 1 || (clause->cues | clause->tail) & CUE_CHOICE)
            reading_doubt(reading, DIP_MAY_MEAN, deal);
        else
            reading_say(reading, DIP_PROPOSE, deal);
    }
}

/* Fleets that can carry the army alone are meant before those of a longer way. */
static void prefer_short_convoy(const Reading *reading, Choices *choices)
{
    Choices direct = {0};
    for (int i = 0; i < choices->count; i++) {
        const DipOrder *order = &choices->orders[i];
        if (order->kind == DIP_CONVOY && can_walk(reading, order->unit, order->to) &&
            can_walk(reading, order->unit, order->target.spot))
            direct.orders[direct.count++] = *order;
    }
    if (direct.count)
        *choices = direct;
}

static bool settle(Reading *reading, const Clause *clause, Sketch sketch)
{
    if (sketch.actor != reading->speaker && sketch.actor != reading->hearer)
        return false;
    Choices choices = choices_for(reading, sketch);
    prefer_short_convoy(reading, &choices);
    bool one_move = true;
    for (int i = 1; i < choices.count; i++)
        one_move &= choices.orders[i].target.spot == choices.orders[0].target.spot;
    bool all = one_move && match_slot(&clause->match, "all", 0);
    for (int i = 0; i < choices.count; i++) {
        if (choices.count == 1 || all)
            take(reading, clause, &choices.orders[i]);
        else if (!(clause->cues & CUE_NOT) && is_meant(reading, clause, &choices.orders[i]))
            reading_doubt(reading, DIP_MAY_MEAN,
                          (DipDeal){.kind = DIP_DEAL_ORDER, .order = choices.orders[i]});
    }
    return choices.count > 0;
}

/* "Bur and Ruh support", "from Bur and Ruh": each unit that is named gives the order. */
static bool settle_help(Reading *reading, const Clause *clause, Sketch sketch)
{
    if (!sketch_help(reading, clause, &sketch) ||
        (sketch.sense == SENSE_CONVOY && sketch.to == DIP_NONE))
        return false;
    bool named = false, found = false;
    for (int i = 0; i < 2 * MOST_CHOICES; i++) {
        DipProvince helper = province_in(reading, clause, i % 2 ? "by" : "unit", i / 2);
        if (helper == DIP_NONE || helper == sketch.target)
            continue;
        Sketch one = sketch;
        one.unit = helper;
        one.actor = owner_of_unit(reading, helper);
        named = true;
        found |= settle(reading, clause, one);
    }
    if (named)
        return found;
    sketch.unit = DIP_NONE;
    if (settle(reading, clause, sketch))
        return true;
    /* "Convoy Yor to Nwy" may be the army's own owner's to do. */
    bool open = clause->subject == SUBJECT_NONE && !match_slot(&clause->match, "whom", 0);
    sketch.actor = other_party(reading, sketch.actor);
    return open && settle(reading, clause, sketch);
}

/* "I'll bounce you" is one move, and "let's bounce" is two. */
static bool settle_bounce(Reading *reading, const Clause *clause, Sketch sketch)
{
    bool one_sided = match_slot(&clause->match, "whom", 0) || clause->subject == SUBJECT_I;
    if (one_sided && !(clause->subject == SUBJECT_I && clause->cues & CUE_WILLING &&
                       !match_slot(&clause->match, "whom", 0)))
        return settle(reading, clause, sketch);
    Sketch theirs = sketch;
    sketch.actor = reading->speaker;
    theirs.actor = reading->hearer;
    if (!choices_for(reading, sketch).count || !choices_for(reading, theirs).count)
        return false;
    return settle(reading, clause, sketch) && settle(reading, clause, theirs);
}

bool reading_orders(Reading *reading, const Clause *clause, bool last)
{
    Sketch sketch = sketch_of(reading, clause);
    bool found;
    if (clause->sense == SENSE_BOUNCE)
        found = settle_bounce(reading, clause, sketch);
    else if (clause->sense == SENSE_SUPPORT || clause->sense == SENSE_CONVOY)
        found = settle_help(reading, clause, sketch);
    else if (clause->sense == SENSE_HOLD && clause->subject != SUBJECT_NONE &&
             sketch.actor != actor_of(reading, clause, DIP_NONE))
        /* "I'll hold Rum", of the other's unit, is a support. */
        found = settle(reading, clause,
                       (Sketch){SENSE_SUPPORT, actor_of(reading, clause, DIP_NONE), sketch.actor,
                                DIP_NONE, sketch.unit, DIP_NONE, DIP_NO_UNIT, false});
    else
        found = settle(reading, clause, sketch);
    bool ours = sketch.actor == reading->speaker || sketch.actor == reading->hearer;
    if (!found && last && ours && sketch.to != DIP_NONE && !(clause->cues & CUE_NOT))
        reading_remark(reading, (DipRemark){.topic = DIP_IMPOSSIBLE_ORDER,
                                            .power = DIP_NONE,
                                            .province = dip_province_of(reading->position->variant,
                                                                        sketch.to)});
    return found;
}
