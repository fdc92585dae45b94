/* ARCHIVE: a game's record and public mail, as files. */
#include "judge/post/archive.h"
#include "judge/base/limits.h"
#include "judge/commands/command.h"
#include "judge/game/export.h"
#include "judge/game/secrecy.h"
#include "judge/post/mailing.h"

static size_t room_left(const Request *request)
{
    size_t used = request->reply->text->len;
    for (guint i = 0; i < request->attachments->len; i++)
        used += strlen(((const AttachmentRow *)request->attachments->pdata[i])->text);
    return used < LIMIT_REPLY_BYTES ? LIMIT_REPLY_BYTES - used : 0;
}

static void archive(Request *request, const Args *args)
{
    const Game *game = request_game(request, args->count ? args->words[0] : NULL);
    if (!game)
        return;
    g_autofree char *record_name = g_strconcat(game->row->name, ".txt", NULL);
    g_autofree char *mbox_name = g_strconcat(game->row->name, ".mbox", NULL);

    if (game->board) {
        g_autofree char *record =
            export_record(game, viewpoint_of(game, request_reader(request, game)));
        request_attach(request, record_name, "text/plain", record);
    }
    bool whole;
    g_autofree char *mbox =
        archive_mbox(game, request_reader(request, game), room_left(request), &whole);
    if (*mbox)
        request_attach(request, mbox_name, "application/mbox", mbox);
    request_say(request, "archive/attached", "name", game->row->name, "record",
                game->board ? record_name : "", "mbox", *mbox ? mbox_name : "", "cut", FLAG(!whole),
                NULL);
}

const Command archive_commands[] = {
    {.syntax = "ARCHIVE [game]",
     .help = "archive/help",
     .traits = COSTLY | BY_REPLY,
     .run = archive},
    {0},
};
