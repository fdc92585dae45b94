/* Mail that is waiting to be sent. It is queued in the transaction that causes it. */
#pragma once
#include "db/db.h"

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
    int64_t created_at;
    int attempts;
    int64_t next_try_at;
    char *last_error;
} OutboxRow;

void outbox_row_free(OutboxRow *row);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OutboxRow, outbox_row_free)

/* Returns the new row's id. Ids are never used again. */
int64_t db_outbox_add(Db *db, const OutboxRow *row);
OutboxRow *db_outbox_row(Db *db, int64_t id);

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
