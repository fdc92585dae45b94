#include "adjudicator/classic/replay.h"

#include "adjudicator/classic/lines.h"
#include "adjudicator/classic/reported.h"
#include "adjudicator/classic/start.h"
#include "adjudicator/diplomacy/advance.h"
#include "adjudicator/diplomacy/stated.h"

/* One turn being played again. */
typedef struct {
    DipRecord *record;
    GString *notes;
    const ClassicTurn *turn;
    GArray *reported; /* ClassicOrder */
    GArray *outcomes; /* DipOutcome, of the latest trial */
} Replay;

static const DipPosition *current(const DipRecord *record)
{
    return &dip_record_last(record)->position;
}

static ClassicOrder *reported_at(const Replay *replay, guint index)
{
    return &g_array_index(replay->reported, ClassicOrder, index);
}

static void note(Replay *replay, int line, const char *format, ...) G_GNUC_PRINTF(3, 4);
static void note(Replay *replay, int line, const char *format, ...)
{
    g_string_append_printf(replay->notes, "line %d: %s: ", line,
                           DIP_PHASE_NAME(replay->turn->phase));
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(replay->notes, format, arguments);
    va_end(arguments);
    g_string_append_c(replay->notes, '\n');
}

static void try_orders(Replay *replay)
{
    g_autoptr(GArray) orders = g_array_new(FALSE, FALSE, sizeof(DipOrder));
    for (guint i = 0; i < replay->reported->len; i++) {
        DipOrder order = reported_at(replay, i)->order;
        if (reported_at(replay, i)->given && dip_order_check(current(replay->record), &order, NULL))
            g_array_append_val(orders, order);
    }
    DipPosition after;
    g_array_set_size(replay->outcomes, DIP_MAX_OUTCOMES);
    size_t count = dip_advance(current(replay->record), (DipOrder *)(void *)orders->data,
                               orders->len, &after, (DipOutcome *)(void *)replay->outcomes->data);
    g_array_set_size(replay->outcomes, (guint)count);
}

static const DipOutcome *outcome_for(const Replay *replay, const ClassicOrder *reported)
{
    const DipVariant *variant = replay->record->variant;
    for (guint i = 0; reported->order.kind != DIP_WAIVE && i < replay->outcomes->len; i++) {
        const DipOutcome *outcome = &g_array_index(replay->outcomes, DipOutcome, i);
        if (outcome->order.kind != DIP_WAIVE &&
            dip_province_of(variant, outcome->order.unit.spot) ==
                dip_province_of(variant, reported->order.unit.spot))
            return outcome;
    }
    return NULL;
}

static bool works_here(const ClassicOrder *reported, const DipOutcome *outcome)
{
    return outcome && outcome->order.kind == reported->order.kind && outcome->result == DIP_DONE;
}

static bool dislodged_here(const Replay *replay, const DipOutcome *outcome)
{
    return replay->turn->phase.kind == DIP_MOVEMENT && outcome && outcome->dislodged_by != DIP_NONE;
}

/* How our ruling differs from the report's, or NULL. `material` leaves out supports. */
static const char *difference(const Replay *replay, const ClassicOrder *reported, bool material)
{
    const DipOutcome *outcome = outcome_for(replay, reported);
    DipOrderKind kind = reported->order.kind;
    if (kind == DIP_WAIVE)
        return NULL;
    if (!outcome && !reported->failed)
        return "there is no such unit, or the order is illegal";
    if (replay->turn->phase.kind == DIP_MOVEMENT &&
        dislodged_here(replay, outcome) != reported->dislodged)
        return reported->dislodged ? "the unit is not dislodged" : "the unit is dislodged";
    bool support = kind == DIP_SUPPORT_HOLD || kind == DIP_SUPPORT_MOVE;
    bool compared = kind == DIP_MOVE || (support && !material && !reported->dislodged);
    if (compared && works_here(reported, outcome) == reported->failed)
        return reported->failed ? "the order works" : "the order fails";
    return NULL;
}

static bool board_agrees(Replay *replay)
{
    try_orders(replay);
    for (guint i = 0; i < replay->reported->len; i++)
        if (difference(replay, reported_at(replay, i), true))
            return false;
    return true;
}

/* Withdraws orders that failed in the report: those that work here, or else all of them. */
static void withdraw_failures(Replay *replay, bool all)
{
    for (guint i = 0; i < replay->reported->len; i++) {
        ClassicOrder *reported = reported_at(replay, i);
        if (reported->failed && (all || works_here(reported, outcome_for(replay, reported))))
            reported->given = false;
    }
}

static bool follow_report(Replay *replay)
{
    withdraw_failures(replay, false);
    if (board_agrees(replay))
        return true;
    withdraw_failures(replay, true);
    return board_agrees(replay);
}

static void compare_rulings(Replay *replay)
{
    bool agrees = board_agrees(replay);
    for (guint i = 0; i < replay->reported->len; i++) {
        const ClassicOrder *reported = reported_at(replay, i);
        const char *ours = difference(replay, reported, false);
        if (ours)
            note(replay, reported->line->number, "%s: %s By our rules %s.", reported->line->label,
                 reported->line->text, ours);
    }
    if (agrees)
        return;
    g_autoptr(GArray) as_written = g_array_copy(replay->reported);
    if (follow_report(replay)) {
        note(replay, replay->turn->number,
             "the record leaves out orders that failed, so that the board follows the report.");
        return;
    }
    g_array_append_vals(g_array_set_size(replay->reported, 0), as_written->data, as_written->len);
    note(replay, replay->turn->number, "from here the record's board differs from the report's.");
}

static bool compare_centers(Replay *replay, GError **error)
{
    const DipVariant *variant = replay->record->variant;
    DipPower owners[DIP_MAX_PROVINCES];
    if (replay->turn->owners->len == 0)
        return true;
    if (!classic_owners(variant, replay->turn, owners, error))
        return false;
    const DipPosition *position = current(replay->record);
    for (int i = 0; position->phase.kind != DIP_RETREAT && i < variant->province_count; i++) {
        DipPower ours = position->cells[i].owner;
        if (variant->provinces[i].center && ours != owners[i])
            note(replay, g_array_index(replay->turn->owners, ClassicLine, 0).number,
                 "by our rules %s belongs to %s.", variant->provinces[i].name,
                 ours == DIP_NONE ? "nobody" : variant->powers[ours].name);
    }
    return true;
}

/* Plays, with no orders, the phases before a turn that the history has no report of. */
static bool catch_up(Replay *replay, GError **error)
{
    for (;;) {
        DipPhase phase = current(replay->record)->phase;
        if (dip_phase_index(phase) >= dip_phase_index(replay->turn->phase))
            return true;
        if (phase.kind == DIP_MOVEMENT)
            return classic_fault(error, replay->turn->number,
                                 "the results of %s are missing; ask that judge for the whole "
                                 "history, with HISTORY game FROM Jan 1 1990 LINES 99999",
                                 DIP_PHASE_NAME(phase));
        if (dip_powers_to_order(current(replay->record)))
            note(replay, replay->turn->number,
                 "by our rules %s comes first; it is played with no orders.",
                 DIP_PHASE_NAME(phase));
        dip_record_play(replay->record);
    }
}

static bool play_turn(DipRecord *record, const ClassicTurn *turn, GString *notes, GError **error)
{
    g_autoptr(GArray) reported = classic_orders(record->variant, turn, error);
    g_autoptr(GArray) outcomes = g_array_new(FALSE, FALSE, sizeof(DipOutcome));
    Replay replay = {record, notes, turn, reported, outcomes};
    if (reported && turn->phase.year >= DIP_LAST_YEAR)
        return classic_fault(error, turn->number, "a game must end before the year %d",
                             DIP_LAST_YEAR);
    if (!reported || !catch_up(&replay, error))
        return false;
    if (dip_phase_index(current(record)->phase) > dip_phase_index(turn->phase)) {
        for (guint i = 0; i < reported->len; i++)
            if (reported_at(&replay, i)->order.kind != DIP_WAIVE &&
                reported_at(&replay, i)->order.kind != DIP_DISBAND)
                note(&replay, reported_at(&replay, i)->line->number,
                     "by our rules this phase is skipped, and the order is lost.");
        return true;
    }
    compare_rulings(&replay);
    for (guint i = 0; i < reported->len; i++)
        if (reported_at(&replay, i)->given)
            dip_record_add_order(record, &reported_at(&replay, i)->order);
    dip_record_play(record);
    return compare_centers(&replay, error);
}

static const ClassicTurn *last_of(const GPtrArray *turns)
{
    return turns->len ? turns->pdata[turns->len - 1] : NULL;
}

/* A listing of the phase that the results lead to, or of a later one, should agree with them. */
static bool compare_listing(const ClassicHistory *history, const DipRecord *record, GString *notes,
                            GError **error)
{
    const ClassicTurn *listing = last_of(history->listings);
    const DipPosition *ours = current(record);
    if (!listing || dip_phase_index(listing->phase) < dip_phase_index(ours->phase))
        return true;
    DipPosition listed;
    if (!classic_listed_position(record->variant, listing, &listed, error))
        return false;
    g_autofree char *difference = dip_stated_difference(&listed, ours, listing->owners->len > 0);
    if (dip_phase_index(listing->phase) > dip_phase_index(ours->phase))
        g_string_append_printf(notes,
                               "line %d: the results lead only to %s, so the listing of %s is left "
                               "out; import it by itself to go on from there.\n",
                               listing->number, DIP_PHASE_NAME(ours->phase),
                               DIP_PHASE_NAME(listing->phase));
    else if (difference)
        g_string_append_printf(notes, "line %d: %s: by our rules %s.\n", listing->number,
                               DIP_PHASE_NAME(listing->phase), difference);
    return true;
}

static bool set_ending(const ClassicHistory *history, DipRecord *record, GError **error)
{
    const ClassicTurn *last = last_of(history->turns->len ? history->turns : history->listings);
    bool won = last && last->victor;
    DipPowerSet powers;
    if (!won && !history->ending)
        return true;
    if (!classic_powers(record->variant, won ? last->victor : history->ending,
                        won ? last->number : history->ending_line, &powers, error))
        return false;
    record->solo = DIP_NONE;
    for (int power = 0; power < record->variant->power_count; power++)
        if (powers == DIP_POWER_BIT(power))
            record->solo = (DipPower)power;
    record->draw = record->solo == DIP_NONE ? powers : 0;
    return true;
}

static bool movement_follows(const ClassicHistory *history, guint turn)
{
    for (; turn < history->turns->len; turn++)
        if (((ClassicTurn *)history->turns->pdata[turn])->phase.kind == DIP_MOVEMENT)
            return true;
    return false;
}

/* Plays from *turn to the end or a victory, and leaves *turn at the first that is not played. */
static DipRecord *play_turns(const ClassicHistory *history, DipVariant *variant,
                             const DipPosition *start, guint *turn, GString *notes, GError **error)
{
    g_autoptr(DipRecord) record = dip_record_new(history->game, variant, start);
    for (; *turn < history->turns->len && record->solo == DIP_NONE; ++*turn)
        if (!play_turn(record, history->turns->pdata[*turn], notes, error))
            return NULL;
    return g_steal_pointer(&record);
}

DipRecord *classic_replay(const ClassicHistory *history, DipVariant *variant, GString *notes,
                          GError **error)
{
    DipPosition start;
    guint first = 0;
    if (history->hides_units) {
        g_set_error_literal(error, DIP_ERROR, DIP_ERROR_RECORD,
                            "this game hides units, and the file shows only one reader's view; ask "
                            "its keeper for the output of 'judge export'");
        return NULL;
    }
    if (!classic_find_start(history, variant, &start, &first, notes, error))
        return NULL;
    if (history->turns->len && dip_phase_index(start.phase) > dip_phase_index(variant->start))
        g_string_append_printf(notes, "the first turns are missing, so the record starts at %s.\n",
                               DIP_PHASE_NAME(start.phase));
    if (history->centers_to_win > 0)
        start.rules.centers_to_win = MIN(history->centers_to_win, variant->center_count);
    if (history->builds_anywhere && start.rules.builds == DIP_BUILD_HOME)
        start.rules.builds = DIP_BUILD_ANYWHERE;
    /* A master may have asked for more centers without the history saying so. */
    for (size_t kept = notes->len;; start.rules.centers_to_win++) {
        guint turn = first;
        g_string_truncate(notes, kept);
        g_autoptr(DipRecord) record = play_turns(history, variant, &start, &turn, notes, error);
        if (!record)
            return NULL;
        if (movement_follows(history, turn) && start.rules.centers_to_win < variant->center_count)
            continue;
        bool sound =
            compare_listing(history, record, notes, error) && set_ending(history, record, error);
        return sound ? g_steal_pointer(&record) : NULL;
    }
}
