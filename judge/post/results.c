#include "judge/post/results.h"

#include "db/history.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/mail/outbound.h"
#include "judge/play/turns.h"
#include "judge/post/mailing.h"
#include "judge/post/notice.h"
#include "judge/post/pictures.h"
#include "judge/report/reflow.h"

typedef struct Edition Edition;

/* One report, as it goes to all its readers. */
struct Edition {
    void (*write)(const Game *game, const Edition *edition, const Seat *reader, Page *page);
    const Results *results; /* NULL for the start */
    const char *rulings;    /* as the public reads them */
    const char *reasons;
    const char *what;
    const char *phase;
    Time deadline;
    HistoryKind kind;
    int64_t picture;
};

static Facts *reader_facts(const Game *game, const Seat *reader, SideSet sides)
{
    Facts *facts = notice_facts(game, &(Notice){.about = reader, .sides = sides}, reader);
    facts_set(facts, "timed", FLAG(!game->settings.casual), NULL);
    return facts;
}

static void write_invitation(const Game *game, const Seat *reader, const Facts *facts, Page *page)
{
    const Side *side = reader ? seat_side(game, reader) : NULL;
    if (!side || !side->owes || game->rules->small)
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

static void write_start(const Game *game, const Edition *edition G_GNUC_UNUSED, const Seat *reader,
                        Page *page)
{
    g_autoptr(Facts) facts = reader_facts(game, reader, 0);
    g_autofree char *title = reader ? seat_title(game, reader) : g_strdup("");
    facts_set(facts, "power", title, "small", game->rules->small ? game->turn->variant : "", NULL);
    page_add_facts(page, reader ? "results/selected" : "results/begun", facts);
    page_break(page);
    if (!game->rules->small || !game->settings.casual)
        write_roster(game, reader, page);
    Viewpoint view = viewpoint_of(game, reader);
    game->rules->describe_start(game->turn, &view, page);
    page_break(page);
    if (game_shows_deadline(game))
        page_add_facts(page, "results/first-deadline", facts);
    write_invitation(game, reader, facts, page);
}

static void write_what_comes_next(const Game *game, const Viewpoint *view, Facts *facts, Page *page)
{
    if (game->rules->small) {
        game->rules->describe_position(game->turn, view, page);
        page_break(page);
    }
    g_autofree char *title = game->rules->phase_title(game->turn, page->templates);
    facts_set(facts, "next", title, NULL);
    if (game_shows_deadline(game))
        page_add_facts(page, "results/next", facts);
}

static void write_results(const Game *game, const Edition *edition, const Seat *reader, Page *page)
{
    const Results *results = edition->results;
    g_autoptr(Facts) facts = reader_facts(game, reader, results->minor_winners);
    Viewpoint view = viewpoint_of(game, reader);
    /* Most readers see the same lines, which are the bulk of a turn's work. */
    if (game->rules->small || game->settings.quiet)
        game->rules->describe_results(results->played, game->turn, &view, page);
    else
        page_add_text(page, edition->rulings);
    page_break(page);
    if (results->final)
        page_add(page, "results/over", NULL);
    else
        write_what_comes_next(game, &view, facts, page);

    if (results->minor_winners) {
        page_break(page);
        page_add_wrapped_facts(page, "results/minor-victory", facts);
    }
    if (!results->final && view.side != NO_SIDE && results->voters & SIDE_BIT(view.side)) {
        page_break(page);
        page_add(page, "results/vote-lapsed", NULL);
    }
    if (*edition->reasons) {
        page_break(page);
        page_add_text(page, edition->reasons);
    }
    if (!results->final)
        write_invitation(game, reader, facts, page);
}

static char *as_html(const Game *game, const Edition *edition, const Seat *reader, const char *text)
{
    Templates *templates = game->judge->templates;
    bool over = edition->results && edition->results->final;
    const Side *own = seat_side(game, reader);
    g_autofree char *next = over ? NULL : game->rules->phase_title(game->turn, templates);
    g_autofree char *report = reflow_as_html(templates, text);
    g_autoptr(Facts) facts = reader_facts(game, reader, 0);
    facts_set(facts, "phase", edition->phase, "what", edition->what, "picture", OUTBOUND_PICTURE_ID,
              "next", next, "owes", FLAG(own && own->owes), "report", report, NULL);
    facts_list(facts, "powers");
    for (const Side *side = game->turn->sides; side < game->turn->sides + game->turn->side_count;
         side++)
        if (side->alive)
            facts_set(facts_add_item(facts, "powers"), "name", side->name, "centers",
                      DIGITS(side->centers), "units", DIGITS(side->units), NULL);
    GString *html = g_string_new(NULL);
    templates_fill(templates, "results_page", facts, html);
    return g_string_free(html, FALSE);
}

static void mail_edition(Game *game, const Edition *edition, const Seat *reader)
{
    Judge *judge = game->judge;
    g_autoptr(Page) page = page_new(judge->templates);
    g_autoptr(GTimeZone) zone = reader_zone(judge, game, reader->address);
    letter_banner(judge, game, edition->phase, edition->deadline, zone, page);
    edition->write(game, edition, reader, page);
    g_autofree char *html =
        edition->picture ? as_html(game, edition, reader, page->text->str) : NULL;
    letter_send(game, reader,
                &(Letter){.what = edition->what,
                          .phase = edition->phase,
                          .text = page->text->str,
                          .html = html,
                          .picture = edition->picture,
                          .calendar = !edition->results || !edition->results->final});
}

static void publish(Game *game, const Edition *edition)
{
    for_each_seat (seat, game) {
        if (seat == game->answering) {
            page_break(game->answer);
            edition->write(game, edition, seat, game->answer);
            game->answered = true;
        } else if (letter_is_due(game, seat, ROLE_ANY)) {
            mail_edition(game, edition, seat);
        }
    }
    g_autoptr(Page) page = page_new(game->judge->templates);
    edition->write(game, edition, NULL, page);
    db_history_add(game->judge->db, &(HistoryEntry){.game_id = game->row->id,
                                                    .at = game->judge->now,
                                                    .kind = edition->kind,
                                                    .phase = (char *)edition->phase,
                                                    .subject = (char *)edition->what,
                                                    .text = page->text->str});
}

void results_send_start(Game *game)
{
    g_autofree char *what = phrase(game->judge->templates, "results/start-subject", NULL);
    /* With no name in it, one picture serves every game on this board. */
    int64_t picture =
        game->board ? pictures_order(game->judge, game->row->board_id, game->turn_row->position)
                    : 0;
    publish(game, &(Edition){.write = write_start,
                             .what = what,
                             .phase = game->turn->phase,
                             .deadline = game->row->deadline,
                             .kind = HISTORY_START,
                             .picture = picture});
}

void results_send(Game *game, const Results *results)
{
    const Turn *played = results->played;
    g_autofree char *what = phrase(game->judge->templates, "results/subject", NULL);
    g_autofree char *orders = turn_orders_text(played);
    g_autoptr(Page) rulings = page_new(game->judge->templates);
    Viewpoint view = viewpoint_of(game, NULL);
    game->rules->describe_results(played, game->turn, &view, rulings);
    g_autoptr(Page) reasons = page_new(game->judge->templates);
    if (game->rules->explain)
        game->rules->explain(played, reasons);
    int64_t picture =
        game->board ? pictures_of_turn(game, results->position, played->phase, orders, true) : 0;
    publish(game, &(Edition){.write = write_results,
                             .results = results,
                             .rulings = rulings->text->str,
                             .reasons = reasons->text->str,
                             .what = what,
                             .phase = played->phase,
                             .deadline = results->deadline,
                             .kind = HISTORY_RESULTS,
                             .picture = picture});
}
