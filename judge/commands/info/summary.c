/* SUMMARY, and the statements that players add to it. */
#include "judge/post/summary.h"
#include "db/statement.h"
#include "judge/commands/command.h"
#include "judge/game/seats.h"
#include "judge/post/mailing.h"
#include "judge/post/notice.h"

static void summary(Request *request, const Args *args)
{
    const Game *game = request_game(request, args->words[0]);
    if (!game)
        return;
    g_autoptr(GTimeZone) zone = reader_zone(request->judge, game, request->from);
    page_break(request->reply);
    summary_write(game, request_reader(request, game), zone, request->reply);
}

static void end_of_game_statement(Request *request, const Args *args)
{
    Game *game = request->game;
    if (!*args->block) {
        request_refuse(request, "summary/empty-statement", NULL);
        return;
    }
    g_autofree char *author = seat_title(game, request->seat);
    db_statement_put(request->judge->db, &(Statement){.game_id = game->row->id,
                                                      .seat_id = request->seat->id,
                                                      .author = author,
                                                      .text = (char *)args->block});
    request_say(request, "summary/statement-kept", NULL);
    Notice notice = {.name = "summary/statement-notice",
                     .to = ROLE_ANY,
                     .about = request->seat,
                     .verbatim = args->block};
    notice_send(game, &notice, NULL);
}

const Command summary_commands[] = {
    {.syntax = "SUMMARY [game]",
     .aliases = "STATUS",
     .help = "summary/help",
     .traits = COSTLY,
     .run = summary},
    {.syntax = "EOG",
     .help = "summary/help-eog",
     .who = ROLE_PLAYER | ROLE_MASTER,
     .when = GAME_OVER,
     .traits = TAKES_BLOCK | BY_REPLY | COSTLY,
     .run = end_of_game_statement},
    {0},
};
