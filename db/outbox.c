#include "db/outbox.h"

#include "db/sql.h"

static const SqlColumn outbox_columns[] = {
    COLUMN(OutboxRow, recipient),  COLUMN(OutboxRow, subject),
    COLUMN(OutboxRow, message_id), COLUMN(OutboxRow, in_reply_to),
    COLUMN(OutboxRow, thread),     COLUMN(OutboxRow, reply_to),
    COLUMN(OutboxRow, list_id),    COLUMN(OutboxRow, list_unsubscribe),
    COLUMN(OutboxRow, is_answer),  COLUMN(OutboxRow, text),
    COLUMN(OutboxRow, html),       COLUMN(OutboxRow, calendar),
    COLUMN(OutboxRow, picture_id), COLUMN(OutboxRow, created_at),
    COLUMN(OutboxRow, attempts),   COLUMN(OutboxRow, next_try_at),
    COLUMN(OutboxRow, last_error), COLUMN(OutboxRow, kind),
    COLUMN(OutboxRow, holds_game), COLUMN(OutboxRow, may_bundle),
    COLUMN(OutboxRow, refusals),   {0},
};
static const SqlTable outbox = {"outbox", sizeof(OutboxRow), (GDestroyNotify)outbox_row_free,
                                outbox_columns};

void outbox_row_free(OutboxRow *row)
{
    sql_free_row(&outbox, row);
}

int64_t db_outbox_add(Db *db, const OutboxRow *row)
{
    return sql_insert(db, &outbox, row);
}

OutboxRow *db_outbox_row(Db *db, int64_t id)
{
    return sql_select_one(db, &outbox, "WHERE id = ?1", WITH(INT(id)));
}

void db_outbox_save(Db *db, OutboxRow *row)
{
    sql_save(db, &outbox, row);
}

GPtrArray *db_outbox_bundle(Db *db, const OutboxRow *row, int64_t now, int most)
{
    return sql_select(db, &outbox,
                      "WHERE recipient = ?1 AND list_id = ?2 AND may_bundle"
                      " AND (kind = ?3) = ?4 AND (next_try_at <= ?5 OR last_error NOT NULL)"
                      " AND id NOT IN (SELECT outbox_id FROM attachment) ORDER BY id LIMIT ?6",
                      WITH(TEXT(row->recipient), TEXT(row->list_id), INT(MAIL_NEWS),
                           INT(row->kind == MAIL_NEWS), INT(now), INT(most)));
}

void db_outbox_drop_news(Db *db, const char *recipient, const char *list_id)
{
    sql_run(db,
            "DELETE FROM outbox WHERE recipient = ?1 AND list_id = ?2 AND may_bundle AND kind = ?3",
            WITH(TEXT(recipient), TEXT(list_id), INT(MAIL_NEWS)));
}

static const SqlColumn attachment_columns[] = {
    COLUMN(AttachmentRow, outbox_id),
    COLUMN(AttachmentRow, name),
    COLUMN(AttachmentRow, type),
    COLUMN(AttachmentRow, text),
    {0},
};
static const SqlTable attachments = {"attachment", sizeof(AttachmentRow),
                                     (GDestroyNotify)attachment_row_free, attachment_columns};

void attachment_row_free(AttachmentRow *row)
{
    sql_free_row(&attachments, row);
}

void db_attachment_add(Db *db, const AttachmentRow *row)
{
    sql_insert(db, &attachments, row);
}

GPtrArray *db_attachments(Db *db, int64_t outbox_id)
{
    return sql_select(db, &attachments, "WHERE outbox_id = ?1 ORDER BY id", WITH(INT(outbox_id)));
}
