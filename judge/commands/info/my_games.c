/* MY GAMES: all of one address's games and deadlines. */
#include "db/absence.h"
#include "judge/commands/command.h"
#include "judge/game/seats.h"
#include "judge/post/mailing.h"

static void add_absences(const Request *request, const Game *game, const Seat *seat, Page *page)
{
    g_autoptr(GPtrArray) absences = db_absences(request->judge->db, seat->id, request->judge->now);
    for (guint i = 0; i < absences->len; i++) {
        const AbsenceRow *absence = absences->pdata[i];
        g_autofree char *from = request_date(request, game, absence->begins);
        g_autofree char *to = request_date(request, game, absence->ends);
        page_add(page, "my_games/absence", "from", from, "to", to, NULL);
    }
}

static void add_seat(const Request *request, const Game *game, const Seat *seat, Page *page)
{
    GameState state = game->row->state;
    g_autofree char *title = seat_title(game, seat);
    g_autofree char *deadline = request_date(request, game, game->row->deadline);
    g_autofree char *status_name =
        g_strconcat("my_games/", seat_status_word(seat_status(game, seat)), NULL);
    g_autofree char *status =
        seat_side(game, seat) ? phrase(page->templates, status_name, NULL) : NULL;
    page_break(page);
    page_add(page, "my_games/seat", "game", game->row->name, "variant", game->turn->variant,
             "power", title, "phase", game->turn->phase, "forming", FLAG(state == GAME_FORMING),
             "paused", FLAG(state == GAME_PAUSED), "deadline",
             state == GAME_RUNNING && !game->settings.casual ? deadline : "", "status", status,
             NULL);
    add_absences(request, game, seat, page);
}

/* The nearest deadline first; games without one last. */
static gint compare_urgency(gconstpointer a, gconstpointer b)
{
    const GameRow *first = (*(const Game *const *)a)->row;
    const GameRow *second = (*(const Game *const *)b)->row;
    Time one = first->state == GAME_RUNNING ? first->deadline : G_MAXINT64;
    Time other = second->state == GAME_RUNNING ? second->deadline : G_MAXINT64;
    return (one > other) - (one < other);
}

static void my_games(Request *request, const Args *args G_GNUC_UNUSED)
{
    Judge *judge = request->judge;
    g_autoptr(GArray) ids = db_games_of(judge->db, request->from, ROLE_ANY);
    g_autoptr(GPtrArray) games = g_ptr_array_new();
    for (guint i = 0; i < ids->len; i++) {
        Game *game = game_try(judge, g_array_index(ids, int64_t, i), NULL);
        if (game)
            g_ptr_array_add(games, game);
    }
    g_ptr_array_sort(games, compare_urgency);

    g_autoptr(Page) page = page_new(judge->templates);
    page_add_wrapped(page, games->len ? "my_games/heading" : "my_games/none", "address",
                     request->from, NULL);
    for (guint i = 0; i < games->len; i++) {
        const Game *game = games->pdata[i];
        for_each_seat (seat, game)
            if (g_strcmp0(seat->address, request->from) == 0)
                add_seat(request, game, seat, page);
    }
    /* A reply that is copied to another address must not show whose gunboat seats these are. */
    if (request->copies->len) {
        letter_to_address(judge, request->from, "my_games/letter", "list", page->text->str, NULL);
    } else {
        page_break(request->reply);
        page_add_text(request->reply, page->text->str);
    }
}

const Command my_games_commands[] = {
    {.syntax = "MY GAMES",
     .aliases = "MY DEADLINES",
     .help = "my_games/help",
     .traits = COSTLY,
     .run = my_games},
    {0},
};
