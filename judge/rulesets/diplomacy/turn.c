#include "judge/rulesets/diplomacy/turn.h"

#include "adjudicator/diplomacy/advance.h"
#include "adjudicator/diplomacy/filing.h"
#include "adjudicator/diplomacy/sight.h"
#include "adjudicator/diplomacy/witness.h"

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

static const Hiding hidings[] = {[DIP_NOTHING_HIDDEN] = HIDING_NONE,
                                 [DIP_FOG] = HIDING_FOG,
                                 [DIP_BLIND] = HIDING_BLIND,
                                 [DIP_BLIND_WITH_CENTERS] = HIDING_BLIND_WITH_CENTERS};

static void apply_house_rules(DipPosition *position, HouseRules house)
{
    DipBuildRule board = position->variant->rules.builds;
    if (house.centers_to_win)
        position->rules.centers_to_win = house.centers_to_win;
    if (house.minor_victory)
        position->rules.minor_victory = MAX(0, house.minor_victory);
    for (DipHiding hiding = 0; hiding < G_N_ELEMENTS(hidings); hiding++)
        if (house.hiding == hidings[hiding])
            position->rules.hiding = hiding;
    if (house.builds == BUILDS_AT_HOME)
        position->rules.builds = DIP_BUILD_HOME;
    else if (house.builds == BUILDS_ANYWHERE)
        position->rules.builds = board == DIP_BUILD_HOME ? DIP_BUILD_ANYWHERE : board;
}

static HouseRules house_rules_of(DipRules rules)
{
    return (HouseRules){.centers_to_win = rules.centers_to_win,
                        .builds = rules.builds == DIP_BUILD_HOME ? BUILDS_AT_HOME : BUILDS_ANYWHERE,
                        .minor_victory = rules.minor_victory ? rules.minor_victory : -1,
                        .hiding = hidings[rules.hiding]};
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
        Side *each = &turn->sides[side];
        *each = (Side){.name = power->name, .adjective = power->adjective, .letter = power->letter};
        each->unseen = !dip_knows_power(position, (DipPower)side);
        each->alive = each->unseen || counts.units[side] || counts.centers[side];
        if (each->unseen)
            continue;
        each->units = counts.units[side];
        each->centers = counts.centers[side];
        each->owes = owing & DIP_POWER_BIT(side);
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
                        .has_secrets = position->rules.hiding != DIP_NOTHING_HIDDEN,
                        .is_partial = position->is_view,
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

/* The position as a reader knows it. */
static void see_position(const Turn *turn, const Viewpoint *reader, DipPosition *seen)
{
    const DipPosition *position = &diplomacy_step(turn)->position;
    if (reader->sees_board)
        dip_position_copy(seen, position);
    else
        dip_see_position(position, (DipPower)reader->side, seen);
}

static void copy_orders(const Turn *turn, SideSet sides, Turn *seen)
{
    const DipStep *step = diplomacy_step(turn);
    for (guint i = 0; i < step->orders->len; i++) {
        const DipOrder *order = &g_array_index(step->orders, DipOrder, i);
        if (sides & SIDE_BIT(order->unit.power))
            g_array_append_vals(diplomacy_step(seen)->orders, order, 1);
    }
    for (int side = 0; side < turn->side_count; side++)
        if (sides & SIDE_BIT(side))
            seen->sides[side].complete = turn->sides[side].complete;
}

Turn *diplomacy_see(const Turn *turn, const Turn *next, const Viewpoint *reader)
{
    const DipRecord *record = diplomacy_record(turn);
    const DipStep *step = diplomacy_step(turn);
    DipPosition position;
    see_position(turn, reader, &position);
    Turn *seen = new_turn(record->name, turn->number, record->variant, &position);
    SideSet own = reader->side == NO_SIDE ? 0 : SIDE_BIT(reader->side);
    seen->minor_winners = turn->minor_winners & (seen->is_partial ? own : ~(SideSet)0);
    if (next && seen->is_partial) {
        see_position(next, reader, &position);
        dip_witness(step, &position, diplomacy_step(seen));
    } else {
        copy_orders(turn, next || reader->sees_orders ? ~(SideSet)0 : own, seen);
        g_array_append_vals(diplomacy_step(seen)->outcomes, step->outcomes->data,
                            step->outcomes->len);
    }
    return seen;
}

DipStep diplomacy_step_seen_by(const Turn *turn, int side)
{
    DipStep seen = *diplomacy_step(turn);
    dip_see_position(&diplomacy_step(turn)->position, (DipPower)side, &seen.position);
    return seen;
}
