/* Chance that comes straight from the system. */
#pragma once
#include "adjudicator/chance/rng.h"

/* A generator with a seed that nobody knows. */
Rng entropy_rng(void);

/* 2 * bytes lower-case hex digits, for tokens and nonces. The caller frees them. */
char *entropy_hex(size_t bytes);
