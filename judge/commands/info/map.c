/* MAP: a picture of the board. */
#include "judge/commands/command.h"
#include "judge/game/seats.h"
#include "judge/game/views.h"
#include "judge/post/pictures.h"

static void show(Request *request, const Game *game, const TurnRow *turn)
{
    g_autoptr(View) view = view_of_turn(game, turn, request_reader(request, game));
    if (!view)
        return;
    g_autofree char *orders = turn_orders_text(view->turn);
    request->picture = pictures_order(game, view);
    request_say(request, view->next ? "map/played" : "map/current", "game", game->row->name,
                "phase", turn->phase, "yours", FLAG(*orders), NULL);
}

static void show_latest(Request *request, const Game *game)
{
    const Seat *reader = request_reader(request, game);
    bool has_orders = reader && reader->orders && *reader->orders;
    g_autoptr(TurnRow) last =
        db_turn_numbered(request->judge->db, game->row->id, game->turn->number - 1);
    show(request, game, last && !has_orders ? last : game->turn_row);
}

static void show_phase(Request *request, const Game *game, const char *text)
{
    char phase[PHASE_NAME_SIZE];
    g_autoptr(TurnRow) turn = game->rules->board->read_phase(text, phase) != NO_PHASE
                                  ? db_turn_of_phase(request->judge->db, game->row->id, phase)
                                  : NULL;
    if (!turn)
        request_refuse(request, "map/no-such-phase", "phase", game->turn->phase, NULL);
    else
        show(request, game, turn);
}

static void map(Request *request, const Args *args)
{
    char **words = args->words;
    const Game *game = request_optional_game(request, &words);
    g_autofree char *phase = g_strjoinv(" ", words);
    if (!game)
        return;
    if (!game->board)
        request_refuse(request, "reply/diplomacy-only", NULL);
    else if (request->picture)
        request_refuse(request, "map/only-one", NULL);
    else if (*phase)
        show_phase(request, game, phase);
    else
        show_latest(request, game);
}

const Command map_commands[] = {
    {.syntax = "MAP [game] [phase...]", .help = "map/help", .traits = COSTLY, .run = map},
    {0},
};
