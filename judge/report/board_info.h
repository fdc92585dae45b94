/* What GET says of a board. */
#pragma once
#include "adjudicator/diplomacy/variant.h"
#include "judge/report/template.h"

/* Its story, designer, rules and powers. */
void board_info_describe(const DipVariant *variant, Page *page);

/* Its provinces, their abbreviations and their neighbors. */
void board_info_provinces(const DipVariant *variant, Page *page);
