/* A player's, master's or observer's place in a game. The enums' numbers are stored: only add. */
#pragma once
#include "db/db.h"

typedef enum { ROLE_PLAYER = 1, ROLE_MASTER = 2, ROLE_OBSERVER = 4 } Role;
enum { ROLE_ANY = ROLE_PLAYER | ROLE_MASTER | ROLE_OBSERVER };

typedef enum { PRESENCE_PRESENT, PRESENCE_ABANDONED, PRESENCE_DISORDER } Presence;

/* Every text may be NULL. */
typedef struct {
    int64_t id;
    int64_t game_id;
    Role role;
    int side;       /* -1 for all but players with a power; in a forming game, a promised power */
    char *address;  /* NULL if its player has left, or it never had one */
    char *password; /* a hash */
    Presence presence;
    bool unapproved;
    bool bounced; /* mail to the address has failed for good */
    bool counted; /* among the games in its holder's record */
    char *preference;
    int64_t seen_at;   /* while the game forms: when its holder last wrote, */
    int64_t called_at; /* and when he was asked whether he is still there, until he answers */
    bool no_broadcasts;
    bool all_press;

    /* This phase. */
    char *orders;
    char *advance_orders; /* for later phases */
    bool wait;
    bool error_flag; /* an order in its last mail was refused */
    bool late;
    int lapses;       /* phases late, in all */
    uint64_t draw;    /* the sides in the draw that it votes for; 0 for no vote */
    uint64_t concede; /* the side that it concedes to; likewise */

    /* The level of the computer that plays it, "" for the default. With PRESENCE_ABANDONED or
     * PRESENCE_DISORDER the computer only stands in, and the seat stays open. */
    char *computer;
    bool must_think;
    char *memory;
    char *heard; /* press that the computer has not read yet */
} Seat;

void seat_free(Seat *row);

GPtrArray *db_seats(Db *db, int64_t game_id);
void db_seat_save(Db *db, Seat *row);
void db_seat_delete(Db *db, int64_t id);

/* The game that a seat is in, or 0. */
int64_t db_seat_game(Db *db, int64_t id);

/* Ids of the unfinished games in which an address has a seat in one of some roles. */
GArray *db_games_of(Db *db, const char *address, unsigned roles);

/* Whether an address is a player's or a master's in some unfinished game. */
bool db_has_a_part(Db *db, const char *address);

/* Every address with a seat in an unfinished game, once each. */
GPtrArray *db_seated_addresses(Db *db);
