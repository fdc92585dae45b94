/* Games, and the boards that they are played on. The enums' numbers are stored: only add. */
#pragma once
#include "db/db.h"

typedef enum { GAME_FORMING = 1, GAME_RUNNING = 2, GAME_PAUSED = 4, GAME_OVER = 8 } GameState;

typedef enum {
    ENDING_NONE,
    ENDING_VICTORY, /* on the board; in a small game, also a tie */
    ENDING_DRAW,
    ENDING_CONCESSION,
    ENDING_TERMINATED,
    ENDING_AWARD, /* a win that the master declared */
} Ending;

/* How far the clock has taken the current phase. */
typedef enum {
    STAGE_OPEN,
    STAGE_REMINDED,
    STAGE_PAST_DEADLINE,
    STAGE_LAST_DAY,
    STAGE_PAST_GRACE,
} ClockStage;

typedef struct {
    int64_t id;
    char *name;
    char *ruleset;
    char *variant;
    int64_t board_id; /* 0 if the ruleset has no boards */
    GameState state;
    char *settings;
    char *comment; /* each may be NULL */
    char *long_comment;

    int64_t created_at;
    int64_t started_at;
    int64_t ended_at;
    Ending ending;
    uint64_t winners;
    uint64_t minor_winners;

    int64_t deadline;
    int64_t grace;
    int64_t earliest;
    int64_t changed_at; /* the last change of orders or WAIT */
    int revision;       /* counts the deadlines that have been set, for calendars */
    ClockStage stage;
    bool process_asked; /* the master has sent PROCESS, and the computers are still thinking */
    int64_t nag_at;     /* when a repeated notice is next due */
    int nags;           /* how often it has been sent */
    int64_t wake_at;

    int64_t timed_at;  /* when the deadline was set or moved: time lost before then is settled */
    bool stalled;      /* something is due, and waits for mail that has not gone */
    int64_t lost_from; /* the time for which such mail waited, until it is given back; or zeros */
    int64_t lost_to;
} GameRow;

void game_row_free(GameRow *row);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameRow, game_row_free)

GameRow *db_game(Db *db, int64_t id);
void db_game_save(Db *db, GameRow *row);

/* 0 if there is no such game. */
int64_t db_game_id(Db *db, const char *name);

/* Ids of the games in any of some states, oldest first. */
GArray *db_games_in(Db *db, unsigned states);

/* Ids of the games whose wake_at has come, and the first wake_at of all (0 if none). */
GArray *db_games_due(Db *db, int64_t now);
int64_t db_games_next_wake(Db *db);

/* Works on a game that is too damaged to load. */
void db_game_set_wake(Db *db, int64_t id, int64_t wake_at);

/* The id of the board with this text, which is stored if it is new. */
int64_t db_board_keep(Db *db, const char *text);
char *db_board_text(Db *db, int64_t id);
