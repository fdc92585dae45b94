/* The chart of centers by year. */
#pragma once
#include "adjudicator/diplomacy/record.h"
#include "judge/template/template.h"

/* Adds the lists `powers` and `years`; each year has its `shares`, one for each power. */
void chart_add_facts(Facts *facts, const DipRecord *record);
