/* Sign-in links and sessions of the site. The enum's numbers are stored: only add. */
#pragma once
#include "db/db.h"

typedef enum { PASS_LINK, PASS_SESSION } PassKind;

typedef struct {
    int64_t id;
    char *digest; /* of its secret */
    PassKind kind;
    char *address;
    char *destination; /* the path that a link leads to, or NULL */
    int64_t issued_at;
    int64_t expires_at;
} Pass;

void pass_free(Pass *row);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pass, pass_free)

/* NULL if it is unknown, used or too old. */
Pass *db_pass(Db *db, PassKind kind, const char *digest, int64_t now);
void db_pass_add(Db *db, const Pass *row);
void db_pass_delete(Db *db, int64_t id);

/* Ends all of an address's sessions and links. */
void db_passes_revoke(Db *db, const char *address);

/* Deletes those that had expired by a time. */
void db_passes_sweep(Db *db, int64_t expired_by);

/* How many links an address has been given since a time, and has not used. */
int64_t db_links_unused(Db *db, const char *address, int64_t since);
