#include "judge/actions/actor.h"

#include "judge/club/boards.h"
#include "judge/game/arrivals.h"
#include "judge/game/seats.h"
#include "judge/play/timer.h"

Refusal *refusal_in(const Game *game, const char *code)
{
    return refusal_new(code, "game", game->row->name, NULL);
}

static const char *role_refusal(const Actor *actor, const Permit *permit)
{
    Role role = actor->seat->role;
    bool lent = permit->conditions & UNMODERATED && !actor->game->settings.moderated;
    if (permit->who & role || (lent && role == ROLE_PLAYER))
        return NULL;
    return permit->who == ROLE_MASTER   ? "reply/master-only"
           : permit->who == ROLE_PLAYER ? "reply/players-only"
                                        : "reply/not-for-your-role";
}

static const char *state_refusal(const Game *game, const Permit *permit)
{
    GameState state = game->row->state;
    if (permit->conditions & DIPLOMACY_ONLY && !game->rules->board)
        return "reply/diplomacy-only";
    if (permit->conditions & (game_is_tournament(game) ? SINGLE_GAME_ONLY : TOURNAMENT_ONLY))
        return game_is_tournament(game) ? "tournament/not-here" : "tournament/only";
    if (permit->when == ANY_STATE || permit->when & state)
        return NULL;
    if (game_is_tournament(game) && state == GAME_FORMING)
        return "tournament/not-here";
    return state == GAME_FORMING          ? "reply/not-started"
           : state == GAME_OVER           ? "reply/game-over"
           : permit->when == GAME_FORMING ? "reply/already-started"
           : state == GAME_PAUSED         ? "reply/game-paused"
                                          : "reply/game-running";
}

static bool has_proof(const Actor *actor, const Permit *permit)
{
    return actor->proof != PROOF_REPLY || permit->conditions & BY_REPLY ||
           (permit->conditions & BY_ORGANIZER && !actor->seat->password);
}

Refusal *actor_may(const Actor *actor, const Permit *permit)
{
    if (permit->who == ANYONE)
        return NULL;
    if (!actor->seat)
        return refusal_new("reply/sign-on-first", NULL);
    const char *code = role_refusal(actor, permit);
    if (!code)
        code = state_refusal(actor->game, permit);
    if (!code && !has_proof(actor, permit))
        code = NEEDS_PASSWORD;
    if (!code)
        return NULL;
    g_autofree char *power = seat_title(actor->game, actor->seat);
    return refusal_new(code, "game", actor->game->row->name, "power", power, NULL);
}

bool act_settle(const Actor *actor, bool shows_it)
{
    Game *game = actor->game;
    int turn = game_has_started(game) ? game->turn->number : 0;
    arrivals_note(game, actor->signed_on, actor->address, actor->proof == PROOF_SESSION);
    boards_share_settings(game);
    game->told_at_the_door = shows_it ? actor->seat : NULL;
    timer_settle(game);
    game->told_at_the_door = NULL;
    return shows_it && game_has_started(game) && game->turn->number != turn;
}
