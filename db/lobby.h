/* Short lists of games for the site. Each gives ids, newest first, and no more than `most`. */
#pragma once
#include "db/game.h"

/* Listed games in one state, whose ids are below `before`. */
GArray *db_lobby_listed(Db *db, GameState state, int64_t before, int most);

/* Listed games in play that have a seat whose holder has left. */
GArray *db_lobby_vacancies(Db *db, int most);

/* Finished games in which an address has a seat. */
GArray *db_lobby_finished(Db *db, const char *address, int most);
