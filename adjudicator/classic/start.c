#include "adjudicator/classic/start.h"

#include "adjudicator/classic/lines.h"
#include "adjudicator/classic/reported.h"
#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomacy/stated.h"

/* An empty board, owned as a table says; or as at the start, if there is no table. */
static bool lay_board(const DipVariant *variant, DipPhase phase, const ClassicTurn *table,
                      DipPosition *position, GError **error)
{
    DipPower owners[DIP_MAX_PROVINCES];
    if (table && !classic_owners(variant, table, owners, error))
        return false;
    dip_position_empty(position, variant, phase);
    for (int i = 0; i < variant->province_count; i++)
        position->cells[i].owner = *(table ? &owners[i] : &variant->provinces[i].owner);
    return true;
}

static bool read_listed_unit(DipStated *stated, const ClassicLine *line, GError **error)
{
    const DipVariant *variant = stated->position->variant;
    g_auto(GStrv) parts = classic_match(
        "^((?:Army|Fleet) .+?)(?: can retreat to (.+?)|,? (\\w+ no (?:valid )?retreats.*))?\\.?$",
        line->text);
    DipPowerSet named;
    if (!parts || *parts[3])
        return true;
    if (!classic_powers(variant, line->label, line->number, &named, error))
        return false;
    g_auto(GStrv) retreats =
        *parts[2] ? g_regex_split_simple(",? or |, ", parts[2], G_REGEX_CASELESS, 0) : NULL;
    g_autofree char *fault = dip_stated_add_unit(stated, dip_find_power(variant, line->label),
                                                 parts[1], retreats != NULL, retreats);
    return !fault || classic_fault(error, line->number, "%s", fault);
}

bool classic_listed_position(const DipVariant *variant, const ClassicTurn *listing,
                             DipPosition *position, GError **error)
{
    if (!lay_board(variant, listing->phase, listing->owners->len ? listing : NULL, position, error))
        return false;
    DipStated stated = {.position = position};
    for (guint i = 0; i < listing->orders->len; i++)
        if (!read_listed_unit(&stated, &g_array_index(listing->orders, ClassicLine, i), error))
            return false;
    dip_stated_close_retreats(&stated);
    return true;
}

/* The results of a movement name every unit. */
static bool position_before(const DipVariant *variant, const ClassicTurn *movement,
                            const ClassicTurn *table, DipPosition *position, GError **error)
{
    g_autoptr(GArray) reported = classic_orders(variant, movement, error);
    if (!reported || !lay_board(variant, movement->phase, table, position, error))
        return false;
    for (guint i = 0; i < reported->len; i++) {
        const ClassicOrder *each = &g_array_index(reported, ClassicOrder, i);
        DipUnit unit = each->order.unit;
        if (each->order.kind == DIP_WAIVE || !unit.type ||
            !dip_can_stand(variant, unit.type, unit.spot))
            return classic_fault(error, each->line->number, "no such unit can be on this board");
        dip_position_put(position, unit);
    }
    return true;
}

static const ClassicTurn *listing_of(const ClassicHistory *history, DipPhase phase)
{
    for (guint i = 0; i < history->listings->len; i++) {
        const ClassicTurn *listing = history->listings->pdata[i];
        if (dip_phase_index(listing->phase) == dip_phase_index(phase))
            return listing;
    }
    return NULL;
}

static bool names_all_units(const ClassicTurn *turn)
{
    return turn->phase.kind == DIP_MOVEMENT && turn->orders->len > 0;
}

static bool no_center_has_changed(const DipVariant *variant, DipPhase phase)
{
    return phase.year <= variant->start.year + (variant->start.kind == DIP_ADJUSTMENT);
}

static void note_unknown_owners(GString *notes, DipPhase phase, bool has_later_table)
{
    g_string_append_printf(notes,
                           "the file does not say who owned the centers in %s, so the record has "
                           "the owners of %s. A LIST would tell.\n",
                           DIP_PHASE_NAME(phase),
                           has_later_table ? "the next table of centers" : "the game's start");
}

/* For results that no table of centers comes before. */
static bool start_without_owners(const ClassicHistory *history, const DipVariant *variant,
                                 DipPosition *position, guint *first, GString *notes,
                                 GError **error)
{
    const GPtrArray *turns = history->turns;
    *first = 0;
    while (*first < turns->len && !names_all_units(turns->pdata[*first]))
        ++*first;
    if (*first == turns->len) {
        const ClassicTurn *turn = history->turns->pdata[0];
        return classic_fault(error, turn->number,
                             "the results of %s do not say where all the units are; give a LIST of "
                             "the game, or a mailbox that also has the results of a movement",
                             DIP_PHASE_NAME(turn->phase));
    }
    const ClassicTurn *movement = turns->pdata[*first], *table = NULL;
    for (guint i = turns->len; i-- > *first;)
        if (((ClassicTurn *)turns->pdata[i])->owners->len)
            table = turns->pdata[i];
    note_unknown_owners(notes, movement->phase, table != NULL);
    return position_before(variant, movement, table, position, error);
}

static bool start_at_last_listing(const ClassicHistory *history, const DipVariant *variant,
                                  DipPosition *position, GString *notes, GError **error)
{
    const ClassicTurn *listing = history->listings->pdata[history->listings->len - 1];
    if (!listing->owners->len && !listing->orders->len &&
        dip_phase_index(listing->phase) != dip_phase_index(variant->start))
        return classic_fault(error, listing->number, "this listing has no units and no centers");
    if (!listing->owners->len && !no_center_has_changed(variant, listing->phase))
        note_unknown_owners(notes, listing->phase, false);
    return classic_listed_position(variant, listing, position, error);
}

static bool ends_with_listing(const ClassicHistory *history)
{
    const GPtrArray *turns = history->turns, *listings = history->listings;
    if (!listings->len || !turns->len)
        return listings->len > 0;
    const ClassicTurn *turn = turns->pdata[turns->len - 1];
    const ClassicTurn *listing = listings->pdata[listings->len - 1];
    return dip_phase_index(listing->phase) > dip_phase_index(turn->phase);
}

bool classic_find_start(const ClassicHistory *history, const DipVariant *variant,
                        DipPosition *position, guint *first, GString *notes, GError **error)
{
    dip_position_start(position, variant);
    const ClassicTurn *table = NULL;
    for (*first = 0; *first < history->turns->len; ++*first) {
        const ClassicTurn *turn = history->turns->pdata[*first];
        const ClassicTurn *listing = listing_of(history, turn->phase);
        if (dip_phase_index(turn->phase) <= dip_phase_index(variant->start))
            return true;
        if (listing)
            return classic_listed_position(variant, listing, position, error);
        if (names_all_units(turn) && (table || no_center_has_changed(variant, turn->phase)))
            return position_before(variant, turn, table, position, error);
        table = turn->owners->len ? turn : table;
    }
    if (ends_with_listing(history))
        return start_at_last_listing(history, variant, position, notes, error);
    return !history->turns->len ||
           start_without_owners(history, variant, position, first, notes, error);
}
