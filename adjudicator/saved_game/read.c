#include "adjudicator/saved_game/read.h"

#include "adjudicator/diplomacy/advance.h"
#include "adjudicator/diplomacy/stated.h"
#include "adjudicator/saved_game/notation.h"
#include "adjudicator/saved_game/rulings.h"

enum { MOST_PHASES = 10000 };

const char *saved_game_name(JsonNode *game)
{
    const char *id = saved_string(saved_member(game, "id"));
    id = id ? id : saved_string(saved_member(game, "game_id"));
    return id && id[strspn(id, " #")] && !g_ascii_iscntrl(*id) ? id : NULL;
}

char *saved_game_variant(JsonNode *game)
{
    const char *map = saved_string(saved_member(game, "map"));
    return saved_variant_of_map(map ? map : "standard");
}

static const SavedPhase *phase_at(const GPtrArray *phases, guint index)
{
    return phases->pdata[index];
}

static int index_of(const DipPosition *position)
{
    return dip_phase_index(position->phase);
}

static const DipPosition *current(const DipRecord *record)
{
    return &dip_record_last(record)->position;
}

/* Only retreats and adjustments may be left out between two phases. */
static bool check_sequence(const SavedPhase *earlier, const SavedPhase *later, GError **error)
{
    if (!earlier)
        return !later->completed ||
               saved_fault(error, "the game has only its COMPLETED state, which has no year");
    if (earlier->completed)
        return saved_fault(error, "COMPLETED must be the last phase");
    if (later->completed)
        return true;
    if (index_of(&later->position) <= index_of(&earlier->position))
        return saved_fault(error, "%s cannot follow %s", DIP_PHASE_NAME(later->position.phase),
                           DIP_PHASE_NAME(earlier->position.phase));
    for (DipPhase between = dip_phase_next(earlier->position.phase);
         dip_phase_index(between) < index_of(&later->position); between = dip_phase_next(between))
        if (between.kind == DIP_MOVEMENT)
            return saved_fault(error, "the phase %s is missing", DIP_PHASE_NAME(between));
    return true;
}

static GPtrArray *read_phases(JsonNode *game, const DipVariant *variant, GString *notes,
                              GError **error)
{
    g_autoptr(GPtrArray) phases = g_ptr_array_new_with_free_func((GDestroyNotify)saved_phase_free);
    g_autoptr(GList) nodes = saved_elements(saved_member(game, "phases"));
    if (!nodes || g_list_length(nodes) > MOST_PHASES) {
        saved_fault(error,
                    "there is no game here: a saved game of the diplomacy package has a list of 1 "
                    "to %d 'phases'",
                    MOST_PHASES);
        return NULL;
    }
    for (GList *node = nodes; node; node = node->next) {
        const SavedPhase *earlier = phases->len ? phase_at(phases, phases->len - 1) : NULL;
        SavedPhase *phase = saved_phase_read(variant, node->data, notes, error);
        if (!phase)
            return NULL;
        g_ptr_array_add(phases, phase);
        if (!check_sequence(earlier, phase, error))
            return NULL;
    }
    return g_steal_pointer(&phases);
}

static DipRules rules_of(JsonNode *game, const DipVariant *variant)
{
    DipRules rules = variant->rules;
    g_auto(GStrv) named = saved_strings(saved_member(game, "rules"));
    if (rules.builds == DIP_BUILD_HOME && g_strv_contains((const char *const *)named, "BUILD_ANY"))
        rules.builds = DIP_BUILD_ANYWHERE;
    JsonNode *win = saved_member(game, "centers_to_win");
    if (win && json_node_get_value_type(win) == G_TYPE_INT64)
        rules.centers_to_win = (int)CLAMP(json_node_get_int(win), 1, variant->center_count);
    return rules;
}

/* A game that is drawn keeps the phase in which that happened, with any orders on file. */
static bool was_played(const SavedPhase *phase, const SavedPhase *next)
{
    if (!next->completed)
        return true;
    g_autofree char *change = dip_stated_difference(&next->position, &phase->position, true);
    return change || (phase->orders->len > 0 && !phase->unplayed);
}

static void add_orders_as_given(DipRecord *record, const SavedPhase *phase)
{
    for (guint i = 0; i < phase->orders->len; i++)
        dip_record_add_order(record, &g_array_index(phase->orders, SavedOrder, i).order);
}

static void catch_up(DipRecord *record, const DipPosition *stated, GString *notes)
{
    while (index_of(current(record)) < index_of(stated) && record->solo == DIP_NONE) {
        if (dip_powers_to_order(current(record)))
            g_string_append_printf(notes,
                                   "%s: by our rules this phase is not skipped; it is "
                                   "played with no orders.\n",
                                   DIP_PHASE_NAME(current(record)->phase));
        dip_record_play(record);
    }
}

/* Once the boards have parted, there is nothing more to compare. */
static void play_phase(DipRecord *record, const SavedPhase *phase, const SavedPhase *next,
                       GString *notes)
{
    g_autofree char *apart = dip_stated_difference(&phase->position, current(record), false);
    if (apart) {
        add_orders_as_given(record, phase);
    } else {
        g_autoptr(GArray) orders =
            saved_orders_to_play(current(record), phase, &next->position, notes);
        for (guint i = 0; i < orders->len; i++)
            dip_record_add_order(record, &g_array_index(orders, DipOrder, i));
    }
    dip_record_play(record);
}

/* Plays to the end or a victory. Returns whether a movement is then left over. */
static bool play_phases(DipRecord *record, const GPtrArray *phases, GString *notes)
{
    bool agreed = true;
    for (guint i = 0; i < phases->len; i++) {
        const SavedPhase *phase = phase_at(phases, i);
        const SavedPhase *next = i + 1 < phases->len ? phase_at(phases, i + 1) : NULL;
        if (!phase->completed)
            catch_up(record, &phase->position, notes);
        bool is_due = phase->completed || index_of(current(record)) == index_of(&phase->position);
        g_autofree char *apart =
            is_due ? dip_stated_difference(&phase->position, current(record), true) : NULL;
        if (apart && agreed)
            g_string_append_printf(
                notes, "as %s begins, by our rules %s.\n",
                phase->completed ? "COMPLETED" : DIP_PHASE_NAME(phase->position.phase), apart);
        agreed = is_due ? !apart : agreed;
        bool plays = next && was_played(phase, next);
        if (record->solo != DIP_NONE && plays && phase->position.phase.kind == DIP_MOVEMENT)
            return true;
        if (record->solo != DIP_NONE || !is_due)
            continue;
        if (plays)
            play_phase(record, phase, next, notes);
        else if (!next && !phase->completed)
            add_orders_as_given(record, phase);
    }
    return false;
}

static void set_ending(DipRecord *record, const SavedPhase *last, GString *notes)
{
    if (!last->completed || record->solo != DIP_NONE)
        return;
    DipPowerSet victors = last->victors;
    for (int i = 0; !last->victors && i < record->variant->province_count; i++)
        if (last->position.cells[i].owner != DIP_NONE)
            victors |= DIP_POWER_BIT(last->position.cells[i].owner);
    if (!last->victors)
        g_string_append(notes, "the game is COMPLETED and names no victors, so the record has a "
                               "draw of the survivors.\n");
    for (int power = 0; power < record->variant->power_count; power++)
        if (victors == DIP_POWER_BIT(power))
            record->solo = (DipPower)power;
    record->draw = record->solo == DIP_NONE ? victors : 0;
}

DipRecord *saved_game_read(JsonNode *game, DipVariant *variant, GString *notes, GError **error)
{
    g_autoptr(GPtrArray) phases = read_phases(game, variant, notes, error);
    if (!phases)
        return NULL;
    DipPosition start = phase_at(phases, 0)->position;
    start.rules = rules_of(game, variant);
    /* The game may have needed more centers than the file says. */
    for (size_t kept = notes->len;; start.rules.centers_to_win++) {
        g_string_truncate(notes, kept);
        g_autoptr(DipRecord) record = dip_record_new(saved_game_name(game), variant, &start);
        if (play_phases(record, phases, notes) &&
            start.rules.centers_to_win < variant->center_count)
            continue;
        set_ending(record, phase_at(phases, phases->len - 1), notes);
        return g_steal_pointer(&record);
    }
}
