#include "judge/serve/compose.h"

#include "db/figure.h"
#include "judge/mail/outbound.h"
#include "judge/post/pictures.h"

static void attachment_clear(gpointer attachment)
{
    g_bytes_unref(((Attachment *)attachment)->content);
}

static GArray *attachments_of(const GPtrArray *rows)
{
    GArray *files = g_array_new(FALSE, FALSE, sizeof(Attachment));
    g_array_set_clear_func(files, attachment_clear);
    for (guint i = 0; i < rows->len; i++) {
        const AttachmentRow *row = rows->pdata[i];
        Attachment file = {row->name, row->type, g_bytes_new_static(row->text, strlen(row->text))};
        g_array_append_val(files, file);
    }
    return files;
}

static GPtrArray *figures_of(Judge *judge, const OutboxRow *row)
{
    g_autoptr(GArray) ids = db_figures(judge->db, row->id);
    GPtrArray *figures = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (guint i = 0; i < ids->len; i++)
        g_ptr_array_add(figures, pictures_png(judge, g_array_index(ids, int64_t, i)));
    return figures;
}

GBytes *compose_row(Judge *judge, const OutboxRow *row)
{
    g_autoptr(GBytes) picture = row->picture_id ? pictures_png(judge, row->picture_id) : NULL;
    g_autoptr(GPtrArray) figures = figures_of(judge, row);
    g_autoptr(GPtrArray) rows = db_attachments(judge->db, row->id);
    if (db_failed(judge->db))
        return NULL;
    g_autoptr(GArray) files = attachments_of(rows);
    return outbound_compose(&(Outbound){
        .from = judge->config->address,
        .from_name = judge->config->code,
        .to = row->recipient,
        .reply_to = row->reply_to,
        .subject = row->subject,
        .date = row->created_at,
        .message_id = row->message_id,
        .in_reply_to = row->in_reply_to,
        .references = row->thread,
        .list_id = row->list_id,
        .list_unsubscribe = row->list_unsubscribe,
        .is_answer = row->is_answer,
        .text = row->text,
        .html = row->html,
        .picture = picture,
        .figures = figures,
        .calendar = row->calendar,
        .attachments = (const Attachment *)files->data,
        .attachment_count = files->len,
    });
}
