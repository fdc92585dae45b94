/* Mail that is waiting to be sent. It is queued in the transaction that causes it. */
#pragma once
#include "db/db.h"

/* How much a mail matters: the higher goes first, and may use more of a daily quota. The numbers
 * are stored. */
typedef enum {
    MAIL_BULK = -3,     /* the zine */
    MAIL_NEWS = -2,     /* nobody must act on it: one mail a day for each reader and game */
    MAIL_OBSERVER = -1, /* to someone who only watches */
    MAIL_NOTICE = 0,
    MAIL_PRESS = 1,
    MAIL_PROMPT = 2, /* a confirmation, a code or an invitation: someone is waiting for it */
    MAIL_TURN = 3,   /* results, deadlines and warnings of lateness */
} MailKind;

/* Only recipient, subject, message_id and text are never NULL. */
typedef struct {
    int64_t id;
    char *recipient;
    char *subject;
    char *message_id;
    char *in_reply_to;
    char *thread; /* the References header */
    char *reply_to;
    char *list_id;
    char *list_unsubscribe;
    bool is_answer;
    char *text;
    char *html;
    char *calendar;
    int64_t picture_id; /* or 0 */
    MailKind kind;
    int64_t holds_game; /* the game whose clock stands until this mail has gone, or 0 */
    bool may_bundle;    /* its text may go in one mail with the reader's others from that game */
    int64_t created_at;
    int attempts; /* the times that it failed to go, whether or not it was tried itself */
    int refusals; /* the times that the server answered this very mail with a refusal */
    int64_t next_try_at;
    char *last_error;
} OutboxRow;

void outbox_row_free(OutboxRow *row);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OutboxRow, outbox_row_free)

/* Returns the new row's id. Ids are never used again. */
int64_t db_outbox_add(Db *db, const OutboxRow *row);
OutboxRow *db_outbox_row(Db *db, int64_t id);
void db_outbox_save(Db *db, OutboxRow *row);

/* The oldest mails that may go in one bundle with `row`, itself included, and that no sender has
 * leased. News is bundled only with news. */
GPtrArray *db_outbox_bundle(Db *db, const OutboxRow *row, int64_t now, int most);

/* Deletes the news of one game that is waiting for one reader. */
void db_outbox_drop_news(Db *db, const char *recipient, const char *list_id);

/* A text file that goes with a mail, and is deleted with it. */
typedef struct {
    int64_t id;
    int64_t outbox_id;
    char *name;
    char *type;
    char *text;
} AttachmentRow;

void attachment_row_free(AttachmentRow *row);

void db_attachment_add(Db *db, const AttachmentRow *row);
GPtrArray *db_attachments(Db *db, int64_t outbox_id);
