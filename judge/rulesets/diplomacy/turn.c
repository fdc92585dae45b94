#include "judge/rulesets/diplomacy/turn.h"

#include "adjudicator/diplomacy/advance.h"
#include "adjudicator/diplomacy/filing.h"

typedef struct {
    Turn turn;
    DipRecord *record;
} DiplomacyTurn;

DipRecord *diplomacy_record(const Turn *turn)
{
    return turn->rules == &diplomacy_ruleset ? ((const DiplomacyTurn *)turn)->record : NULL;
}

DipStep *diplomacy_step(const Turn *turn)
{
    return turn->rules == &diplomacy_ruleset ? dip_record_step(diplomacy_record(turn), 0) : NULL;
}

DipVariant *diplomacy_variant(const Turn *turn)
{
    return turn->rules == &diplomacy_ruleset ? diplomacy_record(turn)->variant : NULL;
}

static void apply_house_rules(DipPosition *position, HouseRules house)
{
    DipBuildRule board = position->variant->rules.builds;
    if (house.centers_to_win)
        position->rules.centers_to_win = house.centers_to_win;
    if (house.minor_victory)
        position->rules.minor_victory = MAX(0, house.minor_victory);
    if (house.builds == BUILDS_AT_HOME)
        position->rules.builds = DIP_BUILD_HOME;
    else if (house.builds == BUILDS_ANYWHERE)
        position->rules.builds = board == DIP_BUILD_HOME ? DIP_BUILD_ANYWHERE : board;
}

static HouseRules house_rules_of(DipRules rules)
{
    return (HouseRules){.centers_to_win = rules.centers_to_win,
                        .builds = rules.builds == DIP_BUILD_HOME ? BUILDS_AT_HOME : BUILDS_ANYWHERE,
                        .minor_victory = rules.minor_victory ? rules.minor_victory : -1};
}

void diplomacy_note_orders(Turn *turn, int side)
{
    turn->sides[side].complete =
        !turn->sides[side].owes || dip_orders_complete(diplomacy_step(turn), (DipPower)side);
}

static void fill_sides(Turn *turn, const DipPosition *position)
{
    DipCounts counts;
    dip_position_count(position, &counts);
    DipPowerSet owing = turn->over ? 0 : dip_powers_to_order(position);
    for (int side = 0; side < turn->side_count; side++) {
        const DipPowerInfo *power = &position->variant->powers[side];
        turn->sides[side] = (Side){.name = power->name,
                                   .adjective = power->adjective,
                                   .letter = power->letter,
                                   .units = counts.units[side],
                                   .centers = counts.centers[side],
                                   .alive = counts.units[side] || counts.centers[side],
                                   .owes = owing & DIP_POWER_BIT(side)};
        diplomacy_note_orders(turn, side);
    }
}

static Turn *new_turn(const char *game, int number, DipVariant *variant,
                      const DipPosition *position)
{
    static const PhaseKind kinds[] = {[DIP_MOVEMENT] = PHASE_MOVE,
                                      [DIP_RETREAT] = PHASE_RETREAT,
                                      [DIP_ADJUSTMENT] = PHASE_ADJUST};
    bool won = position->winner != DIP_NONE;
    DiplomacyTurn *self = g_new(DiplomacyTurn, 1);
    self->record = dip_record_new(game, variant, position);
    self->turn = (Turn){.rules = &diplomacy_ruleset,
                        .variant = variant->title,
                        .number = number,
                        .kind = kinds[position->phase.kind],
                        .year = position->phase.year,
                        .house = house_rules_of(position->rules),
                        .center_count = variant->center_count,
                        .has_minor_powers = variant->rules.minor_victory != 0,
                        .side_count = variant->power_count,
                        .over = won,
                        .winners = won ? SIDE_BIT(position->winner) : 0};
    dip_phase_format(position->phase, self->turn.phase);
    fill_sides(&self->turn, position);
    return &self->turn;
}

Turn *diplomacy_open(const TurnSetup *setup, GError **error)
{
    g_autoptr(DipVariant) variant = dip_variant_parse(setup->board, error);
    if (!variant)
        return NULL;
    DipPosition position;
    if (!setup->position)
        dip_position_start(&position, variant);
    else if (!dip_position_parse(variant, setup->position, &position, error))
        return NULL;
    apply_house_rules(&position, setup->house);
    return new_turn(setup->game, setup->number, variant, &position);
}

void diplomacy_close(Turn *turn)
{
    dip_record_free(diplomacy_record(turn));
    g_free(turn);
}

Turn *diplomacy_resolve(Turn *turn, char **memory G_GNUC_UNUSED)
{
    DipStep *step = diplomacy_step(turn);
    DipPosition after;
    g_array_set_size(step->outcomes, DIP_MAX_OUTCOMES);
    size_t count =
        dip_advance(&step->position, (const DipOrder *)step->orders->data, step->orders->len,
                    &after, &g_array_index(step->outcomes, DipOutcome, 0));
    g_array_set_size(step->outcomes, (guint)count);
    Turn *next = new_turn(diplomacy_record(turn)->name, turn->number + 1,
                          diplomacy_record(turn)->variant, &after);
    if (dip_centers_changed_hands(&step->position, &after))
        next->minor_winners = dip_minor_winners(&after);
    return next;
}

Turn *diplomacy_see(const Turn *turn, const Turn *next, const Viewpoint *reader)
{
    const DipRecord *record = diplomacy_record(turn);
    const DipStep *step = diplomacy_step(turn);
    Turn *seen = new_turn(record->name, turn->number, record->variant, &step->position);
    DipStep *shown = diplomacy_step(seen);
    for (guint i = 0; i < step->orders->len; i++) {
        const DipOrder *order = &g_array_index(step->orders, DipOrder, i);
        if (next || reader->sees_orders || order->unit.power == reader->side)
            g_array_append_vals(shown->orders, order, 1);
    }
    g_array_append_vals(shown->outcomes, step->outcomes->data, step->outcomes->len);
    for (int side = 0; side < turn->side_count; side++)
        if (next || reader->sees_orders || side == reader->side)
            seen->sides[side].complete = turn->sides[side].complete;
    seen->minor_winners = turn->minor_winners;
    return seen;
}
