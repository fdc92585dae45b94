/* A game's story, told from its orders alone. */
#pragma once
#include "adjudicator/diplomacy/record.h"
#include "judge/template/template.h"

/* Who helped whom, who took which centers from whom, and who turned on a partner.
 *
 * Help is a support or convoy of another power's unit that did as the order expected. Two powers
 * are partners for two years after either helps the other. One turns on the other by dislodging
 * its unit, or by moving into its center without its help. */
void story_tell(const DipRecord *record, Page *page);

/* The same as "help", "captures" and "stabs": indented lines, or empty if there were none. */
void story_add_facts(const DipRecord *record, Templates *templates, Facts *facts);
