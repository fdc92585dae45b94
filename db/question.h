/* Mails that ask for a yes or a no. */
#pragma once
#include "db/db.h"

typedef struct {
    int64_t id;
    char *secret; /* the mail's reply token */
    char *address;
    int64_t game_id;
    bool is_invitation; /* so its reader has no seat yet */
    char *lines;        /* the commands that a yes stands for */
    int64_t expires_at;
} Question;

void question_free(Question *row);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Question, question_free)

/* NULL if it is unknown, answered or too old. */
Question *db_question(Db *db, const char *secret, int64_t now);

/* The latest invitation to an address that is still open, or NULL. */
Question *db_invitation_to(Db *db, const char *address, int64_t now);

/* Also clears out those that have lapsed. */
void db_question_add(Db *db, const Question *row, int64_t now);
void db_question_delete(Db *db, int64_t id);

bool db_wants_invitations(Db *db, const char *address);
void db_set_wants_invitations(Db *db, const char *address, bool wants);

/* Whether any mail to the address has yet to go. */
bool db_mail_waits_for(Db *db, const char *address);
