#include "judge/club/progress.h"

#include "judge/club/rounds.h"
#include "judge/club/standings.h"
#include "judge/game/dedication.h"
#include "judge/post/mailing.h"
#include "judge/post/notice.h"
#include "judge/post/outcome.h"

/* The boards whose results are news, and those who played on them. */
typedef struct {
    Page *text;
    GPtrArray *players; /* Competitor */
} News;

static void add_news(const Tournament *tournament, const BoardRow *row, News *news)
{
    const Game *board = tournament_board(tournament, row);
    if (!board || board->row->ended_at == row->told_end)
        return;
    db_board_set_told(board->judge->db, row->id, board->row->ended_at);
    g_autofree char *outcome = outcome_words(board);
    page_add_wrapped(news->text, "standings/news", "board", board->row->name, "outcome", outcome,
                     "reopened", FLAG(!board->row->ended_at), NULL);
    for_each_seat (seat, board)
        if (seat->role == ROLE_PLAYER && seat->address)
            g_ptr_array_add(news->players, tournament_competitor(tournament, seat->address));
}

static void mail_standings(const Tournament *tournament, const News *news, const Seat *reader)
{
    Game *game = tournament->game;
    bool final = tournament_is_decided(tournament);
    g_autoptr(Page) page = page_new(game->judge->templates);
    page_add_text(page, news->text->text->str);
    if (reader->role == ROLE_MASTER && !final && !tournament->boards_in_play &&
        game->settings.manual_start && game->row->state == GAME_FORMING)
        page_add_wrapped(page, "standings/next-by-hand", "game", game->row->name, NULL);
    page_break(page);
    standings_write(tournament, &(StandingsView){reader, reader->address, .addresses = true}, page);
    g_autofree char *what =
        phrase(page->templates, "standings/subject", "final", FLAG(final), NULL);
    letter_send(game, reader, &(Letter){.what = what, .text = page->text->str});
}

/* An entrant hears of his own board and of the round's end: with 49 boards, more would flood. */
static void tell_readers(const Tournament *tournament, const News *news)
{
    for_each_seat (seat, tournament->game) {
        if (!letter_is_due(tournament->game, seat, ROLE_ANY))
            continue;
        if (seat->role != ROLE_PLAYER || !tournament->boards_in_play ||
            game_seat_at(tournament->game, seat->address, ROLE_MASTER) ||
            g_ptr_array_find(news->players, tournament_competitor(tournament, seat->address), NULL))
            mail_standings(tournament, news, seat);
    }
}

/* A gunboat board that ended before its round did is only now naming its players. */
static void publish_conduct(const Tournament *tournament)
{
    for (guint i = 0; !tournament->boards_in_play && i < tournament->boards->len; i++) {
        const Game *board = tournament_board(tournament, tournament->boards->pdata[i]);
        if (board && board->settings.gunboat)
            dedication_publish(board);
    }
}

static void start_next_round(Game *game)
{
    g_autoptr(Page) page = page_new(game->judge->templates);
    bool begun = round_start(game, page);
    notice_send(
        game,
        &(Notice){.name = "tournament/by-itself", .to = ROLE_MASTER, .verbatim = page->text->str},
        "begun", FLAG(begun), NULL);
}

void tournament_follow_results(Game *game)
{
    g_autoptr(Tournament) tournament = tournament_read(game);
    g_autoptr(Page) text = page_new(game->judge->templates);
    g_autoptr(GPtrArray) players = g_ptr_array_new();
    News news = {text, players};
    for (guint i = 0; i < tournament->boards->len; i++)
        add_news(tournament, tournament->boards->pdata[i], &news);
    GameRow *row = game->row;
    if (!text->text->len && (row->state == GAME_OVER || !tournament_is_decided(tournament)))
        return;

    if (row->ending != ENDING_TERMINATED) {
        row->state = tournament_is_decided(tournament) ? GAME_OVER : GAME_FORMING;
        row->ended_at = row->state == GAME_OVER ? game->judge->now : 0;
    }
    publish_conduct(tournament);
    tell_readers(tournament, &news);
    if (row->state == GAME_FORMING && !game->settings.manual_start && !tournament->boards_in_play)
        start_next_round(game);
}
