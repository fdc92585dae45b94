/* The zine's reports of games. They are made from what the public may see. */
#include "db/history.h"
#include "db/statement.h"
#include "judge/club/zine/draft.h"
#include "judge/game/scores.h"
#include "judge/game/views.h"
#include "judge/mail/outbound.h"
#include "judge/post/epilogue.h"
#include "judge/post/outcome.h"
#include "judge/post/pictures.h"
#include "judge/rulesets/diplomacy/turn.h"

enum { STORY_PASSAGES = 3 };

/* What a game has published since the last issue. */
typedef struct {
    GPtrArray *history;    /* all of it */
    GPtrArray *broadcasts; /* the new ones */
    const char *first;     /* the phases of the first and the last new results, or NULL */
    const char *last;
    bool began;
} News;

static void news_clear(News *news)
{
    g_ptr_array_unref(news->history);
    g_ptr_array_unref(news->broadcasts);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(News, news_clear)

static News news_of(const Draft *draft, const Game *game)
{
    News news = {.history = db_history(draft->judge->db, game->row->id),
                 .broadcasts = g_ptr_array_new()};
    for (guint i = 0; i < news.history->len; i++) {
        HistoryEntry *entry = news.history->pdata[i];
        if (entry->id <= draft->since.history_id || entry->at < draft->since.at)
            continue;
        news.began |= entry->kind == HISTORY_START;
        if (entry->kind == HISTORY_BROADCAST)
            g_ptr_array_add(news.broadcasts, entry);
        if (entry->kind == HISTORY_RESULTS) {
            news.first = news.first ? news.first : entry->phase;
            news.last = entry->phase;
        }
    }
    return news;
}

static void add_map(Draft *draft, const Game *game, Facts *report)
{
    g_autoptr(TurnRow) last =
        db_turn_numbered(draft->judge->db, game->row->id, game->turn->number - 1);
    g_autoptr(View) view = last ? view_of_turn(game, last, NULL) : view_now(game, NULL);
    int64_t picture = view ? pictures_order(game, view) : 0;
    g_array_append_val(draft->pictures, picture);
    g_autofree char *figure = g_strdup_printf(OUTBOUND_FIGURE_ID, (int)draft->pictures->len);
    facts_set(report, "figure", figure, NULL);
}

static void add_broadcasts(const Draft *draft, const News *news, Facts *report)
{
    guint left_out = news->broadcasts->len - MIN(news->broadcasts->len, draft->room.broadcasts);
    facts_list(report, "broadcasts");
    facts_set(report, "left_out", left_out ? DIGITS(left_out) : "", NULL);
    for (guint i = left_out; i < news->broadcasts->len; i++) {
        const HistoryEntry *entry = news->broadcasts->pdata[i];
        g_auto(GStrv) parts = g_strsplit(entry->text, "\n\n", 2);
        Facts *item = facts_add_item(report, "broadcasts");
        draft_set_passage(facts_add_item(item, "heading"), parts[0] ? parts[0] : "", G_MAXLONG);
        draft_set_passage(item, parts[0] && parts[1] ? parts[1] : "", draft->room.passage);
    }
}

static char *centers_taken(const Game *game, const DipPosition *before, const DipPosition *now,
                           int power)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int province = 0; province < now->variant->province_count; province++)
        if (now->cells[province].owner == power && before->cells[province].owner != power)
            g_ptr_array_add(names, (char *)now->variant->provinces[province].name);
    g_ptr_array_add(names, NULL);
    return phrase_list(game->judge->templates, (const char *const *)names->pdata);
}

/* Each power's centers, the most first, and how they have changed since a phase began. */
static void add_centers(const Game *game, const char *since, Facts *report)
{
    g_autoptr(TurnRow) row = since ? db_turn_of_phase(game->judge->db, game->row->id, since) : NULL;
    g_autoptr(View) earlier = row ? view_of_turn(game, row, NULL) : NULL;
    g_autoptr(View) latest = view_now(game, NULL);
    const DipPosition *now = &diplomacy_step(latest->turn)->position;
    const DipPosition *before = earlier ? &diplomacy_step(earlier->turn)->position : now;
    DipCounts had, has;
    dip_position_count(before, &had);
    dip_position_count(now, &has);
    for (int centers = now->variant->center_count; centers >= 0; centers--)
        for (int power = 0; power < now->variant->power_count; power++) {
            if (has.centers[power] != centers || !(centers || had.centers[power]) ||
                latest->turn->sides[power].unseen)
                continue;
            facts_set(report, "counted", FLAG(true), NULL);
            g_autofree char *taken = centers_taken(game, before, now, power);
            g_autofree char *change = g_strdup_printf("%+d", centers - had.centers[power]);
            facts_set(facts_add_item(report, "powers"), "power", now->variant->powers[power].name,
                      "centers", DIGITS(centers), "change",
                      centers == had.centers[power] ? "" : change, "taken", taken, NULL);
        }
}

static Facts *add_report(Draft *draft, const char *list, const Game *game, const News *news)
{
    Facts *report = facts_add_item(draft->facts, list);
    g_autofree char *outcome = outcome_words(game);
    facts_set(report, "game", game->row->name, "variant", game->turn->variant, "gunboat",
              FLAG(game->settings.gunboat), "outcome", outcome, "began", FLAG(news->began), "first",
              news->first, "last", g_strcmp0(news->first, news->last) ? news->last : "", "figure",
              "", "counted", "", NULL);
    facts_list(report, "powers");
    add_broadcasts(draft, news, report);
    return report;
}

static void report_play(Draft *draft, const Game *game)
{
    g_auto(News) news = news_of(draft, game);
    Facts *report = add_report(draft, "playing", game, &news);
    add_map(draft, game, report);
    add_centers(game, news.first, report);
    draft->has_news |= news.began || news.first || news.broadcasts->len;
}

static void add_story(const Draft *draft, const Game *game, Facts *report)
{
    g_autoptr(Facts) facts = facts_new();
    g_autoptr(Page) story = page_new(draft->judge->templates);
    if (epilogue_add_story(game, facts))
        page_add_facts(story, "zine/story", facts);
    if (story->text->len)
        draft_set_passage(facts_add_item(report, "story"), story->text->str,
                          STORY_PASSAGES * draft->room.passage);
}

/* A game that ended before the last issue is back only for the statements made since. */
static void report_ending(Draft *draft, const Game *game)
{
    g_auto(News) news = news_of(draft, game);
    Facts *report = add_report(draft, "finished", game, &news);
    g_autoptr(GPtrArray) statements = db_statements(draft->judge->db, game->row->id);
    facts_list(report, "statements");
    for (guint i = 0, shown = 0; i < statements->len && shown < draft->room.lines; i++) {
        const Statement *statement = statements->pdata[i];
        if (statement->id <= draft->since.statement_id)
            continue;
        Facts *item = facts_add_item(report, "statements");
        facts_set(item, "author", statement->author, NULL);
        draft_set_passage(item, statement->text, 2 * draft->room.passage);
        shown++;
    }
    facts_list(report, "story");
    facts_list(report, "result");
    if (game->row->ended_at >= draft->since.at) {
        add_map(draft, game, report);
        scores_add_facts(game, facts_add_item(report, "result"));
        add_story(draft, game, report);
    }
    draft->has_news = true;
}

static bool has_new_statement(const Draft *draft, const Game *game)
{
    g_autoptr(GPtrArray) statements = db_statements(draft->judge->db, game->row->id);
    return statements->len &&
           ((Statement *)statements->pdata[statements->len - 1])->id > draft->since.statement_id;
}

static bool belongs(const Draft *draft, const Game *game)
{
    if (!game || !game->board || !game_has_started(game))
        return false;
    return game->row->state != GAME_OVER || game->row->ended_at >= draft->since.at ||
           has_new_statement(draft, game);
}

static gint endings_first(gconstpointer a, gconstpointer b)
{
    return ((*(Game *const *)b)->row->state == GAME_OVER) -
           ((*(Game *const *)a)->row->state == GAME_OVER);
}

/* Those that have been heard of come before the quiet ones. */
static GPtrArray *games_to_tell_of(const Draft *draft, guint most)
{
    g_autoptr(GArray) ids = db_games_heard_of(draft->judge->db, &draft->since);
    g_autoptr(GArray) in_play = db_games_in(draft->judge->db, GAME_RUNNING | GAME_PAUSED);
    g_array_append_vals(ids, in_play->data, in_play->len);
    GPtrArray *games = g_ptr_array_new();
    for (guint i = 0; i < ids->len && games->len < most; i++) {
        Game *game = game_try_listed(draft->judge, g_array_index(ids, int64_t, i));
        if (belongs(draft, game) && !g_ptr_array_find(games, game, NULL))
            g_ptr_array_add(games, game);
    }
    g_ptr_array_sort(games, endings_first);
    return games;
}

static void add_line(const Draft *draft, const Game *game)
{
    g_autofree char *outcome = outcome_words(game);
    facts_set(facts_add_item(draft->facts, "others"), "game", game->row->name, "outcome", outcome,
              NULL);
}

void draft_add_games(Draft *draft)
{
    const Room *room = &draft->room;
    guint most = room->reports + room->lines, finished = 0;
    g_autoptr(GPtrArray) games = games_to_tell_of(draft, most + 1);
    facts_list(draft->facts, "finished");
    facts_list(draft->facts, "playing");
    facts_list(draft->facts, "others");
    for (guint i = 0; i < MIN(games->len, most); i++) {
        const Game *game = games->pdata[i];
        if (i >= room->reports) {
            add_line(draft, game);
        } else if (game->row->state == GAME_OVER) {
            report_ending(draft, game);
            finished++;
        } else {
            report_play(draft, game);
        }
    }
    facts_set(draft->facts, "has_finished", FLAG(finished), "has_playing",
              FLAG(MIN(games->len, room->reports) > finished), "has_others",
              FLAG(games->len > room->reports), "still_more", FLAG(games->len > most), NULL);
}
