#include "judge/club/zine/issue.h"

#include "judge/club/careers.h"
#include "judge/club/standings.h"
#include "judge/club/zine/draft.h"
#include "judge/game/names.h"
#include "judge/mail/outbound.h"
#include "judge/report/map/picture.h"

enum { FIRST_ISSUE_LOOKS_BACK = 30 * DAY, TABLE_ROWS = 10, MOST_TOURNAMENTS = 5 };

/* The first that fits is used. The last fits whatever people have written. */
static const Room rooms[] = {
    {.reports = 20, .lines = 60, .broadcasts = 12, .letters = 8, .passage = 1500, .column = 20000},
    {.reports = 16, .lines = 40, .broadcasts = 6, .letters = 6, .passage = 800, .column = 20000},
    {.reports = 12, .lines = 30, .broadcasts = 3, .letters = 4, .passage = 500, .column = 20000},
    {.reports = 6, .lines = 20, .broadcasts = 2, .letters = 2, .passage = 300, .column = 20000},
    {.reports = 3, .lines = 10, .broadcasts = 1, .letters = 1, .passage = 200, .column = 10000},
    {.reports = 1, .lines = 3, .broadcasts = 1, .letters = 1, .passage = 100, .column = 1500},
};

char *zine_title(const Judge *judge)
{
    const Config *config = judge->config;
    return config->zine_title ? g_strdup(config->zine_title)
                              : phrase(judge->templates, "zine/title", "code", config->code, NULL);
}

static void add_letters(Draft *draft)
{
    g_autoptr(GPtrArray) letters = db_zine_letters(draft->judge->db, LETTER_APPROVED);
    guint columns = 0, signed_ones = 0;
    facts_list(draft->facts, "columns");
    facts_list(draft->facts, "letters");
    for (guint i = 0; i < letters->len; i++) {
        const ZineLetter *letter = letters->pdata[i];
        if (++*(letter->address ? &signed_ones : &columns) > draft->room.letters)
            continue;
        Facts *item = facts_add_item(draft->facts, letter->address ? "letters" : "columns");
        g_autofree char *name =
            letter->address ? name_of_person(draft->judge->db, letter->address) : NULL;
        facts_set(item, "name", name, NULL);
        (letter->address ? draft_set_passage : draft_set_text)(item, letter->text,
                                                               draft->room.column);
        g_array_append_val(draft->printed, letter->id);
        draft->has_news = true;
    }
    facts_set(draft->facts, "has_columns", FLAG(columns), "has_letters", FLAG(signed_ones), NULL);
}

static bool is_current(const Draft *draft, const Game *tournament)
{
    return tournament && db_rounds_begun(draft->judge->db, tournament->row->id) &&
           (!tournament->row->ended_at || tournament->row->ended_at >= draft->since.at);
}

static void add_tournaments(Draft *draft)
{
    g_autoptr(GArray) ids = db_tournaments(draft->judge->db);
    StandingsView view = {.most = MIN(TABLE_ROWS, draft->room.lines)};
    guint count = 0;
    facts_list(draft->facts, "tournaments");
    for (guint i = 0; i < ids->len && count < MIN(MOST_TOURNAMENTS, draft->room.reports); i++) {
        Game *game = game_try_listed(draft->judge, g_array_index(ids, int64_t, i));
        if (!is_current(draft, game))
            continue;
        g_autoptr(Tournament) tournament = tournament_read(game);
        g_autoptr(Page) table = page_new(draft->judge->templates);
        Facts *item = facts_add_item(draft->facts, "tournaments");
        standings_add_facts(tournament, &view, item);
        page_add_facts(table, "standings/text", item);
        facts_set(item, "table", table->text->str, NULL);
        count++;
    }
    facts_set(draft->facts, "has_tournaments", FLAG(count), NULL);
}

static char *filled(const Draft *draft, const char *name, bool wrapped)
{
    g_autoptr(Page) page = page_new(draft->judge->templates);
    (wrapped ? page_add_wrapped_facts : page_add_facts)(page, name, draft->facts);
    return g_strdup(g_strchomp(page->text->str));
}

static Galley set_in(Judge *judge, const Issue *last, const Ladder *ladder, const Room *room)
{
    g_autoptr(Facts) facts = facts_new();
    Draft draft = {.judge = judge,
                   .since = last ? (Bookmark){last->at, last->history_id, last->statement_id}
                                 : (Bookmark){.at = judge->now - FIRST_ISSUE_LOOKS_BACK},
                   .room = *room,
                   .facts = facts,
                   .pictures = g_array_new(FALSE, FALSE, sizeof(int64_t)),
                   .printed = g_array_new(FALSE, FALSE, sizeof(int64_t))};
    int64_t number = last ? last->id + 1 : 1;
    g_autofree char *title = zine_title(judge);
    g_autofree char *day = club_day(judge, judge->now);
    facts_set(facts, "zine", title, "number", DIGITS(number), "day", day, "judge",
              judge->config->address, NULL);
    add_letters(&draft);
    draft_add_games(&draft);
    draft_add_openings(&draft);
    add_tournaments(&draft);
    ladder_add_facts(judge, ladder, MIN(TABLE_ROWS, room->lines), facts);

    Bookmark seen = db_bookmark(judge->db, judge->now);
    Issue *issue = g_new(Issue, 1);
    *issue = (Issue){.id = number,
                     .at = seen.at,
                     .history_id = seen.history_id,
                     .statement_id = seen.statement_id,
                     .headline = filled(&draft, "zine/headline", false),
                     .text = filled(&draft, "zine/issue", true),
                     .html = filled(&draft, "zine_page/issue", false)};
    return (Galley){issue, draft.pictures, draft.printed, draft.has_news};
}

/* As quoted-printable, with its soft line breaks. */
static size_t encoded_size(const char *html)
{
    size_t size = 0;
    for (const char *at = html; *at; at++)
        size += *at == '\n' ? 4 : *at == '=' || !g_ascii_isprint(*at) ? 3 : 1;
    return size + size / 24;
}

Galley galley_set(Judge *judge)
{
    g_autoptr(Issue) last = db_issue(judge->db, 0);
    g_autoptr(Ladder) ladder = ladder_read(judge);
    bool has_news = false;
    for (size_t i = 0;; i++) {
        Galley galley = set_in(judge, last, ladder, &rooms[i]);
        has_news = galley.has_news |= has_news;
        if (encoded_size(galley.issue->html) <= MOST_ISSUE_BYTES || i + 1 == G_N_ELEMENTS(rooms))
            return galley;
        galley_clear(&galley);
    }
}

void galley_clear(Galley *galley)
{
    issue_free(galley->issue);
    g_array_unref(galley->pictures);
    g_array_unref(galley->printed);
}

char *issue_article(const Issue *issue, const char *prefix)
{
    GString *html = g_string_new(issue->html);
    for (int number = 1;; number++) {
        g_autofree char *in_mail = g_strdup_printf("\"cid:" OUTBOUND_FIGURE_ID "\"", number);
        g_autofree char *on_web = g_strdup_printf("\"%s%d.png\"", prefix, number);
        if (!g_string_replace(html, in_mail, on_web, 0))
            return g_string_free(html, FALSE);
    }
}

void issues_add_facts(Judge *judge, Facts *facts)
{
    g_autofree char *title = zine_title(judge);
    g_autoptr(GPtrArray) issues = db_issue_headlines(judge->db);
    facts_set(facts, "zine", title, "judge", judge->config->address, NULL);
    facts_list(facts, "issues");
    for (guint i = 0; i < issues->len; i++) {
        const Issue *issue = issues->pdata[i];
        g_autofree char *day = club_day(judge, issue->at);
        facts_set(facts_add_item(facts, "issues"), "number", DIGITS(issue->id), "day", day,
                  "headline", issue->headline, NULL);
    }
}

GBytes *issue_map_draw(Judge *judge, const IssueMap *map, GError **error)
{
    g_autofree char *board = db_board_text(judge->db, map->board_id);
    return picture_of_record(judge->templates, board ? board : "", map->record, NULL, PICTURE_PNG,
                             error);
}
