#include "judge/post/archive.h"

#include "db/history.h"
#include "judge/base/date.h"
#include "judge/game/views.h"
#include "judge/mail/address.h"
#include "judge/mail/outbound.h"
#include "judge/post/mailing.h"
#include "judge/report/site/site.h"

#include <string.h>

static GBytes *entry_as_mail(const Game *game, const HistoryEntry *entry)
{
    const char *judge = game->judge->config->address;
    g_autofree char *subject = letter_subject(game, entry->phase, entry->subject);
    g_autofree char *id = g_strdup_printf("<history.%s.%" G_GINT64_FORMAT "@%s>", game->row->name,
                                          entry->id, address_domain(judge));
    return outbound_compose(&(Outbound){.from = judge,
                                        .to = judge,
                                        .subject = subject,
                                        .date = entry->at,
                                        .message_id = id,
                                        .text = entry->text});
}

static void add_mail(GString *mbox, const Game *game, const HistoryEntry *entry)
{
    g_autofree char *date = date_format_history(entry->at, NULL);
    g_string_append_printf(mbox, "From %s %s\n", game->judge->config->address,
                           g_strchomp(g_strdelimit(date, "(", '\0')));
    g_autoptr(GBytes) mail = entry_as_mail(game, entry);
    g_autofree char *text = g_strndup(g_bytes_get_data(mail, NULL), g_bytes_get_size(mail));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    for (char **line = lines; *line; line++) {
        bool like_a_start = g_str_has_prefix(*line + strspn(*line, ">"), "From ");
        g_string_append_printf(mbox, "%s%s\n", like_a_start ? ">" : "", *line);
    }
    g_string_append_c(mbox, '\n');
}

char *archive_mbox(const Game *game, const Seat *reader, size_t most_bytes, bool *whole)
{
    GString *mbox = g_string_new(NULL);
    g_autoptr(GPtrArray) entries = view_history(game, reader);
    *whole = true;
    for (guint i = 0; i < entries->len && *whole; i++) {
        size_t before = mbox->len;
        add_mail(mbox, game, entries->pdata[i]);
        *whole = mbox->len <= most_bytes;
        if (!*whole)
            g_string_truncate(mbox, before);
    }
    return g_string_free(mbox, FALSE);
}

static void post_clear(void *data)
{
    SitePost *post = data;
    g_free(post->date);
    g_free(post->text);
}

GArray *archive_posts_for(const Game *game, const Seat *reader)
{
    static const SitePostKind kinds[] = {[HISTORY_NOTICE] = POST_NOTICE,
                                         [HISTORY_BROADCAST] = POST_PRESS,
                                         [HISTORY_RESULTS] = POST_RESULTS,
                                         [HISTORY_START] = POST_NOTICE};
    GArray *posts = g_array_new(FALSE, FALSE, sizeof(SitePost));
    g_array_set_clear_func(posts, post_clear);
    g_autoptr(GTimeZone) zone = game_zone(game);
    g_autoptr(GPtrArray) entries = view_history(game, reader);
    for (guint i = 0; i < entries->len; i++) {
        HistoryEntry *entry = entries->pdata[i];
        SitePost post = {.kind = kinds[entry->kind],
                         .date = date_format(entry->at, zone),
                         .text = g_steal_pointer(&entry->text)};
        dip_phase_parse(entry->phase, &post.phase);
        g_array_append_val(posts, post);
    }
    return posts;
}

GArray *archive_posts(const Game *game)
{
    return archive_posts_for(game, NULL);
}
