#include "judge/post/bounces.h"

#include "db/tally.h"
#include "db/token.h"
#include "judge/post/notice.h"

static void tell_masters(Game *game, const Seat *seat, const char *name, const char *status)
{
    Notice notice = {
        .name = name, .about = seat, .to = ROLE_MASTER, .lapse = true, .kind = MAIL_PROMPT};
    notice_send(game, &notice, "status", status, NULL);
}

static void mark_in_game(Game *game, const char *address, const char *status)
{
    const Seat *first = NULL;
    for_each_seat (seat, game) {
        if (seat->bounced || g_strcmp0(seat->address, address) != 0)
            continue;
        seat->bounced = true;
        first = first ? first : seat;
    }
    if (first)
        tell_masters(game, first, "bounce/notice", status);
}

void bounce_mark(Judge *judge, const char *address, const char *status)
{
    g_message("mail to %s has bounced (%s)", address, status);
    g_autoptr(GArray) games = db_games_of(judge->db, address, ROLE_ANY);
    for (guint i = 0; i < games->len; i++) {
        Game *game = game_try(judge, g_array_index(games, int64_t, i), NULL);
        if (game)
            mark_in_game(game, address, status);
    }
}

void bounce_tell_of_stall(Judge *judge, int64_t game_id, Time since)
{
    g_autofree char *key =
        g_strdup_printf("stall %" G_GINT64_FORMAT " %" G_GINT64_FORMAT, game_id, since);
    Game *game = game_try(judge, game_id, NULL);
    if (game && db_tally_add(judge->db, key, judge->now, 30 * DAY) == 1)
        tell_masters(game, NULL, "bounce/stall", "");
}

void bounce_tell_of_refusals(Judge *judge, int64_t game_id, const char *address)
{
    Game *game = game_try(judge, game_id, NULL);
    const Seat *seat = game ? game_seat_at(game, address, ROLE_PLAYER) : NULL;
    if (seat)
        tell_masters(game, seat, "bounce/refusals", "");
}

static bool was_mailed_to(Judge *judge, const char *secret, const char *address)
{
    g_autoptr(ReplyToken) token = secret ? db_token(judge->db, secret, judge->now) : NULL;
    const Game *game =
        token ? game_try(judge, db_seat_game(judge->db, token->seat_id), NULL) : NULL;
    const Seat *seat = game ? game_seat_with_id(game, token->seat_id) : NULL;
    return seat && g_strcmp0(seat->address, address) == 0;
}

void bounce_take(Judge *judge, const Inbound *mail)
{
    const Bounce *bounce = &mail->bounce;
    if (bounce->recipient &&
        was_mailed_to(judge, bounce->token ? bounce->token : mail->token, bounce->recipient))
        bounce_mark(judge, bounce->recipient, bounce->status);
}
