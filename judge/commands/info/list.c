/* LIST: all the listed games, or one game in full. */
#include "db/person.h"
#include "judge/actions/remedies.h"
#include "judge/base/limits.h"
#include "judge/commands/command.h"
#include "judge/game/kept_seats.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/game/views.h"
#include "judge/play/start.h"
#include "judge/post/in_short.h"
#include "judge/post/parameters.h"

static void add_entries(const Game *tournament, const char *name, Page *page)
{
    page_add_wrapped(page, name, "game", tournament->row->name, "entrants",
                     DIGITS(game_count_seats(tournament, ROLE_PLAYER)), "open",
                     FLAG(game_takes_entries(tournament)), NULL);
}

static void add_opening(Request *request, const Game *game)
{
    const GameRow *row = game->row;
    g_autofree char *deadline = request_date(request, game, row->deadline);
    g_autofree char *grace = request_date(request, game, row->grace);
    g_autofree char *number = g_strdup_printf("%03d", game->turn->number);
    int needed = game_players_needed(game);
    /* A win on the board falls at the end of a year, and the position is the next one's. */
    int year =
        game->turn->year - (game->turn->over && game->board && game->turn->kind == PHASE_MOVE);
    page_break(request->reply);
    if (game_is_tournament(game)) {
        add_entries(game, "tournament/opening", request->reply);
        return;
    }
    page_add(request->reply,
             row->state == GAME_FORMING ? "list/forming"
             : row->state == GAME_OVER  ? "list/over"
                                        : "list/running",
             "game", row->name, "needed", DIGITS(needed), "several", FLAG(needed != 1), "number",
             number, "phase", game->turn->phase, "deadline",
             game_shows_deadline(game) ? deadline : "", "grace", game->settings.casual ? "" : grace,
             "paused", FLAG(row->state == GAME_PAUSED), "year", year ? DIGITS(year) : "", NULL);
}

/* Owing orders is public; having sent them is not, except to a master. */
static const char *status_template(const Game *game, const Seat *reader, const Seat *seat)
{
    const Side *side = seat_side(game, seat);
    if (!side || !(game->row->state & IN_PLAY))
        return NULL;
    SeatStatus status = seeming_status(game, reader, seat);
    if (status == SEAT_LATE)
        return "list/late";
    if (status == SEAT_ABANDONED || status == SEAT_DISORDER)
        return status == SEAT_ABANDONED ? "list/abandoned" : "list/disorder";
    return side->owes && sides_in_sight(game, reader, SIDE_BIT(seat->side)) ? "list/move" : NULL;
}

static char *seat_marks(const Game *game, const Seat *reader, const Seat *seat)
{
    const Side *side = seat_side(game, seat);
    bool secrets = sees_secrets(game, reader);
    bool master = seat->role == ROLE_MASTER;
    return phrase(game->judge->templates, "list/marks", "plays",
                  FLAG(master && !sees_secrets(game, seat)), "all-press", FLAG(seat->all_press),
                  "ordered", FLAG(secrets && side && side->owes && side->complete), "waits",
                  FLAG(secrets && (seat->wait || seat->error_flag)), "unapproved",
                  FLAG(secrets && seat->unapproved), "bounced", FLAG(secrets && seat->bounced),
                  NULL);
}

static void add_seat(const Game *game, const Seat *reader, const Seat *seat, Page *page)
{
    const Side *side = seat_side(game, seat);
    const char *status_name = status_template(game, reader, seat);
    g_autofree char *title = seat_title(game, seat);
    g_autofree char *status = status_name ? phrase(page->templates, status_name, NULL) : NULL;
    bool counted = side && game->board && sides_in_sight(game, reader, SIDE_BIT(seat->side));
    g_autofree char *counts =
        counted ? g_strdup_printf("%2d/%-2d", side->units, side->centers) : NULL;
    g_autofree char *address = shown_address(game, reader, seat);
    g_autofree char *marks = seat_marks(game, reader, seat);
    /* A late notice costs a point, so under QUIET the figure would show who is late. */
    bool has_record =
        seat->address && seat->role != ROLE_OBSERVER && may_know_author(game, reader, seat);
    g_autoptr(Person) person = has_record ? db_person(game->judge->db, seat->address) : NULL;
    g_string_append_printf(page->text, "   %-10s %-7s%5s %7s %s%s\n", title, status ? status : "",
                           counts ? counts : "", person ? DIGITS(person->dedication) : "", address,
                           marks);
}

static void add_seats(const Game *game, const Seat *reader, Page *page)
{
    page_break(page);
    page_add(page, "list/seats", "game", game->row->name, NULL);
    for_each_seat (seat, game)
        if (seat->role == ROLE_MASTER)
            add_seat(game, reader, seat, page);
    for (int side = 0; game_has_started(game) && side < game->turn->side_count; side++)
        add_seat(game, reader, game_player(game, side), page);
    for_each_seat (seat, game)
        if (seat->role == ROLE_PLAYER && !game_has_started(game))
            add_seat(game, reader, seat, page);
    for_each_seat (seat, game)
        if (seat->role == ROLE_OBSERVER)
            add_seat(game, reader, seat, page);
}

static void add_kept_seats(const Game *game, Page *page)
{
    for (int side = 0; side < game->turn->side_count; side++) {
        g_autofree char *address = kept_address(game, side);
        if (address)
            page_add(page, "list/kept", "power", game->turn->sides[side].name, "address", address,
                     NULL);
    }
}

static void add_votes(const Game *game, Page *page)
{
    VoteCount count = count_votes_in(game);
    if (game->row->state & IN_PLAY && game->board)
        page_add(page, "remedies/votes-in", "voters", DIGITS(count.voters), "draw",
                 DIGITS(count.draw), "concede", DIGITS(count.concede), "pause", DIGITS(count.pause),
                 NULL);
    page_break(page);
}

static void list_game(Request *request, const Game *game)
{
    Page *page = request->reply;
    const Seat *reader = request_reader(request, game);
    add_opening(request, game);
    page_break(page);
    page_add_text(page, game->row->comment);
    page_add_text(page, game->row->long_comment);
    page_break(page);
    in_short_describe(game, page);
    page_break(page);
    page_add(page, "list/parameters", "game", game->row->name, NULL);
    parameters_describe(game, page);
    add_seats(game, reader, page);
    page_break(page);
    if (sees_secrets(game, reader)) {
        add_kept_seats(game, page);
        add_votes(game, page);
    }
    if (game_has_started(game))
        view_add_position(game, reader, page);
}

static void add_needs(const Game *game, Page *page)
{
    int needed = game_players_needed(game), kept = __builtin_popcountll(kept_sides(game));
    page_add(page, "list/needs", "needed", DIGITS(needed), "several", FLAG(needed != 1), NULL);
    if (kept || (game->settings.allowed && *game->settings.allowed))
        page_add(page, "in_short/reserved", "kept", kept && kept < needed ? DIGITS(kept) : "",
                 NULL);
}

static void add_openings(const Game *game, Page *page)
{
    if (game_is_tournament(game))
        add_entries(game, "tournament/line", page);
    else if (game->row->state == GAME_FORMING)
        add_needs(game, page);
    for_each_seat (seat, game) {
        const Side *side = seat_side(game, seat);
        if (!side || !seat_is_open(game, seat) || kept_sides(game) & SIDE_BIT(seat->side))
            continue;
        if (may_know_lapses(game, NULL, seat))
            page_add(page, "list/opening", "power", side->name, "units", DIGITS(side->units),
                     "centers", DIGITS(side->centers), NULL);
        else
            page_add(page, "list/opening", "power", "", NULL);
    }
}

static void add_line(const Game *game, Page *page)
{
    const Settings *settings = &game->settings;
    PressColors colors = settings->colors;
    bool press = colors != PRESS_NONE;
    g_autofree char *flags = g_strdup_printf("%c%c%c%c", press && colors != PRESS_GREY ? 'W' : '-',
                                             press && colors != PRESS_WHITE ? 'G' : '-',
                                             press && settings->partial_press ? 'P' : '-',
                                             press && settings->faking != FAKE_NEVER ? 'F' : '-');
    g_autofree char *hours =
        g_strdup_printf("%g", (double)settings->timing[PHASE_MOVE].next / HOUR);
    g_autofree char *hiding = parameters_hiding(game);
    g_string_append_printf(page->text, "%-17s %-8s ", game->row->name, game->turn->phase);
    page_add(page, "list/line", "variant", game->turn->variant, "gunboat", FLAG(settings->gunboat),
             "hiding", hiding, "hours", hours, "moderated", FLAG(settings->moderated), "press",
             flags, "paused", FLAG(game->row->state == GAME_PAUSED), "comment", game->row->comment,
             NULL);
    add_openings(game, page);
}

static int list_games_in(Request *request, unsigned states, bool full, int room)
{
    g_autoptr(GArray) ids = db_games_in(request->judge->db, states);
    for (guint i = 0; i < ids->len && room > 0; i++) {
        const Game *game = game_try_listed(request->judge, g_array_index(ids, int64_t, i));
        if (!game)
            continue;
        room--;
        add_line(game, request->reply);
        if (full) {
            parameters_describe(game, request->reply);
            add_seats(game, request_reader(request, game), request->reply);
            page_break(request->reply);
        }
    }
    return room;
}

static void list_all(Request *request, bool full)
{
    request_say(request, "list/heading", NULL);
    page_break(request->reply);
    int room = list_games_in(request, GAME_FORMING, full, LIMIT_GAMES_LISTED);
    room = list_games_in(request, IN_PLAY, full, room);
    request_say(request, "list/foot", "none", FLAG(room == LIMIT_GAMES_LISTED), "most",
                room ? "" : DIGITS(LIMIT_GAMES_LISTED), NULL);
}

static void list(Request *request, const Args *args)
{
    const char *name = args->words[0];
    bool full = name && g_ascii_strcasecmp(name, "full") == 0;
    if (full || (!name && !request->game)) {
        list_all(request, full);
        return;
    }
    const Game *game = request_game(request, name);
    if (game)
        list_game(request, game);
}

const Command list_commands[] = {
    {.syntax = "LIST [game/FULL]", .help = "list/help", .traits = COSTLY, .run = list},
    {0},
};
