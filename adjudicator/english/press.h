/* Reads press as people write it. docs/talking.md describes the method. */
#pragma once
#include "adjudicator/english/meaning.h"

/* Any text may be given. Quoted lines are skipped. */
DipPress *dip_press_read(const DipPosition *position, DipPower speaker, DipPower hearer,
                         const char *text);
void dip_press_free(DipPress *press);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DipPress, dip_press_free)

/* Appends a line for each thing understood, as `judge hear` prints it. */
void dip_press_print(GString *out, const DipVariant *variant, const DipPress *press);
