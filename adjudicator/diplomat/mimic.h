/* The `mimic` player: it orders as people do, and never searches. */
#pragma once
#include "adjudicator/chance/rng.h"
#include "adjudicator/diplomacy/record.h"
#include "adjudicator/diplomat/atlas.h"

/* Orders for the record's last phase, of any kind: the likeliest, or a draw from the likely. */
size_t mimic_orders(const Atlas *atlas, const DipRecord *record, DipPower power, bool likeliest,
                    Rng *rng, DipOrder *orders);
