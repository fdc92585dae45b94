/* SET COMPUTER, SET STANDIN and SUGGEST. */
#include "judge/play/computer.h"
#include "adjudicator/diplomat/player.h"
#include "judge/commands/values.h"
#include "judge/game/kept_seats.h"
#include "judge/game/seats.h"
#include "judge/game/views.h"
#include "judge/game/votes.h"
#include "judge/play/succession.h"

/* The seats that a line names, and the player that is to have them. */
typedef struct {
    bool all;
    SideSet sides;
    const char *level;
} Choice;

static bool read_choice(Request *request, const Args *args, Choice *choice)
{
    DipPlayerKind kind = DIP_PLAYER_DIPLOMAT;
    g_autofree char *text = g_strdup(args->text);
    if (args->count > 1 && dip_player_find(args->words[args->count - 1], &kind))
        text[strlen(text) - strlen(args->words[args->count - 1])] = '\0';
    *choice = (Choice){.all = g_ascii_strcasecmp(g_strstrip(text), "all") == 0,
                       .level = kind == DIP_PLAYER_DIPLOMAT ? "" : dip_player_name(kind)};
    choice->sides = choice->all ? 0 : value_sides(request, text);
    return choice->all || choice->sides;
}

static bool is_named(const Choice *choice, const Seat *seat)
{
    return seat->role == ROLE_PLAYER && seat->side != NO_SIDE &&
           (choice->sides & SIDE_BIT(seat->side));
}

static void add_computer(Game *game, int side, const char *level)
{
    Seat *seat = seat_add(game, ROLE_PLAYER, NULL, NULL);
    seat->side = side;
    seat->computer = g_strdup(level);
}

/* These return why they could not, or NULL. */
static const char *fill_table(Game *game, const Choice *choice)
{
    if (kept_seats_to_spare(game) <= 0)
        return "computer/none-open";
    while (kept_seats_to_spare(game) > 0)
        add_computer(game, NO_SIDE, choice->level);
    return NULL;
}

static const char *reserve_powers(Game *game, const Choice *choice)
{
    if (choice->sides & kept_sides(game))
        return "computer/promised";
    int wanted = __builtin_popcountll(choice->sides);
    for_each_seat (seat, game) {
        if (is_named(choice, seat) && !seat->computer)
            return "computer/promised";
        wanted -= is_named(choice, seat);
    }
    if (wanted > kept_seats_to_spare(game))
        return "computer/no-room";
    for (int side = 0; side < game->turn->side_count; side++) {
        if (!(choice->sides & SIDE_BIT(side)))
            continue;
        Seat *seat = game_player(game, side);
        if (seat)
            computer_set_level(seat, choice->level);
        else
            add_computer(game, side, choice->level);
    }
    return NULL;
}

static const char *hand_over(Game *game, const Choice *choice)
{
    SideSet sides = choice->all ? seats_open(game) : choice->sides;
    if (sides & ~turn_survivors(game->turn))
        return "computer/eliminated";
    for (int side = 0; side < game->turn->side_count; side++) {
        Seat *seat = game_player(game, side);
        if (!(sides & SIDE_BIT(side)))
            continue;
        if (seat->computer && seat->presence == PRESENCE_PRESENT)
            computer_set_level(seat, choice->level);
        else
            seat_give_to_computer(game, seat, choice->level);
    }
    return sides ? NULL : "computer/none-open";
}

static const char *take_back(Game *game, const Choice *choice)
{
    const char *refusal = "computer/not-its";
    for (guint i = game->seats->len; i-- > 0;) {
        Seat *seat = game->seats->pdata[i];
        if (!seat->computer || seat->presence != PRESENCE_PRESENT ||
            !(choice->all || is_named(choice, seat)))
            continue;
        refusal = NULL;
        computer_leave(seat);
        if (game_has_started(game)) {
            seat_open(game, seat, PRESENCE_ABANDONED);
        } else {
            db_seat_delete(game->judge->db, seat->id);
            g_ptr_array_remove_index(game->seats, i);
        }
    }
    return refusal;
}

static const char *change_seats(Game *game, const Choice *choice, bool on)
{
    if (!on)
        return take_back(game, choice);
    if (game_has_started(game))
        return hand_over(game, choice);
    return choice->all ? fill_table(game, choice) : reserve_powers(game, choice);
}

static void set_computer(Request *request, const Args *args)
{
    Choice choice;
    if (!read_choice(request, args, &choice))
        return;
    const char *refusal = change_seats(request->game, &choice, args->on);
    if (refusal)
        request_refuse(request, refusal, NULL);
    else
        request_note_change(request);
}

static void set_stand_in(Request *request, const Args *args)
{
    Game *game = request->game;
    game->settings.stand_in = args->on;
    for_each_seat (seat, game) {
        if (!seat_is_open(game, seat))
            continue;
        if (args->on)
            seat_open(game, seat, seat->presence);
        else
            computer_leave(seat);
    }
    request_note_change(request);
}

static void set_suggest(Request *request, const Args *args)
{
    request->game->settings.suggestions = args->on;
    request_note_change(request);
}

static void suggest(Request *request, const Args *args G_GNUC_UNUSED)
{
    Game *game = request->game;
    if (!game->settings.suggestions) {
        request_refuse(request, "computer/no-suggestions", NULL);
        return;
    }
    if (!seat_side(game, request->seat)->owes) {
        request_say(request, "computer/nothing-owed", NULL);
        return;
    }
    const char *orders = request->advised ? NULL : computer_advise(game, request->seat);
    request->advised = true;
    if (!orders) {
        request_refuse(request, "computer/no-advice", NULL);
        return;
    }
    page_break(request->reply);
    page_add(request->reply, "computer/advice", "orders", orders, NULL);
    view_add_breaches(game, request->seat, orders, request->reply);
}

const Command computer_commands[] = {
    {.syntax = "SET [NO] COMPUTER powers...",
     .help = "computer/help",
     .who = ROLE_MASTER,
     .when = UNFINISHED,
     .traits = SINGLE_GAME_ONLY,
     .run = set_computer},
    {.syntax = "SET [NO] STANDIN",
     .help = "computer/help-standin",
     .who = ROLE_MASTER,
     .when = UNFINISHED,
     .traits = DIPLOMACY_ONLY,
     .run = set_stand_in},
    {.syntax = "SET [NO] SUGGEST",
     .aliases = "SET [NO] SUGGESTION",
     .help = "computer/help-set-suggest",
     .who = ROLE_MASTER,
     .when = UNFINISHED,
     .traits = DIPLOMACY_ONLY,
     .run = set_suggest},
    {.syntax = "SUGGEST",
     .help = "computer/help-suggest",
     .who = ROLE_PLAYER,
     .when = IN_PLAY,
     .traits = BY_REPLY | COSTLY | DIPLOMACY_ONLY,
     .run = suggest},
    {0},
};
