#include "judge/club/standings.h"

#include "judge/club/columns.h"
#include "judge/game/names.h"
#include "judge/game/scores.h"
#include "judge/post/outcome.h"

static void set_competitor(const Tournament *tournament, const Competitor *one, Facts *row)
{
    g_autofree char *name = name_of_person(tournament->game->judge->db, one->address);
    facts_set(row, "rank", DIGITS(one->rank), "name", name, "score", SCORE_TEXT(one->score),
              "games", DIGITS(one->outings->len), "byes", one->byes ? DIGITS(one->byes) : "", NULL);
}

static void set_outing(const Outing *outing, Facts *item)
{
    facts_set(item, "board", outing->board->row->name, "power",
              outing->board->turn->sides[outing->side].name, "centers", DIGITS(outing->centers),
              "points", SCORE_TEXT(outing->score), NULL);
}

static void add_row(const Tournament *tournament, const StandingsView *view, const Competitor *one,
                    Facts *row)
{
    set_competitor(tournament, one, row);
    g_autofree char *name = name_of_person(tournament->game->judge->db, one->address);
    g_autofree char *columns =
        columns_of(DIGITS(one->rank), name, one->score, DIGITS(one->outings->len));
    facts_set(row, "columns", columns, "address", view->addresses ? one->address : "", NULL);
    facts_list(row, "outings");
    for (guint i = 0; i < one->outings->len; i++)
        set_outing(&g_array_index(one->outings, Outing, i), facts_add_item(row, "outings"));
}

/* Many may tie, so a short view has room for only some. */
static void add_awards(const Tournament *tournament, int side, guint room, Facts *facts)
{
    for (guint i = 0; i < tournament->competitors->len; i++) {
        const Competitor *one = tournament->competitors->pdata[i];
        for (guint j = 0; room && j < one->outings->len; j++) {
            const Outing *outing = &g_array_index(one->outings, Outing, j);
            if (outing->side != side || !outing_is_best(tournament, outing))
                continue;
            room--;
            Facts *award = facts_add_item(facts, "awards");
            set_competitor(tournament, one, award);
            set_outing(outing, award);
            facts_set(facts, "has_awards", FLAG(true), NULL);
        }
    }
}

static void add_players(const Tournament *tournament, const StandingsView *view, Facts *facts)
{
    guint count = tournament->competitors->len;
    guint shown = view->most ? MIN(view->most, count) : count;
    for (guint i = 0; i < shown; i++)
        add_row(tournament, view, tournament->competitors->pdata[i],
                facts_add_item(facts, "players"));
    facts_set(facts, "has_players", FLAG(shown), "more", count > shown ? DIGITS(count - shown) : "",
              NULL);
    bool awards = !view->most || tournament_is_decided(tournament);
    for (int side = 0; awards && side < tournament->game->turn->side_count; side++)
        add_awards(tournament, side, view->most ? view->most : G_MAXUINT, facts);
}

static void add_rounds(const Tournament *tournament, Facts *facts)
{
    Facts *round = NULL;
    for (guint i = 0; i < tournament->boards->len; i++) {
        const BoardRow *row = tournament->boards->pdata[i];
        if (!i || row->round != ((BoardRow *)tournament->boards->pdata[i - 1])->round) {
            round = facts_add_item(facts, "schedule");
            facts_set(round, "number", DIGITS(row->round), NULL);
            facts_list(round, "boards");
        }
        const Game *board = tournament_board(tournament, row);
        g_autofree char *outcome = board ? outcome_words(board) : NULL;
        if (board)
            facts_set(facts_add_item(round, "boards"), "board", board->row->name, "outcome",
                      outcome, NULL);
    }
}

static char *progress_of(const Game *game, const Facts *heading)
{
    g_autoptr(Page) page = page_new(game->judge->templates);
    page_add_facts(page, "standings/progress", heading);
    return g_strdup(g_strchomp(page->text->str));
}

static void set_heading(const Game *game, int begun, int playing, Facts *facts)
{
    const Settings *settings = &game->settings;
    facts_set(facts, "tournament", game->row->name, "variant", game->turn->variant, "gunboat",
              FLAG(settings->gunboat), "scoring", score_system_name(game_scoring(game)), "best",
              settings->best ? DIGITS(settings->best) : "", "rounds", DIGITS(settings->rounds),
              "round", begun ? DIGITS(begun) : "", "playing", playing ? DIGITS(playing) : "",
              "final", FLAG(begun >= settings->rounds && !playing), "open",
              FLAG(game_takes_entries(game)), "called_off",
              FLAG(game->row->ending == ENDING_TERMINATED), "entrants",
              DIGITS(game_count_seats(game, ROLE_PLAYER)), "comment", game->row->comment, NULL);
    g_autofree char *progress = progress_of(game, facts);
    facts_set(facts, "progress", progress, NULL);
}

void standings_add_heading(const Game *game, Facts *facts)
{
    Db *db = game->judge->db;
    set_heading(game, db_rounds_begun(db, game->row->id), db_boards_in_play(db, game->row->id),
                facts);
}

char *standings_progress(const Game *game)
{
    g_autoptr(Facts) facts = facts_new();
    standings_add_heading(game, facts);
    return progress_of(game, facts);
}

void standings_add_facts(const Tournament *tournament, const StandingsView *view, Facts *facts)
{
    static const char *const lists[] = {"players", "awards", "schedule", "own"};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        facts_list(facts, lists[i]);
    bool shown = tournament_shows_players(tournament, view->seat);
    facts_set(facts, "hidden", FLAG(!shown), "has_players", "", "has_awards", "", "more", "", NULL);
    set_heading(tournament->game, tournament->rounds_begun, tournament->boards_in_play, facts);
    if (shown)
        add_players(tournament, view, facts);
    if (!view->most)
        add_rounds(tournament, facts);
    const Competitor *own = view->address ? tournament_competitor(tournament, view->address) : NULL;
    if (own && tournament->rounds_begun)
        set_competitor(tournament, own, facts_add_item(facts, "own"));
}

void standings_write(const Tournament *tournament, const StandingsView *view, Page *page)
{
    g_autoptr(Facts) facts = facts_new();
    standings_add_facts(tournament, view, facts);
    page_add_wrapped_facts(page, "standings/heading", facts);
    page_add_facts(page, "standings/text", facts);
}
