/* Pictures that mail refers to: what to draw and, once it is drawn, the PNG. */
#pragma once
#include "db/db.h"

/* The id of the picture of this record on this board, which is kept at least until `expires_at`. */
int64_t db_picture_keep(Db *db, int64_t board_id, const char *record, int64_t expires_at);

/* NULL if it has not been drawn. */
GBytes *db_picture_png(Db *db, int64_t id);
void db_picture_set_png(Db *db, int64_t id, GBytes *png);

char *db_picture_record(Db *db, int64_t id);
char *db_picture_board(Db *db, int64_t id);
