/* What the clauses of a sentence mean. */
#pragma once
#include "adjudicator/english/reading.h"

/* The answers in a press are weighed together, at its end. */
typedef struct {
    bool yes, ok, no;
    bool hedged; /* a yes shares its sentence with "but", "if", or words that were not read */
    bool denied; /* something in the press is refused or scorned */
    bool thanked;
} Answers;

/* Reads reading->sentence. False if it held nothing that the grammar knows. */
bool read_clauses(Reading *reading, Answers *answers);
