/* Reading Facts back, for the code that fills templates. template.h has the way to write them. */
#pragma once
#include "judge/template/template.h"

/* A text or a list. */
typedef struct {
    char *name;
    char *text;       /* or NULL */
    GPtrArray *items; /* Facts; NULL unless this is a list */
} Fact;

/* The fact whose name is those `length` bytes, or NULL. `facts` may be NULL. */
const Fact *facts_find(const Facts *facts, const char *name, size_t length);
