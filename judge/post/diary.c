#include "judge/post/diary.h"

#include "db/history.h"
#include "judge/base/date.h"
#include "judge/post/mailing.h"

void diary_show(Page *page, const DiaryEntry *entry, GTimeZone *zone)
{
    g_autofree char *date = date_format(entry->at, zone);
    page_break(page);
    page_add(page, "diary/entry", "writer", entry->writer, "number", DIGITS(entry->number), "phase",
             entry->phase, "date", date, NULL);
    page_break(page);
    page_add_text(page, entry->text);
}

void diaries_publish(Game *game)
{
    Judge *judge = game->judge;
    g_autoptr(GPtrArray) entries = db_diaries_unpublished(judge->db, game->row->id);
    if (!game->settings.reveal || entries->len == 0)
        return;
    g_autoptr(GTimeZone) zone = game_zone(game);
    g_autoptr(Page) page = page_new(judge->templates);
    page_add(page, "diary/published", "game", game->row->name, NULL);
    for (guint i = 0; i < entries->len; i++) {
        DiaryEntry *entry = entries->pdata[i];
        diary_show(page, entry, zone);
        entry->published = true;
        db_diary_save(judge->db, entry);
    }
    char *subject = page->text->str;
    char *text = letter_split(subject);
    for_each_seat (seat, game)
        if (letter_is_due(game, seat, ROLE_ANY))
            letter_send(game, seat, &(Letter){.what = subject, .text = text});
    db_history_add(judge->db, &(HistoryEntry){.game_id = game->row->id,
                                              .at = judge->now,
                                              .kind = HISTORY_BROADCAST,
                                              .phase = game->turn->phase,
                                              .subject = subject,
                                              .text = text});
}
