#include "judge/post/results.h"

#include "db/figure.h"
#include "db/history.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/game/views.h"
#include "judge/mail/outbound.h"
#include "judge/post/buttons.h"
#include "judge/post/mailing.h"
#include "judge/post/notice.h"
#include "judge/post/pictures.h"
#include "judge/report/reflow.h"

/* One reader's view of the start or of a played turn, and the report of it. */
typedef struct {
    View *view;
    Page *rulings;

    int64_t picture; /* 0 until a mail needs it */
} Telling;

/* One report, as it goes to all its readers. */
typedef struct {
    const Results *results; /* NULL for the start */
    const char *what;
    const char *phase;
    Time deadline;
    HistoryKind kind;
} Edition;

static Telling *telling_new(const Game *game, const Results *results, Viewpoint reader)
{
    Templates *templates = game->judge->templates;
    reader.sees_board |= results && results->final;
    View *view = results ? view_new(results->played, game->turn, reader)
                         : view_new(game->turn, NULL, reader);
    Telling *telling = g_new(Telling, 1);
    *telling = (Telling){view, page_new(templates), 0};
    (results ? game->rules->describe_results : game->rules->describe_start)(view, telling->rulings);

    return telling;
}

static void telling_free(Telling *telling)
{
    view_free(telling->view);
    page_free(telling->rulings);

    g_free(telling);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Telling, telling_free)

/* Wording the rulings is the bulk of a turn's work, so it is done once where that will serve. */
static bool is_alike_for_all(const Game *game)
{
    return game->board && !game->turn->has_secrets && !game->settings.quiet;
}

static Facts *reader_facts(const Game *game, const Seat *reader, SideSet sides)
{
    Facts *facts = notice_facts(game, &(Notice){.about = reader, .sides = sides}, reader);
    facts_set(facts, "timed", FLAG(!game->settings.casual), NULL);
    return facts;
}

static void write_invitation(const Game *game, const Seat *reader, const Facts *facts, Page *page)
{
    const Side *side = reader ? seat_side(game, reader) : NULL;
    if (!side || !side->owes || game->rules->runs_at_once)
        return;
    page_break(page);
    page_add_wrapped_facts(page, "results/your-turn", facts);
}

static void write_roster(const Game *game, const Seat *reader, Page *page)
{
    page_add(page, "results/players", NULL);
    for (int side = NO_SIDE; side < game->turn->side_count; side++)
        for_each_seat (seat, game) {
            if (seat->side != side || seat->role == ROLE_OBSERVER)
                continue;
            g_autofree char *title = seat_title(game, seat);
            g_autofree char *label = g_strconcat(title, ":", NULL);
            g_autofree char *address = shown_address(game, reader, seat);
            g_string_append_printf(page->text, "     %-25s %s\n", label, address);
        }
    page_break(page);
}

static void write_start(const Game *game, const Telling *telling, const Seat *reader, Page *page)
{
    g_autoptr(Facts) facts = reader_facts(game, reader, 0);
    g_autofree char *title = reader ? seat_title(game, reader) : g_strdup("");
    facts_set(facts, "power", title, "small", game->board ? "" : game->turn->variant, NULL);
    page_add_facts(page, reader ? "results/selected" : "results/begun", facts);
    page_break(page);
    if (game->board || !game->settings.casual)
        write_roster(game, reader, page);
    page_add_text(page, telling->rulings->text->str);
    page_break(page);
    if (game_shows_deadline(game))
        page_add_facts(page, "results/first-deadline", facts);
    write_invitation(game, reader, facts, page);
}

static void write_what_comes_next(const Game *game, const Seat *reader, Facts *facts, Page *page)
{
    if (game->rules->runs_at_once) {
        view_add_position(game, reader, page);
        page_break(page);
    }
    g_autofree char *title = game->rules->phase_title(game->turn, page->templates);
    facts_set(facts, "next", title, NULL);
    if (game_shows_deadline(game))
        page_add_facts(page, "results/next", facts);
}

static void write_results(const Game *game, const Results *results, const Telling *telling,
                          const Seat *reader, Page *page)
{
    SideSet minor_winners = results->minor_winners & telling->view->next->minor_winners;
    g_autoptr(Facts) facts = reader_facts(game, reader, minor_winners);
    int side = reader ? reader->side : NO_SIDE;
    page_add_text(page, telling->rulings->text->str);
    page_break(page);
    if (results->final)
        page_add(page, "results/over", NULL);
    else
        write_what_comes_next(game, reader, facts, page);

    if (minor_winners) {
        page_break(page);
        page_add_wrapped_facts(page, "results/minor-victory", facts);
    }
    if (!results->final && side != NO_SIDE && results->voters & SIDE_BIT(side)) {
        page_break(page);
        page_add(page, "results/vote-lapsed", NULL);
    }
    /* A view that many share has no side, and each reads his own reasons first. */
    View own = *telling->view;
    own.reader.side = side;
    if (game->rules->explain)
        game->rules->explain(&own, page);
    if (!results->final)
        write_invitation(game, reader, facts, page);
}

static void write_report(const Game *game, const Results *results, const Telling *telling,
                         const Seat *reader, Page *page)
{
    if (results)
        write_results(game, results, telling, reader, page);
    else
        write_start(game, telling, reader, page);
}

static void add_button(const Game *game, Facts *facts, const char *name, const char *lines)
{
    g_autofree char *label = phrase(game->judge->templates, name, NULL);
    button_add(game->judge, facts, label, lines, true);
}

static void add_briefing(const Game *game, const View *view, const Seat *reader, bool owes,
                         Facts *facts)
{
    facts_list(facts, "fates");
    facts_list(facts, "tasks");
    facts_list(facts, "buttons");
    facts_set(facts, "gained", "", "lost", "", "owed", "", NULL);
    if (!seat_side(game, reader))
        return;
    g_autofree char *orders =
        game->rules->board->brief(view, reader->side, facts, game->judge->templates);
    if (owes)
        add_button(game, facts, "briefing/orders-button", orders);
    if (owes && game->settings.suggestions)
        add_button(game, facts, "briefing/suggest-button", "SUGGEST");
}

static char *as_html(const Game *game, const Edition *edition, const View *view, const Seat *reader,
                     const char *text, bool close_up)
{
    Templates *templates = game->judge->templates;
    bool over = edition->results && edition->results->final;
    const Side *own = seat_side(game, reader);
    g_autofree char *next = over ? NULL : game->rules->phase_title(game->turn, templates);
    g_autofree char *link = letter_link(game);
    g_autofree char *report = reflow_as_html(templates, text);
    g_autoptr(Facts) facts = reader_facts(game, reader, 0);
    facts_set(facts, "phase", edition->phase, "what", edition->what, "picture", OUTBOUND_PICTURE_ID,
              "next", next, "owes", FLAG(own && own->owes), "report", report, "link", link, NULL);
    g_autofree char *figure = close_up ? g_strdup_printf(OUTBOUND_FIGURE_ID, 1) : NULL;
    facts_set(facts, "close_up", figure, NULL);
    add_briefing(game, view, reader, !over && own && own->owes, facts);
    facts_list(facts, "powers");
    const Turn *now = view->next ? view->next : view->turn;
    for (const Side *side = now->sides; side < now->sides + now->side_count; side++)
        if (side->alive && !side->unseen)
            facts_set(facts_add_item(facts, "powers"), "name", side->name, "centers",
                      DIGITS(side->centers), "units", DIGITS(side->units), NULL);
    GString *html = g_string_new(NULL);
    templates_fill(templates, "results_page", facts, html);
    return g_string_free(html, FALSE);
}

static void mail_edition(Game *game, const Edition *edition, Telling *telling, const Seat *reader)
{
    Judge *judge = game->judge;
    g_autoptr(Page) page = page_new(judge->templates);
    g_autoptr(GTimeZone) zone = reader_zone(judge, game, reader->address);
    letter_banner(judge, game, edition->phase, edition->deadline, zone, page);
    write_report(game, edition->results, telling, reader, page);
    if (!telling->picture)
        telling->picture = pictures_order(game, telling->view);
    int64_t close_up = pictures_order_close_up(game, telling->picture, reader);
    g_autofree char *html =
        telling->picture ? as_html(game, edition, telling->view, reader, page->text->str, close_up)
                         : NULL;
    const Turn *seen = telling->view->turn;
    g_autofree char *blind =
        edition->results && seen->is_partial && hiding_is_blind(seen->house.hiding)
            ? phrase(judge->templates, "hidden/blind-subject", NULL)
            : NULL;
    int64_t mail = letter_send(game, reader,
                               &(Letter){.what = blind ? blind : edition->what,
                                         .phase = edition->phase,
                                         .text = page->text->str,
                                         .html = html,
                                         .picture = telling->picture,
                                         .calendar = !edition->results || !edition->results->final,
                                         .kind = MAIL_TURN,
                                         .is_report = true});
    if (mail && close_up)
        db_figure_add(judge->db, mail, close_up);
}

/* It is worded for no seat, since a power may change hands. */
static void write_copy(const Game *game, Viewpoint reader, const void *results, Page *page)
{
    g_autoptr(Telling) telling = telling_new(game, results, reader);
    write_report(game, results, telling, NULL, page);
}

static void keep_in_history(Game *game, const Edition *edition, const Telling *public)
{
    g_autoptr(Page) page = page_new(game->judge->templates);
    write_report(game, edition->results, public, NULL, page);
    int64_t id = db_history_add(game->judge->db, &(HistoryEntry){.game_id = game->row->id,
                                                                 .at = game->judge->now,
                                                                 .kind = edition->kind,
                                                                 .phase = (char *)edition->phase,
                                                                 .subject = (char *)edition->what,
                                                                 .text = page->text->str});
    view_keep_copies(game, id, write_copy, edition->results);
}

static void publish(Game *game, const Edition *edition)
{
    g_autoptr(Telling) public = telling_new(game, edition->results, viewpoint_of(game, NULL));
    for_each_seat (seat, game) {
        if (seat == game->told_at_the_door || !letter_is_due(game, seat, ROLE_ANY))
            continue;
        g_autoptr(Telling) own =
            is_alike_for_all(game) ? NULL
                                   : telling_new(game, edition->results, viewpoint_of(game, seat));
        mail_edition(game, edition, own ? own : public, seat);
    }
    keep_in_history(game, edition, public);
}

void results_send_start(Game *game)
{
    letter_drop_news(game);
    g_autofree char *what = phrase(game->judge->templates, "results/start-subject", NULL);
    publish(game, &(Edition){.what = what,
                             .phase = game->turn->phase,
                             .deadline = game->row->deadline,
                             .kind = HISTORY_START});
}

void results_send(Game *game, const Results *results)
{
    g_autofree char *what = phrase(game->judge->templates, "results/subject", NULL);
    publish(game, &(Edition){.results = results,
                             .what = what,
                             .phase = results->played->phase,
                             .deadline = results->deadline,
                             .kind = HISTORY_RESULTS});
}

void results_write_latest(const Game *game, const Seat *reader, Page *page)
{
    g_autoptr(TurnRow) row =
        db_turn_numbered(game->judge->db, game->row->id, game->turn->number - 1);
    g_autoptr(Turn) next = NULL;
    g_autoptr(Turn) played = row ? turn_replay(game, row, &next, NULL) : NULL;
    Results last = {.played = played, .final = game->row->state == GAME_OVER};
    const Results *results = played ? &last : NULL;
    g_autoptr(Telling) telling = telling_new(game, results, viewpoint_of(game, reader));
    write_report(game, results, telling, reader, page);
}
