#include "judge/post/summary.h"

#include <stdlib.h>

#include "db/statement.h"
#include "db/tenure.h"
#include "judge/base/date.h"
#include "judge/game/export.h"
#include "judge/game/names.h"
#include "judge/game/scores.h"
#include "judge/game/secrecy.h"
#include "judge/post/mailing.h"
#include "judge/post/parameters.h"
#include "judge/report/chart.h"

/* The players that a reader may know of, as the chart wants them. */
typedef struct {
    GArray *players;  /* ChartPlayer */
    GPtrArray *names; /* which they borrow */
} Cast;

static void add_person(const char *label, const char *name, const char *address, Page *page)
{
    g_string_append_printf(page->text, "  %-14s %-20s %s\n", label, name, address);
}

static void add_tenure(const Game *game, const Seat *reader, const Tenure *tenure, bool first,
                       Cast *cast, Page *page)
{
    bool known = may_know_players(game, reader);
    char *name = !tenure->address ? phrase(page->templates, "seat/computer", NULL)
                 : known          ? name_of_person(game->judge->db, tenure->address)
                                  : phrase(page->templates, "summary/somebody", "number",
                                           DIGITS(cast->players->len + 1), NULL);
    g_autofree char *label =
        phrase(page->templates, first ? "summary/first-player" : "summary/later-player", "power",
               game->turn->sides[tenure->side].name, "phase", tenure->phase, NULL);
    add_person(label, name, !tenure->address ? "" : known ? tenure->address : HIDDEN_ADDRESS, page);
    ChartPlayer player = {tenure->side, (int)strtol(tenure->phase + 1, NULL, 10), name};
    g_array_append_val(cast->players, player);
    g_ptr_array_add(cast->names, name);
}

static void add_side(const Game *game, const Seat *reader, const GPtrArray *tenures, int side,
                     Cast *cast, Page *page)
{
    bool changes_known = may_know_changes(game, reader, NULL);
    guint before = cast->players->len;
    for (guint i = 0; i < tenures->len; i++) {
        const Tenure *tenure = tenures->pdata[i];
        if (tenure->side == side && (changes_known || !tenure->quiet))
            add_tenure(game, reader, tenure, cast->players->len == before, cast, page);
    }
    if (cast->players->len == before)
        g_array_append_val(cast->players, ((ChartPlayer){.power = side, .name = ""}));
}

static void add_players(const Game *game, const Seat *reader, Cast *cast, Page *page)
{
    g_autofree char *master = phrase(page->templates, "summary/master", NULL);
    for_each_seat (seat, game)
        if (seat->role == ROLE_MASTER) {
            g_autofree char *name = name_of_person(game->judge->db, seat->address);
            add_person(master, name, seat->address, page);
        }
    g_autoptr(GPtrArray) tenures = db_tenures(game->judge->db, game->row->id);
    for (int side = 0; side < game->turn->side_count; side++)
        add_side(game, reader, tenures, side, cast, page);
    page_break(page);
}

static void add_outcome(const Game *game, const Seat *reader, GTimeZone *zone, Page *page)
{
    const GameRow *row = game->row;
    bool alone = row->winners && !(row->winners & (row->winners - 1));
    g_autofree char *started = row->started_at ? date_format(row->started_at, zone) : NULL;
    g_autofree char *ended = row->ended_at ? date_format(row->ended_at, zone) : NULL;
    g_autofree char *winners = names_of(game->turn, row->winners, page->templates);
    g_autofree char *minor =
        names_of(game->turn, sides_in_sight(game, reader, row->minor_winners), page->templates);
    page_add_wrapped(page, "summary/outcome", "started", started, "ended", ended, "winners",
                     winners, "won", FLAG(alone && row->ending == ENDING_VICTORY), "awarded",
                     FLAG(row->ending == ENDING_AWARD), "conceded",
                     FLAG(row->ending == ENDING_CONCESSION), "drawn", FLAG(row->winners && !alone),
                     "terminated", FLAG(row->ending == ENDING_TERMINATED), "minor", minor, NULL);
    page_break(page);
}

/* A system that does not suit the board has a dash. */
static void add_column(const Game *game, const Finish *finish, ScoreSystem system, int side,
                       Page *page)
{
    static const int widths[SCORE_SYSTEMS] = {10, 15, 7, 10, 9, 7, 11};
    double scores[DIP_MAX_POWERS];
    if (game_suits_scoring(game, system)) {
        score_finish(finish, system, scores);
        g_string_append_printf(page->text, " %*.1f", widths[system], scores[side]);
    } else {
        g_string_append_printf(page->text, " %*s", widths[system], "-");
    }
}

/* The two systems that share out 100 points have a table of their own, with the centers. */
static void add_scores(const Game *game, const Finish *finish, bool out_of_100, Page *page)
{
    page_add(page, out_of_100 ? "summary/scores" : "summary/more-scores", NULL);
    for (int side = 0; side < finish->powers; side++) {
        g_string_append_printf(page->text, "%-16s", game->turn->sides[side].name);
        if (out_of_100)
            g_string_append_printf(page->text, " %7d", finish->centers[side]);
        for (ScoreSystem system = 0; system < SCORE_SYSTEMS; system++)
            if ((system <= SCORE_SUM_OF_SQUARES) == out_of_100)
                add_column(game, finish, system, side, page);
        g_string_append_c(page->text, '\n');
    }
    page_break(page);
}

static void add_board_history(const Game *game, const Seat *reader, const Cast *cast, Page *page)
{
    const BoardRules *board = game->rules->board;
    g_autofree char *record = export_record(game, viewpoint_of(game, reader));
    board->chart(game->turn, record, (const ChartPlayer *)(void *)cast->players->data,
                 cast->players->len, page);
    Finish finish;
    if (game_finish(game, true, &finish)) {
        add_scores(game, &finish, true, page);
        add_scores(game, &finish, false, page);
    }
    if (game->row->state == GAME_OVER)
        board->tell_story(game->turn, record, page);
}

static void add_statements(const Game *game, Page *page)
{
    g_autoptr(GPtrArray) statements = db_statements(game->judge->db, game->row->id);
    for (guint i = 0; i < statements->len; i++) {
        const Statement *statement = statements->pdata[i];
        page_break(page);
        page_add(page, "summary/statement", "author", statement->author, NULL);
        page_break(page);
        page_add_text(page, statement->text);
    }
}

void summary_write(const Game *game, const Seat *reader, GTimeZone *zone, Page *page)
{
    g_autoptr(TurnRow) last =
        db_turn_numbered(game->judge->db, game->row->id, game->turn->number - 1);
    g_autoptr(GArray) players = g_array_new(FALSE, FALSE, sizeof(ChartPlayer));
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    Cast cast = {players, names};
    page_add(page, "summary/heading", "game", game->row->name, "phase",
             last ? last->phase : game->turn->phase, NULL);
    page_break(page);
    add_players(game, reader, &cast, page);
    page_add(page, "list/parameters", "game", game->row->name, NULL);
    parameters_describe(game, page);
    page_break(page);
    add_outcome(game, reader, zone, page);
    if (game->board && game_has_started(game))
        add_board_history(game, reader, &cast, page);
    add_statements(game, page);
}

/* Those who held a power, and have no seat now. */
static void mail_former_players(const Game *game, const char *what, const char *text)
{
    g_autoptr(GPtrArray) tenures = db_tenures(game->judge->db, game->row->id);
    g_autoptr(GHashTable) mailed = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *subject = letter_subject(game, NULL, what);
    for (guint i = 0; i < tenures->len; i++) {
        char *address = ((Tenure *)tenures->pdata[i])->address;
        if (address && !game_seat_at(game, address, ROLE_ANY) && g_hash_table_add(mailed, address))
            letter_queue(
                game->judge, game, NULL, 0,
                &(OutboxRow){.recipient = address, .subject = subject, .text = (char *)text});
    }
}

void summary_send(Game *game)
{
    Judge *judge = game->judge;
    g_autofree char *what = phrase(judge->templates, "summary/subject", NULL);
    g_autoptr(GTimeZone) zone = game_zone(game);
    g_autoptr(Page) page = page_new(judge->templates);
    summary_write(game, NULL, zone, page);
    mail_former_players(game, what, page->text->str);
    page_break(page);
    page_add_wrapped(page, "summary/invitation", NULL);
    for_each_seat (seat, game)
        if (letter_is_due(game, seat, ROLE_ANY))
            letter_send(game, seat, &(Letter){.what = what, .text = page->text->str});
}
