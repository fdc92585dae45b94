/* Building a record, step by step. */
#include "adjudicator/diplomacy/record.h"

#include "adjudicator/diplomacy/adjustment.h"
#include "adjudicator/diplomacy/advance.h"
#include "adjudicator/diplomacy/order_text.h"

static void clear_ignored(gpointer ignored)
{
    g_free(((DipIgnored *)ignored)->text);
}

static void free_step(gpointer data)
{
    DipStep *step = data;
    g_array_unref(step->orders);
    g_array_unref(step->ignored);
    g_array_unref(step->outcomes);
    g_free(step);
}

static DipStep *add_step(DipRecord *record)
{
    DipStep *step = g_new0(DipStep, 1);
    step->orders = g_array_new(false, false, sizeof(DipOrder));
    step->ignored = g_array_new(false, false, sizeof(DipIgnored));
    step->outcomes = g_array_new(false, false, sizeof(DipOutcome));
    g_array_set_clear_func(step->ignored, clear_ignored);
    g_ptr_array_add(record->steps, step);
    return step;
}

DipRecord *dip_record_new(const char *name, DipVariant *variant, const DipPosition *start)
{
    DipRecord *record = g_new0(DipRecord, 1);
    record->name = g_strdup(name);
    record->variant = dip_variant_ref(variant);
    record->steps = g_ptr_array_new_with_free_func(free_step);
    DipPosition *position = &add_step(record)->position;
    if (start)
        dip_position_copy(position, start);
    else
        dip_position_start(position, variant);
    record->solo = position->winner;
    return record;
}

void dip_record_free(DipRecord *record)
{
    if (!record)
        return;
    for (int power = 0; power < DIP_MAX_POWERS; power++)
        g_free(record->players[power]);
    g_ptr_array_unref(record->steps);
    dip_variant_unref(record->variant);
    g_free(record->name);
    g_free(record);
}

static bool file_if_it_counts(DipStep *step, const DipOrder *order, DipRefusal *why)
{
    const DipOrder *earlier = (const DipOrder *)step->orders->data;
    if (step->position.phase.kind == DIP_ADJUSTMENT &&
        !dip_adjustment_counts(&step->position, earlier, step->orders->len, order, why))
        return false;
    g_array_append_vals(step->orders, order, 1);
    return true;
}

static void ignore(DipStep *step, DipPower power, const char *text, const DipRefusal *why)
{
    DipIgnored ignored = {power, g_strdup(text), *why};
    g_array_append_val(step->ignored, ignored);
}

void dip_record_add_order(DipRecord *record, const DipOrder *order)
{
    DipStep *step = dip_record_last(record);
    DipOrder exact = *order;
    DipRefusal why;
    if (dip_order_check(&step->position, &exact, &why) && file_if_it_counts(step, &exact, &why))
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    dip_order_print(text, record->variant, order);
    ignore(step, order->unit.power, text->str, &why);
}

bool dip_record_add_text(DipRecord *record, DipPower power, const char *text, DipRefusal *why)
{
    DipStep *step = dip_record_last(record);
    DipOrder order;
    DipRefusal refusal;
    if (dip_order_read(&step->position, power, text, &order, &refusal) &&
        file_if_it_counts(step, &order, &refusal))
        return true;
    if (why)
        *why = refusal;
    if (dip_refusal_is_unreadable(refusal.code))
        return false;
    ignore(step, power, text, &refusal);
    return true;
}

void dip_record_play(DipRecord *record)
{
    DipStep *step = dip_record_last(record), *next = add_step(record);
    g_autofree DipOutcome *outcomes = g_new(DipOutcome, DIP_MAX_OUTCOMES);
    size_t count = dip_advance(&step->position, (const DipOrder *)step->orders->data,
                               step->orders->len, &next->position, outcomes);
    g_array_append_vals(step->outcomes, outcomes, (guint)count);
    record->solo = next->position.winner;
}

DipPosition *dip_record_add_position(DipRecord *record)
{
    const DipPosition *last = &dip_record_last(record)->position;
    DipPosition *position = &add_step(record)->position;
    dip_position_empty(position, record->variant, dip_phase_next(last->phase));
    position->rules = last->rules;
    return position;
}
