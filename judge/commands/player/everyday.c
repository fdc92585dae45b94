/* The words that people use without having read anything. Most stand for a classic command. */
#include "judge/actions/orders.h"
#include "judge/commands/command.h"
#include "judge/commands/dispatch.h"
#include "judge/game/seats.h"
#include "judge/game/views.h"
#include "judge/play/rewind.h"
#include "judge/post/pictures.h"

static void run_as(Request *request, const Args *args)
{
    dispatch_lines(request, args->command->data);
}

static void ask_first(Request *request, const Args *args)
{
    dispatch_ask(request, args->command->data);
}

static void ask_if_by_reply(Request *request, const Args *args)
{
    (request->proof == PROOF_REPLY ? ask_first : run_as)(request, args);
}

/* Every answer to a player ends with his orders on file. */
static void show_orders(Request *request, const Args *args G_GNUC_UNUSED)
{
    request_say(request, "everyday/orders", NULL);
}

static void ready(Request *request, const Args *args G_GNUC_UNUSED)
{
    if (request_try(request, act_wait(ACTOR(request), false)))
        request_say(request, "everyday/ready", NULL);
}

static void cancel(Request *request, const Args *args)
{
    if (request->advance.mode == LATER_PHASE)
        request_refuse(request, "everyday/cancel-later", NULL);
    else if (request_try(request, act_withdraw(ACTOR(request), args->text)))
        request_say(request, "reply/changed", "line", request->quote, NULL);
    else
        request->order_refused = true;
}

/* "Cancel my last remark, sorry" does not. */
static bool names_an_order(Request *request, const Args *args)
{
    const Ruleset *rules = request->game->rules;
    if (args->in_capitals || args->count == 1 || !rules->withdraw ||
        !seat_side(request->game, request->seat))
        return args->in_capitals || args->count == 1;
    g_autoptr(View) view = view_now(request->game, request->seat);
    return rules->kind_of(view->turn, request->seat->side, args->text, NULL) != TEXT_PROSE ||
           rules->withdraw(view->turn, request->seat->side, args->text, NULL);
}

static bool comes_from_a_player(Request *request, const Args *args G_GNUC_UNUSED)
{
    return request->seat && request->seat->role == ROLE_PLAYER;
}

static void deadline(Request *request, const Args *args G_GNUC_UNUSED)
{
    const Game *game = request->game;
    if (!game) {
        dispatch_lines(request, "MY GAMES");
        return;
    }
    GameState state = game->row->state;
    g_autofree char *date = request_date(request, game, game->row->deadline);
    const char *answer = state == GAME_FORMING   ? "reply/not-started"
                         : state == GAME_OVER    ? "reply/game-over"
                         : state == GAME_PAUSED  ? "reply/game-paused"
                         : game->settings.casual ? "everyday/no-deadline"
                                                 : "everyday/deadline";
    Time left = MAX(game->row->deadline - request->judge->now, 0);
    request_say(request, answer, "deadline", date, "phase", game->turn->phase, "days",
                left >= 2 * DAY ? DIGITS(left / DAY) : "", "hours",
                left < 2 * DAY && left >= 2 * HOUR ? DIGITS(left / HOUR) : "", NULL);
}

static bool has_a_seat(Request *request, const Args *args G_GNUC_UNUSED)
{
    return request->seat != NULL;
}

static void reset_password_of(Request *request, const Game *game, const Seat *seat)
{
    g_autofree char *line =
        g_strdup_printf("RESET PASSWORD %c%s", seat_letter(game, seat), game->row->name);
    dispatch_lines(request, line);
}

static void forgot_password(Request *request, const Args *args G_GNUC_UNUSED)
{
    enum { MOST_SEATS = 5 };
    if (request->seat) {
        reset_password_of(request, request->game, request->seat);
        return;
    }
    g_autoptr(GArray) ids =
        db_games_of(request->judge->db, request->from, ROLE_PLAYER | ROLE_MASTER);
    int seats = 0;
    for (guint i = 0; i < ids->len; i++) {
        const Game *game = game_try(request->judge, g_array_index(ids, int64_t, i), NULL);
        if (!game)
            continue;
        for_each_seat (seat, game)
            if (seat->password && g_strcmp0(seat->address, request->from) == 0 &&
                seats++ < MOST_SEATS)
                reset_password_of(request, game, seat);
    }
    request_say(request, "everyday/forgot", "none", FLAG(!seats), NULL);
}

/* The last turn in which the player had something to order. */
static TurnRow *own_last_turn(const Game *game, const Seat *seat)
{
    for (int number = game->turn->number - 1; number > 0; number--) {
        g_autoptr(TurnRow) row = db_turn_numbered(game->judge->db, game->row->id, number);
        g_autoptr(View) view = row ? view_of_turn(game, row, seat) : NULL;
        if (view && view->turn->sides[seat->side].owes)
            return g_steal_pointer(&row);
    }
    return NULL;
}

static void undo(Request *request, const Args *args G_GNUC_UNUSED)
{
    Game *game = request->game;
    Seat *seat = request->seat;
    g_autoptr(TurnRow) row = game_is_solitary(game) ? own_last_turn(game, seat) : NULL;
    if (!row) {
        request_refuse(request,
                       game_is_solitary(game) ? "process/none-has-run" : "everyday/no-undo", NULL);
        return;
    }
    rewind_to_turn(game, row);
    seat_set_wait(game, seat, false);
    request_try(request, act_withdraw(ACTOR(request), "all"));
    request_say(request, "everyday/undone", "phase", game->turn->phase, NULL);
    page_break(request->reply);
    view_add_position(game, seat, request->reply);
    g_autoptr(View) view = view_now(game, seat);
    request->picture = pictures_order(game, view);
}

#define SAYS(command, more)                                                                        \
    .help = "everyday/help-other", .traits = EVERYDAY | UNLISTED | (more), .run = run_as,          \
    .data = (command)

const Command everyday_commands[] = {
    {.syntax = "ORDERS",
     .aliases = "[SHOW] [ME] MY ORDERS|SHOW ORDERS|WHAT ARE MY ORDERS|WHAT DID I ORDER",
     .help = "everyday/help-orders",
     .who = ROLE_PLAYER,
     .when = IN_PLAY,
     .traits = EVERYDAY | QUESTION | BY_REPLY,
     .run = show_orders,
     .is_meant = comes_from_a_player},
    {.syntax = "READY",
     .aliases = "I AM READY|IM READY|NO WAIT|DONT WAIT|I AM DONE|IM DONE",
     .help = "everyday/help-ready",
     .permit = &permit_wait,
     .traits = EVERYDAY,
     .run = ready},
    {.syntax = "CANCEL unit...",
     .help = "everyday/help-cancel",
     .who = ROLE_PLAYER,
     .when = IN_PLAY,
     .traits = EVERYDAY | BY_REPLY | DIPLOMACY_ONLY,
     .run = cancel,
     .is_meant = names_an_order},
    {.syntax = "DEADLINE",
     .help = "everyday/help-deadline",
     .traits = EVERYDAY | QUESTION,
     .run = deadline,
     .is_meant = has_a_seat},
    {.syntax = "WHEN IS THE [NEXT] DEADLINE",
     .aliases =
         "WHENS THE [NEXT] DEADLINE|WHAT IS THE [NEXT] DEADLINE|WHATS THE [NEXT] "
         "DEADLINE|NEXT DEADLINE|WHEN ARE [MY] ORDERS DUE|HOW LONG DO I HAVE|TELL ME THE DEADLINE",
     .help = "everyday/help-deadline",
     .traits = EVERYDAY | QUESTION | UNLISTED,
     .run = deadline},
    {.syntax = "DRAW",
     .aliases =
         "[I] VOTE [FOR] [A] DRAW|[I] OFFER [A] DRAW|[I] PROPOSE [A] DRAW|[I] ACCEPT [THE] DRAW",
     .help = "everyday/help-draw",
     .who = ROLE_PLAYER,
     .traits = EVERYDAY | BY_REPLY,
     .run = ask_if_by_reply,
     .data = "SET DRAW"},
    {.syntax = "NO DRAW",
     .help = "everyday/help-other",
     .who = ROLE_PLAYER,
     .traits = EVERYDAY | BY_REPLY | UNLISTED,
     .run = ask_if_by_reply,
     .data = "SET NO DRAW"},
    {.syntax = "QUIT",
     .aliases = "[I] QUIT [THE] [GAME]|I RESIGN|LEAVE [THE] [GAME]|[I] SURRENDER|[I] GIVE UP|I "
                "WANT TO QUIT|I WANT TO LEAVE",
     .help = "everyday/help-quit",
     .who = ROLE_ANY,
     .traits = EVERYDAY | BY_REPLY,
     .run = ask_first,
     .data = "RESIGN"},
    {.syntax = "I FORGOT MY PASSWORD",
     .aliases = "FORGOT [MY] PASSWORD|[I] LOST [MY] PASSWORD|I HAVE FORGOTTEN MY PASSWORD|IVE "
                "FORGOTTEN MY PASSWORD|WHAT IS MY PASSWORD|WHATS MY PASSWORD|RESET MY PASSWORD",
     .help = "everyday/help-forgot",
     .traits = EVERYDAY | QUESTION | COSTLY,
     .run = forgot_password},
    {.syntax = "UNDO",
     .aliases = "UNDO [THE] [LAST] TURN|TAKE BACK",
     .help = "everyday/help-undo",
     .who = ROLE_PLAYER,
     .when = IN_PLAY | GAME_OVER,
     .traits = EVERYDAY | BY_REPLY | DIPLOMACY_ONLY | COSTLY | RUNS_A_TURN | CRUCIAL,
     .run = undo},
    {.syntax = "WAIT",
     .aliases = "NOT READY|IM NOT READY|WAIT FOR ME",
     SAYS("SET WAIT", BY_REPLY),
     .who = ROLE_PLAYER},
    {.syntax = "WHERE ARE MY UNITS", .aliases = "SHOW [ME] [THE] POSITION", SAYS("LIST", QUESTION)},
    {.syntax = "HINT",
     .aliases = "ADVICE|SUGGEST [MY] ORDERS|WHAT SHOULD I DO",
     SAYS("SUGGEST", QUESTION | BY_REPLY),
     .who = ROLE_PLAYER},
    {.syntax = "SHOW [ME] [THE] MAP",
     .aliases = "SHOW [ME] [THE] BOARD|SEND [ME] THE MAP|BOARD",
     SAYS("MAP", QUESTION)},
    {.syntax = "GAMES",
     .aliases = "LIST [ALL] [THE] [OPEN] GAMES|OPEN GAMES|SHOW [ME] [THE] GAMES|WHAT GAMES ARE "
                "THERE|WHAT GAMES ARE OPEN",
     SAYS("LIST", QUESTION)},
    {.syntax = "WHO IS PLAYING",
     .aliases = "WHOS PLAYING|WHO HAS JOINED",
     SAYS("WHOGAME", QUESTION)},
    {.syntax = "HOW DO I PLAY",
     .aliases = "HOW TO PLAY|WHAT ARE THE RULES",
     SAYS("GET rules", QUESTION)},
    {.syntax = "COMMANDS", .aliases = "INSTRUCTIONS|I NEED HELP", SAYS("HELP", QUESTION)},
    {0},
};
