/* The zine: its readers, their letters, and its issues. The enums' numbers are stored: only add. */
#pragma once
#include "db/digest.h"

typedef struct {
    int64_t id; /* 0 until saved */
    char *address;
    bool active;
    char *code; /* NULL once it has come back from the address */
    int issues; /* sent so far */
} Subscriber;

void subscriber_free(Subscriber *row);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Subscriber, subscriber_free)

/* NULL for an address that has never subscribed. */
Subscriber *db_subscriber(Db *db, const char *address);
GPtrArray *db_subscribers(Db *db); /* the active ones */
void db_subscriber_save(Db *db, Subscriber *row);

/* When the interval to the next issue began; 0 while there is nobody to send it to. */
int64_t db_zine_clock(Db *db);
void db_zine_clock_set(Db *db, int64_t at);

typedef enum { LETTER_UNSIGNED, LETTER_WAITING, LETTER_APPROVED } LetterStage;

typedef struct {
    int64_t id;
    int64_t at;
    char *address; /* NULL for the keeper's column */
    LetterStage stage;
    char *code; /* takes it to its next stage; or NULL */
    char *text;
} ZineLetter;

void zine_letter_free(ZineLetter *row);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ZineLetter, zine_letter_free)

/* Oldest first. */
GPtrArray *db_zine_letters(Db *db, LetterStage stage);
ZineLetter *db_zine_letter(Db *db, int64_t id);
ZineLetter *db_zine_letter_with_code(Db *db, const char *code);
void db_zine_letter_save(Db *db, ZineLetter *row);
void db_zine_letter_delete(Db *db, int64_t id);
void db_zine_letters_sweep(Db *db, LetterStage stage, int64_t before);

typedef struct {
    int64_t id; /* its number */
    int64_t at;
    int64_t history_id; /* with `at`, its Bookmark */
    int64_t statement_id;
    char *headline;
    char *text;
    char *html; /* the body alone */
} Issue;

void issue_free(Issue *row);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Issue, issue_free)

/* Number 0 is the latest. NULL if there is none. */
Issue *db_issue(Db *db, int64_t number);
void db_issue_add(Db *db, Issue *row);

/* Newest first, with no text or html. */
GPtrArray *db_issue_headlines(Db *db);

/* What an issue's maps show, in their order. */
typedef struct {
    int64_t id;
    int64_t issue_id;
    int64_t board_id;
    char *record;
} IssueMap;

void issue_map_free(IssueMap *row);
GPtrArray *db_issue_maps(Db *db, int64_t number);
void db_issue_map_add(Db *db, int64_t number, int64_t picture_id);
