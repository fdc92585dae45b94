/* DIARY: private notes, published when the game ends. */
#include "judge/post/diary.h"

#include "judge/base/limits.h"
#include "judge/commands/command.h"
#include "judge/game/seats.h"
#include "judge/post/mailing.h"

enum { OPENING_CHARACTERS = 40 };

static GPtrArray *own_entries(const Request *request)
{
    return db_diary(request->judge->db, request->game->row->id, request->seat->id);
}

static void record(Request *request, const Args *args)
{
    g_autoptr(GPtrArray) entries = own_entries(request);
    size_t size = strlen(args->block);
    int number = 1;
    for (guint i = 0; i < entries->len; i++) {
        const DiaryEntry *entry = entries->pdata[i];
        size += strlen(entry->text);
        number = entry->number + 1;
    }
    if (!*args->block || size > LIMIT_DIARY_BYTES || entries->len >= LIMIT_DIARY_ENTRIES) {
        request_refuse(request, *args->block ? "diary/full" : "diary/empty", "size",
                       DIGITS(LIMIT_DIARY_BYTES / 1024), "entries", DIGITS(LIMIT_DIARY_ENTRIES),
                       NULL);
        return;
    }
    Game *game = request->game;
    g_autofree char *writer = seat_title(game, request->seat);
    db_diary_save(request->judge->db, &(DiaryEntry){.game_id = game->row->id,
                                                    .seat_id = request->seat->id,
                                                    .number = number,
                                                    .writer = writer,
                                                    .at = request->judge->now,
                                                    .phase = game->turn->phase,
                                                    .text = (char *)args->block});
    request_say(request, "diary/recorded", "number", DIGITS(number), "reveal",
                FLAG(game->settings.reveal), NULL);
}

static char *opening_of(const char *text)
{
    g_autofree char *line = g_strstrip(g_strndup(text, strcspn(text, "\n")));
    return g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), OPENING_CHARACTERS));
}

static void list(Request *request, const Args *args G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) entries = own_entries(request);
    request_say(request, entries->len > 0 ? "diary/list" : "diary/none", NULL);
    for (guint i = 0; i < entries->len; i++) {
        const DiaryEntry *entry = entries->pdata[i];
        g_autofree char *date = request_date(request, request->game, entry->at);
        g_autofree char *opening = opening_of(entry->text);
        page_add(request->reply, "diary/line", "number", DIGITS(entry->number), "phase",
                 entry->phase, "date", date, "opening", opening, NULL);
    }
}

/* The entry with the number that was typed; or NULL, and the line is refused. */
static const DiaryEntry *entry_named(Request *request, const GPtrArray *entries, const char *typed)
{
    gint64 number = 0;
    g_ascii_string_to_signed(typed, 10, 1, G_MAXINT, &number, NULL);
    for (guint i = 0; i < entries->len; i++)
        if (((const DiaryEntry *)entries->pdata[i])->number == number)
            return entries->pdata[i];
    request_refuse(request, "diary/no-such-entry", NULL);
    return NULL;
}

static void read_entry(Request *request, const Args *args)
{
    g_autoptr(GPtrArray) entries = own_entries(request);
    const DiaryEntry *entry = entry_named(request, entries, args->words[0]);
    g_autoptr(GTimeZone) zone = reader_zone(request->judge, request->game, request->from);
    if (entry)
        diary_show(request->reply, entry, zone);
}

static void delete_entry(Request *request, const Args *args)
{
    g_autoptr(GPtrArray) entries = own_entries(request);
    const DiaryEntry *entry = entry_named(request, entries, args->words[0]);
    if (!entry)
        return;
    db_diary_delete(request->judge->db, entry->id);
    request_say(request, "diary/deleted", "number", DIGITS(entry->number), NULL);
}

const Command diary_commands[] = {
    {.syntax = "DIARY [RECORD]",
     .help = "diary/help",
     .who = ROLE_ANY,
     .when = UNFINISHED,
     .traits = TAKES_BLOCK,
     .run = record},
    {.syntax = "DIARY LIST",
     .help = "diary/help-list",
     .who = ROLE_ANY,
     .traits = BY_REPLY | COSTLY,
     .run = list},
    {.syntax = "DIARY READ number",
     .help = "diary/help-read",
     .who = ROLE_ANY,
     .traits = BY_REPLY | COSTLY,
     .run = read_entry},
    {.syntax = "DIARY DELETE number",
     .help = "diary/help-delete",
     .who = ROLE_ANY,
     .when = UNFINISHED,
     .run = delete_entry},
    {0},
};
