#include "adjudicator/saved_game/phase.h"

#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomacy/stated.h"
#include "adjudicator/saved_game/notation.h"

typedef struct {
    SavedPhase *phase;
    const char *name;
    JsonNode *state, *results;
    DipStated stated;
    GString *notes;
} Reader;

/* Takes one string from a power's list. Returns NULL, or a fault that the caller frees. */
typedef char *(*ItemReader)(Reader *reader, DipPower power, const char *key, const char *item);

void saved_phase_free(SavedPhase *phase)
{
    g_array_unref(phase->orders);
    g_free(phase);
}

static char *read_unit(Reader *reader, DipPower power, const char *key, const char *item)
{
    bool dislodged = *item == '*';
    if (dislodged && reader->phase->completed)
        return NULL;
    JsonNode *open =
        saved_member(saved_member(saved_member(reader->state, "retreats"), key), item + dislodged);
    g_auto(GStrv) retreats = open ? saved_strings(open) : NULL;
    return dip_stated_add_unit(&reader->stated, power, item + dislodged, dislodged, retreats);
}

static char *read_center(Reader *reader, DipPower power, const char *key G_GNUC_UNUSED,
                         const char *item)
{
    DipPosition *position = &reader->phase->position;
    const DipVariant *variant = position->variant;
    DipSpot spot = dip_find_spot(variant, item);
    if (spot == DIP_NONE || !variant->provinces[dip_province_of(variant, spot)].center)
        return g_strdup_printf("the variant '%s' has no center '%s'", variant->name, item);
    DipPower *owner = &position->cells[dip_province_of(variant, spot)].owner;
    if (*owner != DIP_NONE && *owner != power)
        return g_strdup_printf("%s has two owners", item);
    *owner = power;
    return NULL;
}

/* A result may have a number before it, as in "10002:bounce"; "0:" and "" mean that all is well. */
static void read_result(const Reader *reader, SavedOrder *saved)
{
    if (saved->order.kind == DIP_WAIVE)
        return;
    g_autofree char *unit = saved_unit_text(reader->phase->position.variant, saved->order.unit);
    JsonNode *result = saved_member(reader->results, unit);
    g_auto(GStrv) words = saved_strings(result);
    saved->judged = result != NULL;
    for (char **word = words; *word; word++)
        saved->failed |= (*word)[strspn(*word, "0:")] != '\0';
}

static char *read_order(Reader *reader, DipPower power, const char *key G_GNUC_UNUSED,
                        const char *item)
{
    const DipVariant *variant = reader->phase->position.variant;
    g_autofree char *text = saved_order_in_our_words(item);
    SavedOrder saved = {0};
    DipRefusal why;
    if (dip_order_parse(variant, power, text, &saved.order, &why)) {
        read_result(reader, &saved);
        g_array_append_val(reader->phase->orders, saved);
    } else if (*text) {
        g_autofree char *cause = dip_refusal_describe(variant, &why);
        g_autofree char *shown = g_strescape(item, NULL);
        g_string_append_printf(reader->notes, "%s: %s's order '%.100s' is left out: %s.\n",
                               reader->name, variant->powers[power].name, shown, cause);
    }
    return NULL;
}

/* A power that the board lacks may be listed, if it has nothing. */
static bool read_by_power(Reader *reader, JsonNode *table, ItemReader read, GError **error)
{
    const DipVariant *variant = reader->phase->position.variant;
    g_autoptr(GList) keys = saved_names(table);
    for (GList *each = keys; each; each = each->next) {
        const char *key = each->data;
        DipPower power = dip_find_power(variant, key);
        g_auto(GStrv) items = saved_strings(saved_member(table, key));
        if (power == DIP_NONE && *items)
            return saved_fault(error,
                               "%s: the variant '%s' has no power '%s'; name the right one with "
                               "--variant",
                               reader->name, variant->name, key);
        for (char **item = items; *item; item++) {
            g_autofree char *fault = read(reader, power, key, *item);
            if (fault)
                return saved_fault(error, "%s: %s", reader->name, fault);
        }
    }
    return true;
}

/* The package writes "Victory by: AUS, ENG", for a draw too. */
static DipPowerSet victors_in(const DipVariant *variant, const char *note)
{
    const char *lead = "Victory by:";
    if (!note || !g_str_has_prefix(note, lead))
        return 0;
    DipPowerSet victors = 0;
    g_auto(GStrv) words = g_strsplit_set(note + strlen(lead), ", ", -1);
    for (char **word = words; *word; word++)
        for (int power = 0; **word && power < variant->power_count; power++)
            if (g_ascii_strncasecmp(variant->powers[power].name, *word, strlen(*word)) == 0)
                victors |= DIP_POWER_BIT(power);
    return victors;
}

static bool is_object(JsonNode *node)
{
    return node && JSON_NODE_HOLDS_OBJECT(node);
}

static bool read_phase(Reader *reader, const DipVariant *variant, JsonNode *node, GError **error)
{
    SavedPhase *phase = reader->phase;
    DipPhase when = variant->start;
    phase->completed = reader->name && g_ascii_strcasecmp(reader->name, "COMPLETED") == 0;
    if (!reader->name || (!phase->completed && !dip_phase_parse(reader->name, &when)))
        return saved_fault(error,
                           "a phase's name is such as S1901M, W1901A or COMPLETED, not '%.40s'",
                           reader->name ? reader->name : "");
    if (when.year >= DIP_LAST_YEAR)
        return saved_fault(error, "a game must end before the year %d", DIP_LAST_YEAR);
    JsonNode *units = saved_member(reader->state, "units");
    JsonNode *centers = saved_member(reader->state, "centers");
    if (!is_object(units) || !is_object(centers))
        return saved_fault(error, "%s needs a 'state' with 'units' and 'centers' for each power",
                           reader->name);
    dip_position_empty(&phase->position, variant, when);
    if (!read_by_power(reader, units, read_unit, error) ||
        !read_by_power(reader, centers, read_center, error))
        return false;
    dip_stated_close_retreats(&reader->stated);
    phase->victors = victors_in(variant, saved_string(saved_member(reader->state, "note")));
    phase->unplayed = is_object(reader->results) &&
                      json_object_get_size(json_node_get_object(reader->results)) == 0;
    return read_by_power(reader, saved_member(node, "orders"), read_order, error);
}

SavedPhase *saved_phase_read(const DipVariant *variant, JsonNode *node, GString *notes,
                             GError **error)
{
    g_autoptr(SavedPhase) phase = g_new0(SavedPhase, 1);
    phase->orders = g_array_new(FALSE, FALSE, sizeof(SavedOrder));
    JsonNode *state = saved_member(node, "state");
    const char *name = saved_string(saved_member(node, "name"));
    Reader reader = {.phase = phase,
                     .name = name ? name : saved_string(saved_member(state, "name")),
                     .state = state,
                     .results = saved_member(node, "results"),
                     .stated = {.position = &phase->position},
                     .notes = notes};
    return read_phase(&reader, variant, node, error) ? g_steal_pointer(&phase) : NULL;
}
