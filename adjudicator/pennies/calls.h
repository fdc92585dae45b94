/* Heads and tails. */
#pragma once
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { HEADS, TAILS };
enum { PENNY_MOST_CALLS = 10000 };

#define PENNY_LETTER(side) ((side) == HEADS ? 'H' : 'T')
#define PENNY_SIDE(letter) ((letter) == 'H' ? HEADS : TAILS)
