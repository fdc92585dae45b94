/* The values that commands take. Each reader refuses the line if it fails. */
#pragma once
#include "judge/commands/command.h"
#include "judge/rulesets/side_list.h"

bool value_whole(Request *request, const char *text, int least, int most, int *number);

/* The text's place among some words, which have spaces between them; or -1. */
int value_choice(Request *request, const char *text, const char *words);

/* One power, or NO_SIDE; and one or more, or the empty set. */
int value_side(Request *request, const char *text);
SideSet value_sides(Request *request, const char *text);

/* Refuses the line for the problem that a reader of powers has found. */
void value_refuse_side_list(Request *request, const SideList *letters);

/* An address in the form that seats have, or NULL. The caller frees it. */
char *value_address(Request *request, const char *text);

/* These two refuse nothing. A decimal is digits with at most one point, and no sign. */
bool is_decimal(const char *text, double *number);
bool is_word(const char *text, const char *word);
