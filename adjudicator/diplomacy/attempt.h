/* Tells a botched order from prose; private to the order reader. */
#pragma once
#include "adjudicator/diplomacy/order.h"
#include "adjudicator/diplomacy/sentence.h"

/* Whether a sentence that is no order was meant as one. `why` is what stopped the reader, and is
 * replaced if a doubt or a wish explains it better. */
bool dip_is_attempt(const DipPosition *position, DipPower power, DipSentence *sentence,
                    DipRefusal *why);
