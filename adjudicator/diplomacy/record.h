/* Game records: the text form of positions, orders and whole games (docs/records.md). */
#pragma once
#include "adjudicator/diplomacy/outcome.h"

/* An order that was read but does not count. */
typedef struct {
    DipPower power;
    char *text; /* as written */
    DipRefusal why;
} DipIgnored;

/* A position, and what was ordered in it. */
typedef struct {
    DipPosition position;
    GArray *orders;   /* DipOrder: the legal ones, checked, as they came */
    GArray *ignored;  /* DipIgnored */
    GArray *outcomes; /* DipOutcome; empty in the last step, whose orders are pending */
    bool stated;      /* a reader saw these outcomes; the orders are too few to give them again */
} DipStep;

typedef struct {
    char *name; /* or NULL */
    DipVariant *variant;
    char *players[DIP_MAX_POWERS]; /* each may be NULL */
    GPtrArray *steps;              /* DipStep; never empty, and all but the last are played */
    DipPower solo;                 /* won on the board or by a `result` line; or DIP_NONE */
    DipPowerSet draw;              /* from a `result` line; or 0 */
} DipRecord;

/* Gives a new reference to the variant with this name, or fails. */
typedef DipVariant *(*DipVariantFinder)(const char *name, void *data, GError **error);

/* Reads and adjudicates every record in a text. The array frees its DipRecords, and is empty if the
 * text has only comments. Each variant is asked for once. judge/base/boards.h has a finder. */
GPtrArray *dip_records_parse(const char *text, DipVariantFinder find, void *data, GError **error);

/* The same for a text of exactly one record on a known board, whatever its `variant` line says. */
DipRecord *dip_record_parse(DipVariant *variant, const char *text, GError **error);

/* A record with one step: `start`, or the variant's own start if that is NULL. */
DipRecord *dip_record_new(const char *name, DipVariant *variant, const DipPosition *start);
void dip_record_free(DipRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DipRecord, dip_record_free)

static inline DipStep *dip_record_step(const DipRecord *record, size_t index)
{
    return g_ptr_array_index(record->steps, index);
}

static inline DipStep *dip_record_last(const DipRecord *record)
{
    return dip_record_step(record, record->steps->len - 1);
}

/* Checks an order and files it in the last step, among the orders or the ignored. The second form
 * reads it first, and returns false, with `why` (which may be NULL), only if it cannot be read. */
void dip_record_add_order(DipRecord *record, const DipOrder *order);
bool dip_record_add_text(DipRecord *record, DipPower power, const char *text, DipRefusal *why);

/* Adjudicates the last step and adds the position that it leads to. */
void dip_record_play(DipRecord *record);

/* Adds a step with an empty position, to follow one that is `stated`. */
DipPosition *dip_record_add_position(DipRecord *record);

/* Appends a whole record. Orders in the last step are printed as `pending`. */
void dip_record_print(GString *out, const DipRecord *record);

/* Appends "POWER: ORDER" for each order. */
void dip_orders_print(GString *out, const DipVariant *variant, const DipOrder *orders,
                      size_t count);

/* Appends the `seen` block of a stated step. */
void dip_seen_print(GString *out, const DipStep *played);

/* Appends a `position` block, with "#!" lines for changed rules, for what limits retreats and for
 * a winner, so that dip_position_parse gives the whole position back. */
void dip_position_print(GString *out, const DipPosition *position);
bool dip_position_parse(const DipVariant *variant, const char *text, DipPosition *position,
                        GError **error);
