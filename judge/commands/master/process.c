/* The master runs the turn now, sees how it would go, or takes turns back. */
#include "judge/commands/master/settings.h"
#include "judge/game/secrecy.h"
#include "judge/game/views.h"
#include "judge/play/computer.h"
#include "judge/play/rewind.h"
#include "judge/play/turns.h"

static void process(Request *request, const Args *args)
{
    Game *game = request->game;
    char phase[PHASE_NAME_SIZE];
    bool is_phase = game->board && game->rules->board->read_phase(args->text, phase) != NO_PHASE;
    const char *named = is_phase ? phase : args->text;
    if (args->count && !is_phase && game->board) {
        request_refuse(request, "process/bad-phase", "phase", game->turn->phase, NULL);
    } else if (args->count && g_ascii_strcasecmp(named, game->turn->phase) != 0) {
        request_say(request, "process/other-phase", "phase", game->turn->phase, NULL);
    } else if (computer_next(game) && !game->rules->runs_at_once) {
        /* The computers think outside the lock, one by one; the turn follows them. */
        game->row->process_asked = true;
        request_say(request, "process/after-computers", "phase", game->turn->phase, NULL);
    } else {
        request_say(request, "process/done", "phase", game->turn->phase, NULL);
        turn_run(game);
    }
}

static void predict(Request *request, const Args *args G_GNUC_UNUSED)
{
    const Game *game = request->game;
    if (!sees_secrets(game, request->seat)) {
        request_refuse(request, "master/holds-a-power", NULL);
        return;
    }
    Viewpoint viewpoint = viewpoint_of(game, request->seat);
    viewpoint.sees_orders = true;
    g_autoptr(View) trial = view_new(game->turn, NULL, viewpoint);
    trial->next = game->rules->resolve(trial->turn, NULL);
    request_say(request, "process/prediction", "phase", game->turn->phase, NULL);
    page_break(request->reply);
    game->rules->describe_results(trial, request->reply);
}

/* The turn with that number or phase, or with no text the last one run; or NULL. */
static TurnRow *turn_named(const Game *game, const char *text)
{
    Db *db = game->judge->db;
    char phase[PHASE_NAME_SIZE];
    if (game->rules->board->read_phase(text, phase) != NO_PHASE)
        return db_turn_of_phase(db, game->row->id, phase);
    gint64 number = game->turn->number - 1;
    if (*text && !g_ascii_string_to_signed(text + (*text == '#'), 10, 1, G_MAXINT, &number, NULL))
        return NULL;
    return db_turn_numbered(db, game->row->id, (int)number);
}

static void roll_back(Request *request, const Args *args)
{
    Game *game = request->game;
    int played = game->turn->number - 1;
    g_autoptr(TurnRow) row = turn_named(game, args->text);
    if (!row || !row->orders) {
        request_refuse(request, played ? "process/no-such-turn" : "process/none-has-run", "last",
                       DIGITS(played), NULL);
        return;
    }
    rewind_to_turn(game, row);
    announce_act(request, (Notice){.name = "process/rolled-back", .calendar = true});
    if (game->row->state == GAME_PAUSED)
        request_say(request, "timing/but-paused", NULL);
}

const Command process_commands[] = {
    {.syntax = "PROCESS [phase...]",
     .help = "process/help",
     .who = ROLE_MASTER,
     .when = IN_PLAY,
     .traits = COSTLY | RUNS_A_TURN,
     .run = process},
    {.syntax = "PREDICT",
     .help = "process/help-predict",
     .who = ROLE_MASTER,
     .when = IN_PLAY,
     .traits = COSTLY | DIPLOMACY_ONLY | BY_REPLY,
     .run = predict},
    {.syntax = "ROLLBACK [number/phase...]",
     .aliases = "ROLLBACK TO|ROLLBACK [TO] TURN",
     .help = "process/help-rollback",
     .who = ROLE_MASTER,
     .when = IN_PLAY | GAME_OVER,
     .traits = COSTLY | DIPLOMACY_ONLY,
     .run = roll_back},
    {0},
};
