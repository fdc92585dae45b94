#include "judge/post/bundle.h"

#include "db/game.h"
#include "db/queue.h"
#include "db/turn.h"
#include "judge/base/date.h"
#include "judge/mail/token.h"
#include "judge/post/mailing.h"

/* Gmail hides what is past about 100 KB. */
enum { MOST_MAILS = 200, MOST_BYTES = 80 * 1024 };

/* Drops from the end what would not fit, but never `row` itself. */
static void cut_to_size(GPtrArray *parts, const OutboxRow *row)
{
    size_t bytes = 0;
    guint count = 0;
    bool has_row = false;
    for (; count < parts->len; count++) {
        const OutboxRow *part = parts->pdata[count];
        bytes += strlen(part->text);
        if (bytes > MOST_BYTES)
            break;
        has_row |= part->id == row->id;
    }
    g_ptr_array_set_size(parts, has_row ? (int)count : 0);
}

/* The foot of press says how to reply, which is untrue here. Any other line of "-- " would make a
 * signature of all that follows. */
static GString *text_of_part(const OutboxRow *part)
{
    GString *text = g_string_new(part->text + strspn(part->text, "\n"));
    const char *foot = part->kind == MAIL_PRESS ? g_strrstr(text->str, "\n-- \n") : NULL;
    if (foot)
        g_string_truncate(text, (gsize)(foot - text->str));
    g_string_replace(text, "\n-- \n", "\n- -\n", 0);
    return text;
}

static Page *write_out(Judge *judge, const char *game, const GPtrArray *parts, const char *reader)
{
    g_autoptr(GTimeZone) zone = reader_zone(judge, NULL, reader);
    Page *page = page_new(judge->templates);
    page_add_wrapped(page, "bundle/opening", "game", game, "count", DIGITS(parts->len), NULL);
    for (guint i = 0; i < parts->len; i++) {
        const OutboxRow *part = parts->pdata[i];
        g_autofree char *date = date_format(part->created_at, zone);
        page_break(page);
        page_add(page, "bundle/part", "subject", part->subject, "date", date, NULL);
        page_break(page);
        g_autoptr(GString) text = text_of_part(part);
        page_add_text(page, text->str);
    }
    return page;
}

static void replace(char **field, char *value)
{
    g_free(*field);
    *field = value;
}

/* A bundle has no reply token: a reply could not say which of its parts it answers. */
static void become_bundle(Judge *judge, OutboxRow *row, const GPtrArray *parts)
{
    const Config *config = judge->config;
    g_autofree char *game = g_strndup(row->list_id, strcspn(row->list_id, "."));
    g_autoptr(TurnRow) turn = db_turn_last(judge->db, db_game_id(judge->db, game));
    g_autoptr(Page) page = write_out(judge, game, parts, row->recipient);
    replace(&row->text, g_strdup(page->text->str));
    replace(&row->subject,
            phrase(judge->templates, "bundle/subject", "code", config->code, "game", game, "phase",
                   turn ? turn->phase : "", "count", DIGITS(parts->len), NULL));
    replace(&row->message_id, token_message_id(config->address, NULL));
    replace(&row->thread, token_thread_id(config->address, game));
    replace(&row->in_reply_to, g_strdup(row->thread));
    replace(&row->reply_to, NULL);
}

void bundle_up(Judge *judge, OutboxRow *row, Time now)
{
    g_autoptr(GPtrArray) parts = db_outbox_bundle(judge->db, row, now, MOST_MAILS);
    cut_to_size(parts, row);
    if (parts->len > 1)
        become_bundle(judge, row, parts);
    for (guint i = 0; i < parts->len; i++) {
        const OutboxRow *part = parts->pdata[i];
        if (part->id != row->id)
            db_queue_remove(judge->db, part->id, now);
    }
    row->may_bundle = false;
    db_outbox_save(judge->db, row);
}
