/* Reading records, and adjudicating them on the way. */
#include "adjudicator/diplomacy/advance.h"
#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomacy/outcome_lines.h"
#include "adjudicator/diplomacy/position_lines.h"
#include "adjudicator/diplomacy/record.h"

#define FAIL(...) dip_source_fail(&reader->source, error, __VA_ARGS__)

enum { MAX_POSITIONS = 200000 }; /* in one text; each takes about 10 KB */

typedef enum { NO_BLOCK, POSITION, SEEN, ORDERS, PENDING, SKIPPED_ORDERS } Block;

typedef struct {
    DipSource source;
    DipVariantFinder find;
    void *find_data;
    GHashTable *variants; /* by name in lower case */
    GPtrArray *records;
    int positions;

    /* A record is made by the first line that needs its variant. */
    DipRecord *record;
    char *name;
    Block block;
    bool has_orders, ended;
    DipPositionDraft draft;
    DipPosition recomputed; /* a later position is read only to find its faults */
} Reader;

static DipPosition *current(const Reader *reader)
{
    return &dip_record_last(reader->record)->position;
}

static bool count_position(Reader *reader, GError **error)
{
    return ++reader->positions <= MAX_POSITIONS ||
           FAIL("over %d positions; split the file", MAX_POSITIONS);
}

static bool open_record(Reader *reader, const char *variant_name, GError **error)
{
    g_autofree char *key = g_ascii_strdown(variant_name, -1);
    DipVariant *variant = g_hash_table_lookup(reader->variants, key);
    if (!variant) {
        g_autoptr(GError) fault = NULL;
        if (!(variant = reader->find(key, reader->find_data, &fault)))
            return FAIL("%s", fault ? fault->message : "unknown variant");
        g_hash_table_insert(reader->variants, g_steal_pointer(&key), variant);
    }
    reader->record = dip_record_new(reader->name, variant, NULL);
    g_ptr_array_add(reader->records, reader->record);
    return count_position(reader, error);
}

static bool need_record(Reader *reader, GError **error)
{
    return reader->record || open_record(reader, "standard", error);
}

static bool close_block(Reader *reader, GError **error)
{
    Block block = reader->block;
    reader->block = NO_BLOCK;
    if (block == POSITION && !reader->has_orders)
        reader->record->solo = current(reader)->winner;
    if (block == SEEN)
        return FAIL("a 'seen' block is followed by the position that it led to");
    if (block != ORDERS)
        return true;
    dip_record_play(reader->record);
    if (current(reader)->phase.year > DIP_LAST_YEAR)
        return FAIL("the game has run past %d, the last year; start it earlier", DIP_LAST_YEAR);
    return count_position(reader, error);
}

static bool close_record(Reader *reader, GError **error)
{
    if (reader->name && !need_record(reader, error))
        return false;
    bool closed = close_block(reader, error);
    g_clear_pointer(&reader->name, g_free);
    reader->record = NULL;
    reader->has_orders = reader->ended = false;
    return closed;
}

static bool read_game(Reader *reader, GError **error)
{
    if (!*reader->source.value)
        return FAIL("'game' needs a name");
    if (!close_record(reader, error))
        return false;
    reader->name = g_strdup(reader->source.value);
    return true;
}

static bool read_variant(Reader *reader, GError **error)
{
    if (reader->record)
        return FAIL("'variant' comes first in a record; start a new one with 'game NAME'");
    return open_record(reader, reader->source.value, error);
}

static bool read_player(Reader *reader, GError **error)
{
    DipSource *source = &reader->source;
    DipPower power;
    if (!dip_read_label(source, reader->record->variant, &source->value, &power, error))
        return false;
    g_free(reader->record->players[power]);
    reader->record->players[power] = *source->value ? g_strdup(source->value) : NULL;
    return true;
}

/* What was seen cannot be adjudicated, so the position after it is taken as it is written. */
static bool close_seen_block(Reader *reader, GError **error)
{
    DipPhase phase;
    if (!dip_read_phase(&reader->source, &phase, error))
        return false;
    if (dip_phase_index(phase) <= dip_phase_index(current(reader)->phase))
        return FAIL("the position after a 'seen' block is of a later phase");
    dip_record_add_position(reader->record);
    reader->has_orders = false;
    return count_position(reader, error);
}

static bool read_position(Reader *reader, GError **error)
{
    if (!(reader->block == SEEN ? close_seen_block : close_block)(reader, error))
        return false;
    DipRules rules = current(reader)->rules;
    reader->block = POSITION;
    reader->draft.position = reader->has_orders ? &reader->recomputed : current(reader);
    if (!dip_begin_position(&reader->source, reader->record->variant, &reader->draft, error))
        return false;
    reader->draft.position->rules = rules;
    return true;
}

static bool read_position_line(Reader *reader, GError **error)
{
    if (reader->block != POSITION)
        return FAIL("'%s' belongs under a line such as 'position S1901M'", reader->source.key);
    return dip_read_position_line(&reader->source, &reader->draft, error);
}

static int phase_index_at(const DipRecord *record, guint step)
{
    return dip_phase_index(dip_record_step(record, step)->position.phase);
}

/* Whether the game went past a phase without playing it. */
static bool was_skipped(const DipRecord *record, int index)
{
    guint low = 0, high = record->steps->len;
    while (high - low > 1) {
        guint middle = (low + high) / 2;
        *(phase_index_at(record, middle) <= index ? &low : &high) = middle;
    }
    return phase_index_at(record, low) < index;
}

static bool is_ahead(const Reader *reader, DipPhase phase)
{
    return dip_phase_index(phase) > dip_phase_index(current(reader)->phase);
}

static bool read_orders_heading(Reader *reader, GError **error)
{
    DipPhase phase;
    if (!close_block(reader, error) || !dip_read_phase(&reader->source, &phase, error))
        return false;
    if (reader->ended)
        return FAIL("no orders can follow a 'pending' block or a 'result' line");
    reader->has_orders = true;
    /* A phase in which nobody has a choice needs no block of its own. */
    while (is_ahead(reader, phase) && current(reader)->phase.kind != DIP_MOVEMENT &&
           current(reader)->winner == DIP_NONE && !dip_powers_to_order(current(reader)))
        dip_record_play(reader->record);

    DipPhase now = current(reader)->phase;
    int index = dip_phase_index(phase);
    if (current(reader)->winner != DIP_NONE ||
        (!is_ahead(reader, phase) && was_skipped(reader->record, index)))
        reader->block = SKIPPED_ORDERS;
    else if (index == dip_phase_index(now))
        reader->block = g_str_equal(reader->source.key, "pending") ? PENDING : ORDERS;
    else
        return FAIL("these orders are for %s, but the game is at %s; 'orders %s' must come next",
                    DIP_PHASE_NAME(phase), DIP_PHASE_NAME(now), DIP_PHASE_NAME(now));
    reader->ended = reader->block == PENDING;
    return true;
}

static bool read_seen_heading(Reader *reader, GError **error)
{
    DipPhase phase;
    if (!close_block(reader, error) || !dip_read_phase(&reader->source, &phase, error))
        return false;
    if (reader->ended || dip_phase_index(phase) != dip_phase_index(current(reader)->phase))
        return FAIL("'seen %s' belongs under the position of that phase", DIP_PHASE_NAME(phase));
    dip_record_last(reader->record)->stated = true;
    reader->block = SEEN;
    return true;
}

static bool read_order(Reader *reader, DipPower power, const char *text, GError **error)
{
    const DipVariant *variant = reader->record->variant;
    DipRefusal why;
    if (dip_record_add_text(reader->record, power, text, &why))
        return true;
    g_autofree char *cause = dip_refusal_describe(variant, &why);
    return FAIL("cannot read the order '%.100s': %s", text, cause);
}

static bool read_orders(Reader *reader, GError **error)
{
    char *text = reader->source.line->str;
    if (reader->block == SEEN)
        return dip_read_outcome(&reader->source, reader->record->variant,
                                dip_record_last(reader->record)->outcomes, error);
    if (reader->block < ORDERS)
        return FAIL("cannot read '%s'; a line starts with game, variant, player, position, units, "
                    "dislodged, centers, orders, pending or result, and orders follow an 'orders' "
                    "line",
                    text);
    DipPower power;
    if (!dip_read_label(&reader->source, reader->record->variant, &text, &power, error))
        return false;
    if (reader->block == SKIPPED_ORDERS)
        return true;
    /* Most lines are one order, which splitting would read twice. "waive 2" only seems one. */
    bool may_be_one = !strpbrk(text, ",;") && current(reader)->phase.kind != DIP_ADJUSTMENT;
    if (may_be_one && dip_record_add_text(reader->record, power, text, NULL))
        return true;
    g_auto(GStrv) orders = dip_order_split(reader->record->variant, text);
    for (char **order = orders; *order; order++)
        if (!read_order(reader, power, *order, error))
            return false;
    return true;
}

static bool read_result(Reader *reader, GError **error)
{
    DipSource *source = &reader->source;
    DipRecord *record = reader->record;
    if (!close_block(reader, error))
        return false;
    const char *kind = dip_take_item(&source->value, " :");
    DipPowerSet powers = 0;
    DipPower power = DIP_NONE;
    for (char *name; (name = dip_take_item(&source->value, " ,")); powers |= DIP_POWER_BIT(power))
        if (!dip_read_power(source, record->variant, name, &power, error))
            return false;

    bool solo = powers && g_ascii_strcasecmp(kind, "solo") == 0 && powers == DIP_POWER_BIT(power);
    if (!solo && !(powers && g_ascii_strcasecmp(kind, "draw") == 0))
        return FAIL("a result is 'result solo POWER' or 'result draw POWER POWER ...'");
    reader->ended = true;
    if (record->solo == DIP_NONE && solo)
        record->solo = power;
    else if (record->solo == DIP_NONE)
        record->draw = powers;
    return true;
}

static bool read_marked_line(Reader *reader, GError **error)
{
    if (dip_is_rule_line(&reader->source))
        return need_record(reader, error) &&
               dip_read_rule_line(&reader->source, &current(reader)->rules, error);
    return reader->block != POSITION || read_position_line(reader, error);
}

static bool read_line(Reader *reader, GError **error)
{
    static const struct {
        const char *key;
        bool (*read)(Reader *reader, GError **error);
    } kinds[] = {
        {"player", read_player},          {"position", read_position},
        {"units", read_position_line},    {"dislodged", read_position_line},
        {"centers", read_position_line},  {"orders", read_orders_heading},
        {"pending", read_orders_heading}, {"result", read_result},
        {"fog", read_position_line},      {"mist", read_position_line},
        {"seen", read_seen_heading},
    };
    const char *key = reader->source.key;
    if (reader->source.marked)
        return read_marked_line(reader, error);
    if (g_str_equal(key, "game"))
        return read_game(reader, error);
    if (g_str_equal(key, "variant"))
        return read_variant(reader, error);
    if (!need_record(reader, error))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (g_str_equal(key, kinds[i].key))
            return kinds[i].read(reader, error);
    return read_orders(reader, error);
}

GPtrArray *dip_records_parse(const char *text, DipVariantFinder find, void *data, GError **error)
{
    g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)dip_record_free);
    g_autoptr(GHashTable) variants =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)dip_variant_unref);
    Reader reader = {.source = dip_source_open(text, DIP_ERROR_RECORD),
                     .find = find,
                     .find_data = data,
                     .variants = variants,
                     .records = records};
    bool read = true;
    while (read && dip_source_next(&reader.source))
        read = read_line(&reader, error);
    read = read && close_record(&reader, error);
    g_free(reader.name);
    dip_source_close(&reader.source);
    return read ? g_steal_pointer(&records) : NULL;
}

static DipVariant *find_given(const char *name G_GNUC_UNUSED, void *variant,
                              GError **error G_GNUC_UNUSED)
{
    return dip_variant_ref(variant);
}

DipRecord *dip_record_parse(DipVariant *variant, const char *text, GError **error)
{
    g_autoptr(GPtrArray) records = dip_records_parse(text, find_given, variant, error);
    if (records && records->len != 1)
        g_set_error(error, DIP_ERROR, DIP_ERROR_RECORD, "line 1: expected one record, not %u",
                    records->len);
    return records && records->len == 1 ? g_ptr_array_steal_index(records, 0) : NULL;
}
