/* A seat's vote to pause, and the powers that it has muted. Both go when the seat does. */
#pragma once
#include "db/db.h"

typedef enum { PAUSE_UNSAID, PAUSE_WITHDRAWN, PAUSE_WANTED } PauseVote;

/* A vote holds only for one `revision` of the game's deadline. */
PauseVote db_pause_vote(Db *db, int64_t seat_id, int revision);
void db_pause_vote_set(Db *db, int64_t seat_id, int revision, bool in_favor);

uint64_t db_muted_sides(Db *db, int64_t seat_id);
void db_muted_sides_set(Db *db, int64_t seat_id, uint64_t sides);
