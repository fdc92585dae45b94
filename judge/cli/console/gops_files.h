/* What `judge gops` keeps in the judge's home. */
#pragma once
#include "adjudicator/gops/player.h"

/* The shark's memory of the person at this keyboard, in gops.memory. */
typedef struct {
    char *home;
    GopsMemory memory;
    int lock; /* a descriptor, while it is held */
} SharkFile;

/* Waits for any other game to let go of the file, and reads it. If the home cannot be used, the
 * memory stays as it is, and so lasts for this game only. */
void shark_file_hold(SharkFile *file);
/* Writes the memory and lets go. */
void shark_file_release(SharkFile *file);

/* Appends a line to gops.log. The person is side 0. */
bool gops_log_game(const char *home, const GopsGame *game, GopsLevel level, GError **error);
