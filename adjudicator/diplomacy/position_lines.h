/* The lines of a record that describe a position; private to the record reader. */
#pragma once
#include "adjudicator/diplomacy/position.h"
#include "adjudicator/diplomacy/source.h"

typedef struct {
    DipPosition *position;
    bool has_centers;
} DipPositionDraft;

/* Reads the phase on the current line. */
bool dip_read_phase(DipSource *source, DipPhase *phase, GError **error);

/* Looks up a power that the current line names; and cuts "POWER:" from the front of `*text`. */
bool dip_read_power(DipSource *source, const DipVariant *variant, const char *name, DipPower *power,
                    GError **error);
bool dip_read_label(DipSource *source, const DipVariant *variant, char **text, DipPower *power,
                    GError **error);

/* Reads a `position` line: an empty board with the variant's starting ownership. */
bool dip_begin_position(DipSource *source, const DipVariant *variant, DipPositionDraft *draft,
                        GError **error);

/* Reads a `units`, `dislodged`, `centers`, `fog` or `mist` line, or a "#!" line on retreats, sight
 * or a winner. Any other "#!" line is a comment. */
bool dip_read_position_line(DipSource *source, DipPositionDraft *draft, GError **error);

/* Reads the position that begins on the current line and runs to the end of the text. */
bool dip_read_last_position(DipSource *source, const DipVariant *variant, DipPosition *position,
                            GError **error);

/* Whether the current line is a "#!" line that changes a rule; and reading one. */
bool dip_is_rule_line(const DipSource *source);
bool dip_read_rule_line(DipSource *source, DipRules *rules, GError **error);
