/* A game's turns, as record text. */
#pragma once
#include "db/db.h"

typedef struct {
    int64_t id;
    int64_t game_id;
    int number;
    char *phase;
    char *position;
    char *orders; /* "POWER: ORDER" lines, with those made by default; NULL until it is played */
    char *filed;  /* the same, as the players had them on file: what a rollback gives back */
    int64_t played_at;
    bool undone;
} TurnRow;

void turn_row_free(TurnRow *row);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TurnRow, turn_row_free)

/* These see only turns that are not undone. The last one is the one being played. */
GPtrArray *db_turns(Db *db, int64_t game_id);
TurnRow *db_turn_last(Db *db, int64_t game_id);
TurnRow *db_turn_numbered(Db *db, int64_t game_id, int number);
TurnRow *db_turn_of_phase(Db *db, int64_t game_id, const char *phase);

void db_turn_save(Db *db, TurnRow *row);

/* Whether a turn of this number has been played and then rolled back. */
bool db_turn_was_undone(Db *db, int64_t game_id, int number);

/* Marks this turn and all later ones undone. */
void db_turns_undo(Db *db, int64_t game_id, int number);
