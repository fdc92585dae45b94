#include "adjudicator/diplomacy/seen_turn.h"

#include "adjudicator/diplomacy/outcome_lines.h"
#include "adjudicator/diplomacy/position_lines.h"
#include "adjudicator/diplomacy/record.h"

#define FAIL(...) dip_source_fail(source, error, __VA_ARGS__)

void dip_seen_turn_print(GString *out, const DipSeenTurn *turn)
{
    const DipVariant *variant = turn->after.variant;
    g_string_append_printf(out, "seen %s\n", DIP_PHASE_NAME(turn->phase));
    if (turn->game) {
        g_autofree char *name = g_strdelimit(g_strdup(turn->game), "#\r\n", ' ');
        g_string_append_printf(out, "game %s\n", name);
    }
    for (guint i = 0; i < turn->outcomes->len; i++)
        dip_outcome_print(out, variant, &g_array_index(turn->outcomes, DipOutcome, i));
    dip_position_print(out, &turn->after);
}

bool dip_is_seen_turn(const char *text)
{
    g_auto(DipSource) source = dip_source_open(text, DIP_ERROR_RECORD);
    return dip_source_next(&source) && g_str_equal(source.key, "seen");
}

static bool read_turn(DipSource *source, const DipVariant *variant, DipSeenTurn *turn,
                      GError **error)
{
    if (!dip_source_next(source) || !g_str_equal(source->key, "seen"))
        return FAIL("expected a line such as 'seen S1901M'");
    if (!dip_read_phase(source, &turn->phase, error))
        return false;
    while (dip_source_next(source)) {
        if (g_str_equal(source->key, "position"))
            return dip_read_last_position(source, variant, &turn->after, error);
        if (!turn->game && g_str_equal(source->key, "game"))
            turn->game = g_strdup(source->value);
        else if (!dip_read_outcome(source, variant, turn->outcomes, error))
            return false;
    }
    return FAIL("a seen turn ends with the position that it led to");
}

DipSeenTurn *dip_seen_turn_parse(const DipVariant *variant, const char *text, GError **error)
{
    g_auto(DipSource) source = dip_source_open(text, DIP_ERROR_RECORD);
    g_autoptr(DipSeenTurn) turn = g_new0(DipSeenTurn, 1);
    turn->outcomes = g_array_new(false, false, sizeof(DipOutcome));
    return read_turn(&source, variant, turn, error) ? g_steal_pointer(&turn) : NULL;
}

void dip_seen_turn_free(DipSeenTurn *turn)
{
    g_free(turn->game);
    g_array_unref(turn->outcomes);
    g_free(turn);
}
