/* Private to the order reader; order_text.h has what order_parse.c offers to others. */
#pragma once
#include "adjudicator/diplomacy/words.h"

/* Marks each word before which an order that begins at the word `at` could end. `steps` counts the
 * work done on these words, from 0; the result is false once it is too much. */
bool dip_order_ends(const DipVariant *variant, const DipWords *words, int at, int *steps,
                    bool ends[DIP_MAX_WORDS + 1]);
