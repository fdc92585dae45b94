/* What a turn meant for one power, and what it must do next: the top of his HTML results. */
#pragma once
#include "adjudicator/diplomacy/record.h"
#include "judge/template/template.h"

/* Sets the lists `fates` ({{text}}, {{failed}}) and `tasks` ({{text}}), the texts `gained`, `lost`
 * and `owed`, and returns orders for him to edit, one a line. `played` is NULL at the start. */
char *briefing_add(Facts *facts, Templates *templates, const DipStep *played,
                   const DipPosition *now, DipPower power);
