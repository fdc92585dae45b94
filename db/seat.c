#include "db/seat.h"

#include "db/game.h"
#include "db/sql.h"

static const SqlColumn seat_columns[] = {
    COLUMN(Seat, game_id),
    COLUMN(Seat, role),
    COLUMN(Seat, side),
    COLUMN(Seat, address),
    COLUMN(Seat, password),
    COLUMN_AS("standing", Seat, presence),
    COLUMN(Seat, unapproved),
    COLUMN(Seat, bounced),
    COLUMN(Seat, counted),
    COLUMN(Seat, preference),
    COLUMN(Seat, seen_at),
    COLUMN(Seat, called_at),
    COLUMN(Seat, no_broadcasts),
    COLUMN(Seat, all_press),
    COLUMN(Seat, orders),
    COLUMN_AS("held", Seat, advance_orders),
    COLUMN(Seat, wait),
    COLUMN(Seat, error_flag),
    COLUMN(Seat, late),
    COLUMN(Seat, lapses),
    COLUMN(Seat, draw),
    COLUMN(Seat, concede),
    COLUMN(Seat, computer),
    COLUMN(Seat, must_think),
    COLUMN(Seat, memory),
    COLUMN(Seat, heard),
    {0},
};
static const SqlTable seats = {"seat", sizeof(Seat), (GDestroyNotify)seat_free, seat_columns};

void seat_free(Seat *row)
{
    sql_free_row(&seats, row);
}

GPtrArray *db_seats(Db *db, int64_t game_id)
{
    return sql_select(db, &seats, "WHERE game_id = ?1 ORDER BY id", WITH(INT(game_id)));
}

void db_seat_save(Db *db, Seat *row)
{
    sql_save(db, &seats, row);
}

void db_seat_delete(Db *db, int64_t id)
{
    sql_run(db, "DELETE FROM seat WHERE id = ?1", WITH(INT(id)));
}

int64_t db_seat_game(Db *db, int64_t id)
{
    return sql_number(db, "SELECT game_id FROM seat WHERE id = ?1", WITH(INT(id)));
}

GArray *db_games_of(Db *db, const char *address, unsigned roles)
{
    return sql_numbers(db,
                       "SELECT DISTINCT game.id FROM seat JOIN game ON game.id = seat.game_id"
                       " WHERE address = ?1 AND role & ?2 AND state != ?3 ORDER BY game.id",
                       WITH(TEXT(address), INT(roles), INT(GAME_OVER)));
}

bool db_has_a_part(Db *db, const char *address)
{
    return sql_number(db,
                      "SELECT 1 FROM seat JOIN game ON game.id = seat.game_id"
                      " WHERE address = ?1 AND role != ?2 AND state != ?3",
                      WITH(TEXT(address), INT(ROLE_OBSERVER), INT(GAME_OVER)));
}

GPtrArray *db_seated_addresses(Db *db)
{
    return sql_texts(db,
                     "SELECT DISTINCT address FROM seat JOIN game ON game.id = seat.game_id"
                     " WHERE address NOT NULL AND state != ?1",
                     WITH(INT(GAME_OVER)));
}
