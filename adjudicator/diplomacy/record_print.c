/* Writing records. */
#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomacy/outcome_lines.h"
#include "adjudicator/diplomacy/record.h"
#include "adjudicator/diplomacy/sight.h"

/* Ends a line with somebody's text, which must not start a comment or another line. */
static void end_line_with(GString *out, const char *text)
{
    for (const char *at = text; *at; at++)
        g_string_append_c(out, *at == '#' || g_ascii_iscntrl(*at) ? ' ' : *at);
    g_string_append_c(out, '\n');
}

/* Starts an item of a power's list, and the line if the item is its first. */
static void start_item(GString *out, size_t line_start, const char *key, const char *power,
                       const char *separator)
{
    if (out->len == line_start)
        g_string_append_printf(out, "%s %s: ", key, power);
    else
        g_string_append(out, separator);
}

static void print_units(GString *out, const DipPosition *position, DipPower power, bool dislodged)
{
    const DipVariant *variant = position->variant;
    size_t start = out->len;
    for (int province = 0; province < variant->province_count; province++) {
        const DipCell *cell = &position->cells[province];
        DipUnit unit = dislodged ? cell->dislodged : cell->unit;
        if (!unit.type || unit.power != power)
            continue;
        start_item(out, start, dislodged ? "dislodged" : "units", variant->powers[power].name,
                   ", ");
        dip_unit_print(out, variant, unit);
    }
    if (out->len > start)
        g_string_append_c(out, '\n');
}

static void print_centers(GString *out, const DipPosition *position, DipPower power)
{
    const DipVariant *variant = position->variant;
    size_t start = out->len;
    for (int province = 0; province < variant->province_count; province++)
        if (position->cells[province].owner == power) {
            start_item(out, start, "centers", variant->powers[power].name, " ");
            g_string_append(out, variant->provinces[province].abbreviation);
        }
    if (out->len > start)
        g_string_append_c(out, '\n');
}

static void print_occupied(GString *out, const DipPosition *position, DipPower power)
{
    const DipVariant *variant = position->variant;
    size_t start = out->len;
    for (DipProvince province = 0; province < variant->province_count; province++)
        if (dip_last_occupier(position, province) == power) {
            start_item(out, start, "#! occupied", variant->powers[power].name, " ");
            g_string_append(out, variant->provinces[province].abbreviation);
        }
    if (out->len > start)
        g_string_append_c(out, '\n');
}

static void print_unseen(GString *out, const DipPosition *position, const char *key, DipSight sight)
{
    size_t start = out->len;
    for (int province = 0; province < position->variant->province_count; province++)
        if (position->cells[province].sight == sight)
            g_string_append_printf(out, "%s %s", out->len == start ? key : "",
                                   position->variant->provinces[province].abbreviation);
    if (out->len > start)
        g_string_append_c(out, '\n');
}

static void print_sight(GString *out, const DipPosition *position)
{
    const DipVariant *variant = position->variant;
    print_unseen(out, position, "fog", DIP_IN_FOG);
    print_unseen(out, position, "mist", DIP_OWNER_IN_SIGHT);
    if (position->is_view && position->viewer == DIP_NONE)
        g_string_append(out, "#! view\n");
    else if (position->is_view)
        g_string_append_printf(out, "#! view %s\n", variant->powers[position->viewer].name);
    for (DipPower power = 0; position->rules.hiding == DIP_FOG && power < variant->power_count;
         power++)
        print_occupied(out, position, power);
}

static void print_retreat_limits(GString *out, const DipPosition *position)
{
    const DipSpotInfo *spots = position->variant->spots;
    for (int province = 0; province < position->variant->province_count; province++) {
        const DipCell *cell = &position->cells[province];
        if (cell->standoff)
            g_string_append_printf(out, "#! standoff %s\n", spots[province].name);
        if (cell->dislodged.type && cell->attacker != DIP_NONE)
            g_string_append_printf(out, "#! attack %s %s\n", spots[cell->attacker].name,
                                   spots[province].name);
    }
}

/* A rule is printed if it is not the board's, or has just gone back to the board's. */
static void print_rules(GString *out, DipRules rules, DipRules board, DipRules before)
{
    if (rules.centers_to_win != board.centers_to_win ||
        rules.centers_to_win != before.centers_to_win)
        g_string_append_printf(out, "#! centers %d\n", rules.centers_to_win);
    if (rules.builds != board.builds || rules.builds != before.builds)
        g_string_append_printf(out, "#! builds %s\n", dip_build_rule_name(rules.builds));
    if (rules.minor_victory != board.minor_victory || rules.minor_victory != before.minor_victory)
        g_string_append_printf(out, "#! minor-victory %d\n", MAX(rules.minor_victory, 0));
    if (rules.hiding || before.hiding)
        g_string_append_printf(out, "#! hiding %s\n", dip_hiding_name(rules.hiding));
}

static void print_position(GString *out, const DipPosition *position, DipRules before)
{
    const DipVariant *variant = position->variant;
    g_string_append_printf(out, "position %s\n", DIP_PHASE_NAME(position->phase));
    for (DipPower power = 0; power < variant->power_count; power++)
        print_units(out, position, power, false);
    for (DipPower power = 0; power < variant->power_count; power++)
        print_units(out, position, power, true);
    size_t start = out->len;
    for (DipPower power = 0; power < variant->power_count; power++)
        print_centers(out, position, power);
    /* No line at all would mean the variant's starting ownership. */
    if (out->len == start)
        g_string_append_printf(out, "centers %s:\n", variant->powers[0].name);
    print_sight(out, position);
    print_retreat_limits(out, position);
    print_rules(out, position->rules, variant->rules, before);
}

void dip_position_print(GString *out, const DipPosition *position)
{
    const DipVariant *variant = position->variant;
    print_position(out, position, variant->rules);
    if (position->winner != DIP_NONE)
        g_string_append_printf(out, "#! winner %s\n", variant->powers[position->winner].name);
}

void dip_orders_print(GString *out, const DipVariant *variant, const DipOrder *orders, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        g_string_append(g_string_append(out, variant->powers[orders[i].unit.power].name), ": ");
        dip_order_print(out, variant, &orders[i]);
        g_string_append_c(out, '\n');
    }
}

static void print_orders(GString *out, const DipStep *step, const char *key)
{
    const DipVariant *variant = step->position.variant;
    g_string_append_printf(out, "%s %s\n", key, DIP_PHASE_NAME(step->position.phase));
    dip_orders_print(out, variant, (const DipOrder *)step->orders->data, step->orders->len);
    for (guint i = 0; i < step->ignored->len; i++) {
        const DipIgnored *ignored = &g_array_index(step->ignored, DipIgnored, i);
        g_autofree char *cause = dip_refusal_describe(variant, &ignored->why);
        g_autofree char *note = g_strdup_printf("'%s' from %s is ignored: %s.", ignored->text,
                                                variant->powers[ignored->power].name, cause);
        end_line_with(g_string_append(out, "# "), note);
    }
}

void dip_seen_print(GString *out, const DipStep *played)
{
    g_string_append_printf(out, "seen %s\n", DIP_PHASE_NAME(played->position.phase));
    for (guint i = 0; i < played->outcomes->len; i++)
        dip_outcome_print(out, played->position.variant,
                          &g_array_index(played->outcomes, DipOutcome, i));
}

static void print_heading(GString *out, const DipRecord *record)
{
    const DipVariant *variant = record->variant;
    if (record->name)
        end_line_with(g_string_append(out, "game "), record->name);
    g_string_append_printf(out, "variant %s\n", variant->name);
    for (DipPower power = 0; power < variant->power_count; power++)
        if (record->players[power]) {
            g_string_append_printf(out, "player %s: ", variant->powers[power].name);
            end_line_with(out, record->players[power]);
        }
}

static void print_result(GString *out, const DipRecord *record)
{
    const DipVariant *variant = record->variant;
    if (record->solo != DIP_NONE) {
        g_string_append_printf(out, "result solo %s\n", variant->powers[record->solo].name);
    } else if (record->draw) {
        g_string_append(out, "result draw");
        for (DipPower power = 0; power < variant->power_count; power++)
            if (record->draw & DIP_POWER_BIT(power))
                g_string_append_printf(out, " %s", variant->powers[power].name);
        g_string_append_c(out, '\n');
    }
}

void dip_record_print(GString *out, const DipRecord *record)
{
    print_heading(out, record);
    DipRules rules = record->variant->rules;
    for (guint i = 0; i < record->steps->len; i++) {
        const DipStep *step = dip_record_step(record, i);
        print_position(out, &step->position, rules);
        rules = step->position.rules;
        if (i + 1 < record->steps->len && step->stated)
            dip_seen_print(out, step);
        else if (i + 1 < record->steps->len)
            print_orders(out, step, "orders");
        else if (step->orders->len || step->ignored->len)
            print_orders(out, step, "pending");
    }
    print_result(out, record);
}
