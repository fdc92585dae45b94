/* Orders as people write them, and as records print them. */
#pragma once
#include "adjudicator/diplomacy/order.h"

/* Reads one order, whatever the position, for dip_order_check to judge next. order->unit.power is
 * set to `power`: a nationality in the text is ignored. `why` may be NULL. */
bool dip_order_parse(const DipVariant *variant, DipPower power, const char *text, DipOrder *order,
                     DipRefusal *why);

/* dip_order_parse and then dip_order_check. It also takes what only the phase explains, such as a
 * bare "A par" for a build. */
bool dip_order_read(const DipPosition *position, DipPower power, const char *text, DipOrder *order,
                    DipRefusal *why);

/* The orders of a line, trimmed, and none empty. Commas and semicolons part them. If `variant` is
 * not NULL, so does a mere space where there is just one way to read the words as orders, and what
 * stands for several ("waive 2", "build A par, F bre") is written out. */
GStrv dip_order_split(const DipVariant *variant, const char *line);

/* Reads a description of a unit, "[power] [type] province" in any order. The power may come back
 * as DIP_NONE and the type as DIP_NO_UNIT. `why` may be NULL. */
bool dip_unit_parse(const DipVariant *variant, const char *text, DipUnit *unit, DipRefusal *why);

/* Reads a unit of a position, such as "F stp/sc", which must be able to stand there. Returns NULL,
 * or an English sentence on what is wrong, which the caller frees. */
char *dip_unit_parse_exact(const DipVariant *variant, DipPower power, const char *text,
                           DipUnit *unit);

/* Append the forms of a record: "F stp/sc" and "A mar S A par - bur". */
void dip_unit_print(GString *out, const DipVariant *variant, DipUnit unit);
void dip_order_print(GString *out, const DipVariant *variant, const DipOrder *order);
