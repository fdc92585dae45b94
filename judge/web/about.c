#include "judge/web/about.h"

#include "db/absence.h"
#include "judge/actions/absences.h"
#include "judge/actions/votes.h"
#include "judge/club/tournament.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/game/views.h"
#include "judge/play/start.h"
#include "judge/post/epilogue.h"
#include "judge/post/parameters.h"
#include "judge/rulesets/side_list.h"
#include "judge/web/headline.h"

static bool is_offered(const Visit *visit, const Seat *seat)
{
    return seat_is_open(visit->game, seat) && !visit->game->settings.casual &&
           !(visit->seat && visit->seat->role == ROLE_PLAYER);
}

bool about_may_join(const Visit *visit)
{
    const Game *game = visit->game;
    if (game->row->state == GAME_FORMING)
        return (game_is_tournament(game) ? game_takes_entries(game) : !game_is_full(game)) &&
               !(visit->seat && visit->seat->role == ROLE_PLAYER);
    for_each_seat (seat, game)
        if (is_offered(visit, seat))
            return true;
    return false;
}

static char *status_of(const Visit *visit, const Seat *seat)
{
    const Game *game = visit->game;
    if (!seat_side(game, seat) || game->row->state == GAME_OVER)
        return NULL;
    if (seat == visit->seat || sees_secrets(game, visit->seat))
        return headline_standing(game, seat);
    SeatStatus status = seeming_status(game, visit->seat, seat);
    g_autofree char *name = g_strconcat("web/standing/", seat_status_word(status), NULL);
    return status == SEAT_WAITING ? NULL : phrase(visit->judge->templates, name, NULL);
}

static void add_seat(const Visit *visit, const Turn *seen, const Seat *seat, Facts *facts)
{
    const Game *game = visit->game;
    Facts *row = facts_add_item(facts, "seats");
    const Side *side = seat_side(game, seat) && game->board ? &seen->sides[seat->side] : NULL;
    g_autofree char *holder = shown_address(game, visit->seat, seat);
    g_autofree char *status = status_of(visit, seat);
    headline_add_seat(visit, game, seat, row);
    facts_set(
        row, "holder", g_str_equal(holder, HIDDEN_ADDRESS) ? "" : holder, "status", status,
        "centers", side && side->centers ? DIGITS(side->centers) : "", "own",
        FLAG(seat == visit->seat), "offered",
        FLAG(visit->address && is_offered(visit, seat) && may_know_lapses(game, visit->seat, seat)),
        NULL);
}

static void add_seats(const Visit *visit, const Turn *seen, Facts *facts)
{
    const Game *game = visit->game;
    facts_list(facts, "seats");
    for (int side = 0; game_has_started(game) && side < seen->side_count; side++)
        add_seat(visit, seen, game_player(game, side), facts);
    for (unsigned role = ROLE_PLAYER; role <= ROLE_OBSERVER; role <<= 1)
        for_each_seat (seat, game)
            if (seat->role == role && !seat_side(game, seat))
                add_seat(visit, seen, seat, facts);
}

static bool permits(const Visit *visit, const Permit *permit)
{
    Actor actor = {.judge = visit->judge,
                   .game = visit->game,
                   .seat = visit->seat,
                   .signed_on = visit->seat,
                   .proof = PROOF_SESSION};
    g_autoptr(Refusal) refusal = actor_may(&actor, permit);
    return !refusal;
}

static void add_votes(const Visit *visit, const Turn *seen, Facts *facts)
{
    const Settings *settings = &visit->game->settings;
    const Seat *seat = visit->seat;
    bool votes = permits(visit, &permit_vote);
    facts_set(facts, "votes", FLAG(votes), "dias", FLAG(settings->dias), "concessions",
              FLAG(settings->concessions), "for_draw", FLAG(votes && seat->draw), "conceding",
              FLAG(votes && seat->concede), NULL);
    facts_list(facts, "survivors");
    for (int side = 0; votes && side < seen->side_count; side++) {
        if (!seen->sides[side].alive)
            continue;
        Facts *row = facts_add_item(facts, "survivors");
        headline_add_side(visit, visit->game, side, row);
        facts_set(row, "in_draw", FLAG(!seat->draw || seat->draw & SIDE_BIT(side)), "conceded",
                  FLAG(seat->concede & SIDE_BIT(side)), NULL);
    }
}

static void add_absences(const Visit *visit, Facts *facts)
{
    bool may = !visit->game->settings.casual && permits(visit, &permit_absence);
    facts_set(facts, "may_be_absent", FLAG(may), NULL);
    facts_list(facts, "absences");
    g_autoptr(GPtrArray) absences =
        may ? db_absences(visit->judge->db, visit->seat->id, visit->judge->now) : NULL;
    for (guint i = 0; absences && i < absences->len; i++) {
        const AbsenceRow *absence = absences->pdata[i];
        g_autofree char *from = visit_date(visit, visit->game, absence->begins);
        g_autofree char *to = visit_date(visit, visit->game, absence->ends);
        facts_set(facts_add_item(facts, "absences"), "from", from, "to", to, "begins",
                  DIGITS(absence->begins), NULL);
    }
}

void about_show(Visit *visit)
{
    const Game *game = visit->game;
    g_autoptr(View) view = view_now(game, visit->seat);
    g_autoptr(Page) parameters = page_new(visit->judge->templates);
    parameters_describe(game, parameters);
    g_autofree char *grace = visit_date(visit, game, game->row->grace);
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "parameters", parameters->text->str, "long_comment", game->row->long_comment,
              "grace", grace, "master", FLAG(visit->master), "may_join",
              FLAG(about_may_join(visit)), "observer",
              FLAG(visit->seat && visit->seat->role == ROLE_OBSERVER), "site",
              visit->judge->config->web_url, NULL);
    const Game *cup = tournament_around(visit->game);
    g_autofree char *epilogue = epilogue_html(game, visit->address != NULL);
    facts_set(facts, "standings", cup ? cup->row->name : "", "epilogue", epilogue, NULL);
    add_seats(visit, view->turn, facts);
    add_votes(visit, view->turn, facts);
    add_absences(visit, facts);
    headline_page(visit, "at_about", "web/about/page", facts);
}

const Route about_routes[] = {
    {"/games/*/about", FOR_GAME, .get = about_show},
    {0},
};
