#include "judge/play/roll_call.h"

#include "db/question.h"
#include "judge/post/notice.h"
#include "judge/post/questions.h"

enum { LONG_SILENCE = 7 * DAY, TIME_TO_ANSWER = 3 * DAY };

/* The master is not asked: the game would be nobody's without him. */
static bool has_been_silent(const Game *game, const Seat *seat, Time span)
{
    return seat->role == ROLE_PLAYER && seat->address && !seat->called_at &&
           !game_seat_at(game, seat->address, ROLE_MASTER) &&
           MAX(seat->seen_at, game->row->created_at) < game->judge->now - span;
}

bool roll_call_holds(Game *game)
{
    bool is_stale = false;
    for_each_seat (seat, game)
        is_stale |= has_been_silent(game, seat, LONG_SILENCE);
    for_each_seat (seat, game)
        if (is_stale && has_been_silent(game, seat, DAY)) {
            seat->called_at = game->judge->now;
            question_roll_call(game, seat, seat->called_at + TIME_TO_ANSWER);
        }
    return roll_call_due(game) != 0;
}

Time roll_call_due(const Game *game)
{
    Time first = 0;
    for_each_seat (seat, game)
        if (seat->called_at && (!first || seat->called_at < first))
            first = seat->called_at;
    return first ? first + TIME_TO_ANSWER : 0;
}

static void free_seat(Game *game, Seat *seat)
{
    notice_send(
        game,
        &(Notice){
            .name = "friends/no-answer", .about = seat, .also_to_him = true, .to = ROLE_MASTER},
        NULL);
    db_seat_delete(game->judge->db, seat->id);
    g_ptr_array_remove(game->seats, seat);
}

void roll_call_end(Game *game)
{
    Time now = game->judge->now;
    for (guint i = game->seats->len; i-- > 0;) {
        Seat *seat = game->seats->pdata[i];
        if (!seat->called_at || seat->called_at + TIME_TO_ANSWER > now)
            continue;
        if (db_mail_waits_for(game->judge->db, seat->address)) /* he may not have been asked yet */
            seat->called_at = now;
        else
            free_seat(game, seat);
    }
}
