/* Orders as players type them in a mail. Records use the stricter reader of order_text.h, which
 * needs no position and so always gives a text the same meaning. All text must be valid UTF-8. */
#pragma once
#include "adjudicator/diplomacy/record.h"

typedef enum {
    DIP_TEXT_PROSE,   /* a greeting, a wish, a doubt, a negation, or talk about provinces */
    DIP_TEXT_BOTCHED, /* meant as an order, but it cannot be read */
    DIP_TEXT_ORDER,   /* legal or not */
} DipTextKind;

/* The pieces of a line, each an order, a phrase for several, or something else. A clause with a
 * doubt or a negation in it stays whole, so that no part of it passes for an order. */
GStrv dip_typed_split(const DipVariant *variant, const char *line);

/* What a text is; of several pieces, the one that is most like an order counts. Unless it is an
 * order, `why`, which may be NULL, says what is wrong with it. */
DipTextKind dip_typed_kind(const DipPosition *position, DipPower power, const char *text,
                           DipRefusal *why);

/* Files an order, or a phrase such as "everything else holds" or "retreat to Brest". If any piece
 * of the text is refused, nothing changes. `why` may be NULL. */
bool dip_typed_file(DipStep *step, DipPower power, const char *text, DipRefusal *why);

/* Takes back orders. The text is what follows "cancel": units, their orders, "waive" or "all". If
 * any of them has nothing on file, nothing changes. `why` may be NULL. */
bool dip_typed_withdraw(DipStep *step, DipPower power, const char *text, DipRefusal *why);
