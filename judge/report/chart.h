/* A game's centers year by year, in the classic judge's two tables. */
#pragma once
#include "adjudicator/diplomacy/record.h"
#include "judge/template/template.h"

/* Someone who played a power. */
typedef struct {
    int power;
    int first_year; /* whose count is the first on his row */
    const char *name;
} ChartPlayer;

/* Who owned each center at the end of each year. */
void chart_owners(const DipRecord *record, Page *page);

/* How many each power had. `players` are in the order of their powers, and then of their coming. */
void chart_counts(const DipRecord *record, const ChartPlayer *players, size_t count, Page *page);
