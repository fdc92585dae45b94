#include "judge/play/ending.h"

#include "db/upkeep.h"
#include "judge/base/limits.h"
#include "judge/game/computer_seat.h"
#include "judge/game/deadlines.h"
#include "judge/game/dedication.h"
#include "judge/game/votes.h"
#include "judge/play/press.h"
#include "judge/post/diary.h"
#include "judge/post/notice.h"
#include "judge/post/summary.h"

static const char *const notices[] = {
    [ENDING_VICTORY] = "ending/victory",       [ENDING_DRAW] = "ending/draw",
    [ENDING_CONCESSION] = "ending/concession", [ENDING_TERMINATED] = "ending/terminated",
    [ENDING_AWARD] = "ending/award",
};

/* What a small game had kept hidden, if it ends early. */
static char *disclosure(Game *game)
{
    g_autoptr(Page) page = page_new(game->judge->templates);
    if (game->rules->abandon && !game->turn->over && game_has_started(game)) {
        g_autofree char *memory = computer_memory_of_opponent(game);
        game->rules->abandon(game->turn, memory ? &memory : NULL, page);
        computer_remember_opponent(game, memory);
    }
    return g_strdup(page->text->str);
}

static bool unmasks_players(const Game *game)
{
    return game_has_started(game) && game->settings.gunboat && game->settings.reveal;
}

static void close_game(Game *game, Ending ending, SideSet winners)
{
    GameRow *row = game->row;
    row->state = GAME_OVER;
    row->ended_at = game->judge->now;
    row->ending = ending;
    row->winners = winners;
    dedication_publish(game);
}

void game_end(Game *game, Ending ending, SideSet winners)
{
    close_game(game, ending, winners);
    if (game->rules->runs_at_once && ending == ENDING_VICTORY)
        return; /* the last results said it all */

    g_autofree char *disclosed = disclosure(game);
    notice_send(
        game,
        &(Notice){.name = notices[ending], .to = ROLE_ANY, .sides = winners, .kind = MAIL_TURN},
        "disclosed", disclosed, NULL);
    if (game->board && (game->turn->number > 1 || unmasks_players(game)))
        summary_send(game);
    press_release(game);
    diaries_publish(game);
}

void game_expire(Game *game)
{
    Judge *judge = game->judge;
    if (db_outage_began(judge->db, game->row->changed_at + LIMIT_IDLE_DAYS * DAY)) {
        game->row->changed_at = judge->now; /* his move may be waiting, or the clock be wrong */
        return;
    }
    close_game(game, ENDING_TERMINATED, 0);
    g_autofree char *disclosed = disclosure(game);
    notice_send(game, &(Notice){.name = "ending/idle", .to = ROLE_ANY, .kind = MAIL_NEWS}, "days",
                DIGITS(LIMIT_IDLE_DAYS), "disclosed", disclosed, NULL);
}

void game_count_votes(Game *game)
{
    Ballot ballot = {.dias = game->settings.dias, .concessions = game->settings.concessions};
    for_each_seat (seat, game) {
        if (seat->side == NO_SIDE)
            continue;
        ballot.votes[seat->side] = (Vote){.draw = seat->draw, .concede = seat->concede};
        if (seat->presence == PRESENCE_DISORDER)
            ballot.in_disorder |= SIDE_BIT(seat->side);
    }
    Agreement agreement = votes_count(game->turn, &ballot);
    if (agreement.kind != AGREED_NOTHING)
        game_end(game, agreement.kind == AGREED_DRAW ? ENDING_DRAW : ENDING_CONCESSION,
                 agreement.sides);
}

void game_reopen(Game *game)
{
    game->row->ended_at = 0;
    game->row->ending = ENDING_NONE;
    game->row->winners = 0;
    for_each_seat (seat, game) {
        seat->draw = seat->concede = 0;
        if (!seat->address && !seat->computer && seat->presence == PRESENCE_PRESENT)
            seat->presence = PRESENCE_ABANDONED; /* its player left after the end */
    }
    deadlines_pause(game);
}
