/* A row of a table of people in plain text. */
#pragma once

/* The columns of "Rank Player Score Games", padded by characters and not by bytes. A long name is
 * cut short. The caller frees the text. */
char *columns_of(const char *rank, const char *name, double score, const char *games);
