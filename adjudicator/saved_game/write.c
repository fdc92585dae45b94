#include "adjudicator/saved_game/write.h"

#include "adjudicator/diplomacy/adjustment.h"
#include "adjudicator/diplomacy/retreat.h"
#include "adjudicator/saved_game/notation.h"

#include <json-glib/json-glib.h>

/* Writes what one power has of something. */
typedef void (*PowerWriter)(JsonBuilder *json, const DipStep *step, DipPower power);

static void add_upper(JsonBuilder *json, const char *text)
{
    g_autofree char *upper = g_ascii_strup(text, -1);
    json_builder_add_string_value(json, upper);
}

static void add_text(JsonBuilder *json, const char *name, const char *text)
{
    json_builder_add_string_value(json_builder_set_member_name(json, name), text);
}

static void add_by_power(JsonBuilder *json, const char *name, const DipStep *step, PowerWriter add)
{
    const DipVariant *variant = step->position.variant;
    json_builder_begin_object(json_builder_set_member_name(json, name));
    for (DipPower power = 0; power < variant->power_count; power++) {
        g_autofree char *key = g_ascii_strup(variant->powers[power].name, -1);
        add(json_builder_set_member_name(json, key), step, power);
    }
    json_builder_end_object(json);
}

static void add_unit(JsonBuilder *json, const DipVariant *variant, DipUnit unit, const char *mark)
{
    g_autofree char *text = saved_unit_text(variant, unit);
    g_autofree char *marked = g_strconcat(mark, text, NULL);
    json_builder_add_string_value(json, marked);
}

static void add_units(JsonBuilder *json, const DipStep *step, DipPower power)
{
    const DipVariant *variant = step->position.variant;
    json_builder_begin_array(json);
    for (int province = 0; province < variant->province_count; province++) {
        const DipCell *cell = &step->position.cells[province];
        if (cell->unit.type && cell->unit.power == power)
            add_unit(json, variant, cell->unit, "");
        if (cell->dislodged.type && cell->dislodged.power == power)
            add_unit(json, variant, cell->dislodged, "*");
    }
    json_builder_end_array(json);
}

static void add_retreats(JsonBuilder *json, const DipStep *step, DipPower power)
{
    const DipVariant *variant = step->position.variant;
    json_builder_begin_object(json);
    for (DipProvince province = 0; province < variant->province_count; province++) {
        DipUnit unit = step->position.cells[province].dislodged;
        if (!unit.type || unit.power != power)
            continue;
        g_autofree char *key = saved_unit_text(variant, unit);
        DipSpot options[DIP_MAX_NEIGHBORS];
        int count = dip_retreat_options(&step->position, province, options);
        json_builder_begin_array(json_builder_set_member_name(json, key));
        for (int i = 0; i < count; i++)
            add_upper(json, variant->spots[options[i]].name);
        json_builder_end_array(json);
    }
    json_builder_end_object(json);
}

typedef enum { OWNED, HOME, HELD, FREE_TO_BUILD } Relation;

static bool is_related(const DipPosition *position, DipProvince province, DipPower power,
                       Relation relation)
{
    const DipCell *cell = &position->cells[province];
    if (relation == HOME)
        return position->variant->provinces[province].home == power;
    if (relation == FREE_TO_BUILD)
        return position->phase.kind == DIP_ADJUSTMENT && dip_adjustment(position, power).builds &&
               dip_can_build_in(position, power, province, NULL);
    return (relation == HELD && cell->unit.type ? cell->unit.power : cell->owner) == power;
}

static void add_provinces(JsonBuilder *json, const DipStep *step, DipPower power, Relation relation)
{
    const DipVariant *variant = step->position.variant;
    json_builder_begin_array(json);
    for (DipProvince province = 0; province < variant->province_count; province++)
        if (is_related(&step->position, province, power, relation))
            add_upper(json, variant->provinces[province].abbreviation);
    json_builder_end_array(json);
}

static void add_centers(JsonBuilder *json, const DipStep *step, DipPower power)
{
    add_provinces(json, step, power, OWNED);
}

static void add_homes(JsonBuilder *json, const DipStep *step, DipPower power)
{
    add_provinces(json, step, power, HOME);
}

static void add_influence(JsonBuilder *json, const DipStep *step, DipPower power)
{
    add_provinces(json, step, power, HELD);
}

static void add_builds(JsonBuilder *json, const DipStep *step, DipPower power)
{
    DipAdjustment due = {0};
    if (step->position.phase.kind == DIP_ADJUSTMENT)
        due = dip_adjustment(&step->position, power);
    json_builder_set_member_name(json_builder_begin_object(json), "count");
    json_builder_add_int_value(json, due.builds - due.removals);
    add_provinces(json_builder_set_member_name(json, "homes"), step, power, FREE_TO_BUILD);
    json_builder_end_object(json);
}

static void add_orders(JsonBuilder *json, const DipStep *step, DipPower power)
{
    json_builder_begin_array(json);
    for (guint i = 0; i < step->orders->len; i++) {
        const DipOrder *order = &g_array_index(step->orders, DipOrder, i);
        g_autofree char *text =
            order->unit.power == power ? saved_order_text(&step->position, order) : NULL;
        if (text)
            json_builder_add_string_value(json, text);
    }
    json_builder_end_array(json);
}

static const char *failure_of(DipResult result)
{
    if (dip_result_is_bounce(result) || result == DIP_COLLIDED)
        return "bounce";
    if (dip_result_is_no_convoy(result))
        return "no convoy";
    if (result == DIP_CUT)
        return "cut";
    return result == DIP_VOID ? "void" : NULL;
}

static void add_results(JsonBuilder *json, const DipStep *step)
{
    DipPhaseKind kind = step->position.phase.kind;
    json_builder_begin_object(json_builder_set_member_name(json, "results"));
    for (guint i = 0; i < step->outcomes->len; i++) {
        const DipOutcome *outcome = &g_array_index(step->outcomes, DipOutcome, i);
        if (outcome->order.kind == DIP_WAIVE)
            continue;
        g_autofree char *key = saved_unit_text(step->position.variant, outcome->order.unit);
        json_builder_begin_array(json_builder_set_member_name(json, key));
        if (failure_of(outcome->result))
            json_builder_add_string_value(json, failure_of(outcome->result));
        if (kind == DIP_MOVEMENT && outcome->dislodged_by != DIP_NONE)
            json_builder_add_string_value(json, "dislodged");
        if (kind != DIP_ADJUSTMENT && outcome->destroyed)
            json_builder_add_string_value(json, "disband");
        json_builder_end_array(json);
    }
    json_builder_end_object(json);
}

static void add_phase(JsonBuilder *json, const DipStep *step, const char *name, const char *note)
{
    add_text(json_builder_begin_object(json), "name", name);
    json_builder_begin_object(json_builder_set_member_name(json, "state"));
    add_text(json, "name", name);
    add_text(json, "note", note);
    add_by_power(json, "units", step, add_units);
    add_by_power(json, "retreats", step, add_retreats);
    add_by_power(json, "centers", step, add_centers);
    add_by_power(json, "homes", step, add_homes);
    add_by_power(json, "influence", step, add_influence);
    add_by_power(json, "builds", step, add_builds);
    json_builder_end_object(json);
    add_by_power(json, "orders", step, add_orders);
    add_results(json, step);
    json_builder_end_array(
        json_builder_begin_array(json_builder_set_member_name(json, "messages")));
    json_builder_end_object(json);
}

/* The last state has nothing left to order. */
static void add_completed(JsonBuilder *json, const DipRecord *record)
{
    const DipVariant *variant = record->variant;
    g_autoptr(DipRecord) end =
        dip_record_new(NULL, record->variant, &dip_record_last(record)->position);
    DipPosition *position = &dip_record_last(end)->position;
    position->phase.kind = DIP_MOVEMENT;
    for (int province = 0; province < variant->province_count; province++)
        position->cells[province].dislodged = (DipUnit){0};
    g_autoptr(GString) victors = g_string_new(NULL);
    for (int power = 0; power < variant->power_count; power++)
        if (record->solo == power || record->draw & DIP_POWER_BIT(power))
            g_string_append_printf(victors, "%s%.*s", victors->len ? ", " : "",
                                   g_str_is_ascii(variant->powers[power].name) ? 3 : G_MAXINT,
                                   variant->powers[power].name);
    g_autofree char *note = g_strconcat("Victory by: ", g_string_ascii_up(victors)->str, NULL);
    add_phase(json, dip_record_last(end), "COMPLETED", note);
}

static void add_heading(JsonBuilder *json, const DipRecord *record)
{
    DipRules rules = dip_record_step(record, 0)->position.rules;
    g_autofree char *map = saved_map_of_variant(record->variant->name);
    add_text(json, "id", record->name ? record->name : "game");
    add_text(json, "map", map);
    json_builder_begin_array(json_builder_set_member_name(json, "rules"));
    if (dip_record_last(record)->position.rules.builds != DIP_BUILD_HOME)
        json_builder_add_string_value(json, "BUILD_ANY");
    json_builder_end_array(json);
    if (dip_record_last(record)->position.winner != DIP_NONE)
        rules = dip_record_last(record)->position.rules;
    if (rules.centers_to_win != record->variant->rules.centers_to_win)
        json_builder_add_int_value(json_builder_set_member_name(json, "centers_to_win"),
                                   rules.centers_to_win);
}

char *saved_game_write(const DipRecord *record)
{
    g_autoptr(JsonBuilder) json = json_builder_new();
    add_heading(json_builder_begin_object(json), record);
    json_builder_begin_array(json_builder_set_member_name(json, "phases"));
    for (guint i = 0; i < record->steps->len; i++) {
        const DipStep *step = dip_record_step(record, i);
        g_autofree char *name = saved_phase_name(step->position.phase);
        if (i == 0 || step->position.winner == DIP_NONE)
            add_phase(json, step, name, "");
    }
    if (record->solo != DIP_NONE || record->draw)
        add_completed(json, record);
    json_builder_end_object(json_builder_end_array(json));
    g_autoptr(JsonNode) root = json_builder_get_root(json);
    return json_to_string(root, FALSE);
}
