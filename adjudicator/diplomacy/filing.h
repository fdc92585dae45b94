/* Orders on file while a phase is open: which ones stand, and what is still owed. */
#pragma once
#include "adjudicator/diplomacy/adjustment.h"
#include "adjudicator/diplomacy/record.h"

/* Files a checked order. It replaces any other for its province, and of too many builds or
 * removals the earliest is dropped. */
void dip_file_order(DipStep *step, const DipOrder *order);

/* Drops a power's order for a province, or with DIP_NONE a waive. False if there is none. */
bool dip_withdraw_order(DipStep *step, DipPower power, DipProvince province);

/* Drops all of a power's orders. */
void dip_withdraw_orders(DipStep *step, DipPower power);

/* The order on file for a province, or NULL. */
const DipOrder *dip_filed_order(const DipStep *step, DipProvince province);

/* Lists a power's units that owe a move or a retreat and have none; returns their number. */
int dip_unordered_units(const DipStep *step, DipPower power, DipUnit units[DIP_MAX_PROVINCES]);

/* A power's builds and removals, less those on file. All zero outside an adjustment phase. */
DipAdjustment dip_adjustments_left(const DipStep *step, DipPower power);

/* Whether a power owes nothing, or has it all on file. */
bool dip_orders_complete(const DipStep *step, DipPower power);
