/* Lets the position say what an informal order means; private to the order reader. */
#pragma once
#include "adjudicator/diplomacy/order_parse.h"

/* Reads a sentence with each meaning of its short names, and gives the checked order if just one
 * reading is legal. `is_order` says whether the words had the form of one. */
bool dip_choose_order(const DipPosition *position, DipPower power, DipSentence *sentence,
                      DipOrder *order, bool *is_order, DipRefusal *why);

/* The one of some provinces that a sentence names, as a unit or by an order to it. */
bool dip_choose_filed(const DipVariant *variant, DipSpots filed, DipSentence *sentence,
                      DipProvince *province, DipRefusal *why);
