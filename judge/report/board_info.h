/* What players are told of a board. */
#pragma once
#include "adjudicator/diplomacy/variant.h"
#include "judge/template/template.h"

/* Its title in prose: "Fleet Rome". The classic `::` line keeps Fleet_Rome. The caller frees it. */
char *board_info_title(const DipVariant *variant);

/* Its story, designer, rules and powers. */
void board_info_describe(const DipVariant *variant, Page *page);

/* Its provinces, their abbreviations and their neighbors. */
void board_info_provinces(const DipVariant *variant, Page *page);
