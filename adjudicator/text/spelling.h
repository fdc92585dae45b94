/* How alike two words are, for the names of places and of commands. */
#pragma once

/* How many letters must be added, dropped, changed or swapped to make one word the other. A word of
 * over 63 bytes is far from every other. */
int spelling_distance(const char *a, const char *b);
