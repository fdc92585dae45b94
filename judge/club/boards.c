#include "judge/club/boards.h"

#include "judge/game/seats.h"
#include "judge/post/notice.h"
#include "judge/post/parameters.h"

enum { LETTERS = 26 };

/* "a" to "z", then "aa". A name that someone else has taken is passed over. */
static char *free_name(const Game *tournament, int round)
{
    for (int number = 1;; number++) {
        g_autoptr(GString) name = g_string_new(NULL);
        for (int rest = number; rest; rest = (rest - 1) / LETTERS)
            g_string_prepend_c(name, (char)('a' + (rest - 1) % LETTERS));
        g_string_prepend(name, DIGITS(round));
        g_string_prepend(name, tournament->row->name);
        if (!db_game_id(tournament->judge->db, name->str))
            return g_strdup(name->str);
    }
}

/* Whether a line of stored settings is one that this board may be given. */
static bool is_shared(const Game *board, const char *line)
{
    static const char *const for_directors[] = {"rounds",    "best",         "short_boards",
                                                "bye_score", "apart",        "reserves",
                                                "byes",      "manual_start", NULL};
    static const char *const before_start[] = {"gunboat", "minor_press", "dealing", NULL};
    g_autofree char *name = g_strndup(line, strcspn(line, " "));
    return !g_strv_contains(for_directors, name) &&
           !(game_has_started(board) && g_strv_contains(before_start, name));
}

static bool has_line(GStrv lines, const char *line)
{
    return g_strv_contains((const char *const *)lines, line);
}

/* A board's stored settings, with the changes that lead from `before` to `after`. */
static char *with_changes(const Game *board, const char *before, const char *after)
{
    g_autofree char *base = settings_to_text(&board->settings);
    g_auto(GStrv) own = g_strsplit(base, "\n", -1);
    g_auto(GStrv) old = g_strsplit(before, "\n", -1);
    g_auto(GStrv) latest = g_strsplit(after, "\n", -1);
    GString *text = g_string_new(NULL);
    for (char **line = own; *line; line++)
        if (!is_shared(board, *line) || !has_line(old, *line) || has_line(latest, *line))
            g_string_append_printf(text, "%s\n", *line);
    /* Of two lines for one setting, the later counts. */
    for (char **line = latest; *line; line++)
        if (is_shared(board, *line) && !has_line(old, *line))
            g_string_append_printf(text, "%s\n", *line);
    return g_string_free(text, FALSE);
}

/* Returns whether anything changed. Timing that would leave this board no deadline does not. */
static bool take_changes(Game *board, const char *before, const Settings *after)
{
    g_autofree char *own = settings_to_text(&board->settings);
    g_autofree char *shared = settings_to_text(after);
    g_autofree char *text = with_changes(board, before, shared);
    g_auto(Settings) settings = {0};
    if (!settings_from_text(text, &settings, NULL))
        return false;
    Settings replaced = board->settings;
    board->settings = settings;
    settings = replaced;
    g_autofree char *now = settings_to_text(&board->settings);
    return !g_str_equal(own, now);
}

/* It has the tournament's own copy of the board, and its house rules. */
static Game *twin_of(const Game *tournament, const char *name)
{
    Judge *judge = tournament->judge;
    const GameRow *model = tournament->row;
    GameRow row = {.name = (char *)name,
                   .ruleset = model->ruleset,
                   .variant = model->variant,
                   .board_id = model->board_id,
                   .state = GAME_FORMING,
                   .settings = "",
                   .created_at = judge->now};
    db_game_save(judge->db, &row);
    TurnRow start = *tournament->turn_row;
    start.id = 0;
    start.game_id = row.id;
    db_turn_save(judge->db, &start);
    return game_with_id(judge, row.id);
}

Game *board_create(Game *tournament, int round)
{
    Judge *judge = tournament->judge;
    g_autofree char *name = free_name(tournament, round);
    Game *board = twin_of(tournament, name);
    if (!board)
        return NULL;
    take_changes(board, "", &tournament->settings);
    board->row->comment = phrase(judge->templates, "tournament/board-comment", "tournament",
                                 tournament->row->name, "round", DIGITS(round), NULL);
    board->row->long_comment = g_strdup(tournament->row->long_comment);
    for_each_seat (seat, tournament)
        if (seat->role == ROLE_MASTER)
            seat_add(board, ROLE_MASTER, seat->address, seat->password);
    db_board_add(judge->db, &(BoardRow){board->row->id, tournament->row->id, round, 0});
    return board;
}

void board_seat(Game *board, const Seat *entry, int side)
{
    Seat *seat = seat_add(board, ROLE_PLAYER, entry->address, entry->password);
    seat->side = side;
    seat->unapproved = false;
}

static void share_with(const Game *tournament, Game *board)
{
    bool dias = board->settings.dias;
    if (!take_changes(board, tournament->row->settings, &tournament->settings))
        return;
    /* A vote cast under one rule would mean something else under the other. */
    for_each_seat (seat, board)
        if (dias != board->settings.dias)
            seat->draw = seat->concede = 0;
    g_autoptr(Page) parameters = page_new(board->judge->templates);
    parameters_describe(board, parameters);
    notice_send(board,
                &(Notice){.name = "tournament/settings-shared",
                          .to = ROLE_ANY,
                          .verbatim = parameters->text->str},
                "tournament", tournament->row->name, "votes-lapse",
                FLAG(dias != board->settings.dias), NULL);
}

void boards_share_settings(Game *tournament)
{
    g_autofree char *settings =
        game_is_tournament(tournament) ? settings_to_text(&tournament->settings) : NULL;
    if (!settings || g_str_equal(settings, tournament->row->settings))
        return;
    g_autoptr(GPtrArray) rows = db_boards(tournament->judge->db, tournament->row->id);
    for (guint i = 0; i < rows->len; i++) {
        Game *board = game_try(tournament->judge, ((BoardRow *)rows->pdata[i])->id, NULL);
        if (board && board->row->state != GAME_OVER)
            share_with(tournament, board);
    }
}
