/* MAP: a picture of the board. */
#include "adjudicator/diplomacy/phase.h"
#include "judge/commands/command.h"
#include "judge/game/seats.h"
#include "judge/play/turns.h"
#include "judge/post/pictures.h"

static void show_played(Request *request, const Game *game, const TurnRow *turn)
{
    request->picture = pictures_of_turn(game, turn->position, turn->phase, turn->orders, true);
    request_say(request, "map/played", "game", game->row->name, "phase", turn->phase, NULL);
}

static void show_current(Request *request, const Game *game)
{
    const Seat *reader = request_reader(request, game);
    const Side *side = reader ? seat_side(game, reader) : NULL;
    g_autofree char *orders = side ? turn_side_orders_text(game->turn, reader->side) : g_strdup("");
    const char *phase = game->turn->phase;
    request->picture = pictures_of_turn(game, game->turn_row->position, phase, orders, false);
    request_say(request, "map/current", "game", game->row->name, "phase", phase, "yours",
                FLAG(*orders), NULL);
}

static void show_latest(Request *request, const Game *game)
{
    const Seat *reader = request_reader(request, game);
    bool has_orders = reader && reader->orders && *reader->orders;
    g_autoptr(TurnRow) last =
        db_turn_numbered(request->judge->db, game->row->id, game->turn->number - 1);
    if (last && last->orders && !has_orders)
        show_played(request, game, last);
    else
        show_current(request, game);
}

static void show_phase(Request *request, const Game *game, const char *text)
{
    DipPhase phase;
    g_autoptr(TurnRow) turn =
        dip_phase_parse(text, &phase)
            ? db_turn_of_phase(request->judge->db, game->row->id, DIP_PHASE_NAME(phase))
            : NULL;
    if (!turn)
        request_refuse(request, "map/no-such-phase", "phase", game->turn->phase, NULL);
    else if (turn->orders)
        show_played(request, game, turn);
    else
        show_current(request, game);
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
