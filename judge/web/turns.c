/* Earlier turns. The chart, the list of turns and the public mail are the archive's own. */
#include "judge/game/export.h"
#include "judge/game/secrecy.h"
#include "judge/post/archive.h"
#include "judge/report/reflow.h"
#include "judge/report/site/site.h"
#include "judge/rulesets/diplomacy/turn.h"
#include "judge/web/board.h"
#include "judge/web/headline.h"
#include "judge/web/rulings.h"

/* Without the orders on file, which a master could otherwise pass on unawares. */
static char *record_for_reader(const Visit *visit)
{
    Viewpoint reader = viewpoint_of(visit->game, visit->seat);
    reader.sees_orders = false;
    return export_record(visit->game, reader);
}

static void show_overview(Visit *visit)
{
    const Game *game = visit->game;
    g_autofree char *text = record_for_reader(visit);
    GError *damage = NULL;
    g_autoptr(DipRecord) record = dip_record_parse(diplomacy_variant(game->turn), text, &damage);
    if (!record) {
        db_fail(visit->judge->db, damage);
        return;
    }
    g_autofree char *overview = site_overview(&(Site){.templates = visit->judge->templates,
                                                      .record = record,
                                                      .over = game->row->state == GAME_OVER});
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "overview", overview, NULL);
    headline_page(visit, "at_turns", "web/turns/overview", facts);
}

static void send_record(Visit *visit)
{
    g_autofree char *text = record_for_reader(visit);
    visit_send_text(visit, "text/plain; charset=utf-8",
                    visit->address ? g_steal_pointer(&text) : site_mask_addresses(text));
}

static char *posts_of(const Visit *visit, const View *view)
{
    g_autoptr(GArray) posts = archive_posts_for(visit->game, visit->seat);
    const DipPhase *from = &diplomacy_step(view->turn)->position.phase;
    return site_posts(visit->judge->templates, posts, view->turn->number > 1 ? from : NULL,
                      view->next ? &diplomacy_step(view->next)->position.phase : NULL);
}

static char *report_of(const Visit *visit, const View *played)
{
    g_autoptr(Page) page = page_new(visit->judge->templates);
    played->turn->rules->describe_results(played, page);
    return reflow_as_html(page->templates, page->text->str);
}

static void show_turn_of(Visit *visit, const char *phase)
{
    g_autoptr(Scenery) scenery = scenery_open(visit, phase, "");
    if (!scenery)
        return;
    const View *view = scenery->view;
    g_autoptr(TurnRow) before =
        db_turn_numbered(visit->judge->db, visit->game->row->id, scenery->row->number - 1);
    g_autofree char *title = visit->game->rules->phase_title(view->turn, visit->judge->templates);
    g_autofree char *rulings = view->next ? rulings_html(visit, view) : NULL;
    g_autofree char *report = view->next ? report_of(visit, view) : NULL;
    g_autofree char *posts = posts_of(visit, view);
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "shown", title, "shown_phase", view->turn->phase, "previous",
              before ? before->phase : "", "next", view->next ? view->next->phase : "", "rulings",
              rulings, "report", report, "posts", posts, NULL);
    board_add(visit, scenery, BOARD_AS_PLAYED, facts);
    headline_page(visit, "at_turns", "web/turns/turn", facts);
}

static void show_turn(Visit *visit)
{
    if (g_str_equal(visit->stars[1], "index"))
        show_overview(visit);
    else
        show_turn_of(visit, visit->stars[1]);
}

static void show_last_turn(Visit *visit)
{
    g_autoptr(TurnRow) last =
        db_turn_numbered(visit->judge->db, visit->game->row->id, visit->game->turn->number - 1);
    show_turn_of(visit, last ? last->phase : "");
}

const Route turn_routes[] = {
    {"/games/*/turns", FOR_BOARD, .get = show_last_turn},
    {"/games/*/turns/*.html", FOR_BOARD, .get = show_turn},
    {"/games/*/turns/record.txt", FOR_BOARD, .get = send_record},
    {0},
};
