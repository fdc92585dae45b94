/* The reports of a Diplomacy game, in the classic judge's line formats (docs/reports.md).
 * Each begins a new paragraph. */
#pragma once
#include "adjudicator/diplomacy/record.h"
#include "judge/template/template.h"

/* What a report says besides the board. */
typedef struct {
    const char *game;
    int number; /* of the turn, from 1 */
    DipPowerSet in_disorder, abandoned;
} Occasion;

/* "Movement for Fall of 1901". The caller frees it. */
char *report_phase_title(Templates *templates, DipPhase phase);

/* The board as the starting mail shows it; and as LIST does, with the centers. */
void report_start(Page *page, const DipPosition *position);
void report_status(Page *page, const Occasion *occasion, const DipPosition *position);

/* One power's orders in a step that is not played yet, and what is still missing. */
void report_orders(Page *page, const Occasion *occasion, const DipStep *step, DipPower power);

/* A played step, down to but without the lines on the next phase. */
void report_results(Page *page, const Occasion *occasion, const DipStep *played,
                    const DipPosition *after);

/* The reasons for a played step's rulings, under a heading; nothing if all went as ordered. */
void report_reasons(Page *page, const DipStep *played);

/* The same, with a power's own units first, and then the other reasons that name one of them. */
void report_reasons_for(Page *page, const DipStep *played, DipPower reader);

/* The reasons for one of its outcomes alone, with no heading. */
void report_reason(Page *page, const DipStep *played, const DipOutcome *outcome);

/* Why an order was refused in a position, and what would work. Begins no paragraph. */
void report_refusal(Page *page, const DipPosition *position, const DipRefusal *why);

/* A whole record: its start, then each phase's results, what comes next and the reasons. */
void report_record(Page *page, const DipRecord *record);
