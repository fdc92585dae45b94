#include "judge/actions/new_games.h"

#include "judge/actions/seats.h"
#include "judge/base/error.h"
#include "judge/base/limits.h"
#include "judge/game/seats.h"
#include "judge/game/setup.h"
#include "judge/post/notice.h"

enum { LONGEST_STEM = 12, LEAST_NUMBER = 100000 };

/* Hard to guess, since an unlisted game can still be watched by name. */
static char *unused_name(Judge *judge, const char *variant)
{
    g_autoptr(GString) stem = g_string_new(NULL);
    for (const char *at = variant; *at && stem->len < LONGEST_STEM; at++)
        if (g_ascii_isalnum(*at))
            g_string_append_c(stem, g_ascii_tolower(*at));
    for (;;) {
        int number = LEAST_NUMBER + rng_below(&judge->rng, 9 * LEAST_NUMBER);
        g_autofree char *name = g_strdup_printf("%s%d", stem->str, number);
        if (!db_game_id(judge->db, name))
            return g_steal_pointer(&name);
    }
}

static Refusal *may_create(const Actor *actor, const char *name)
{
    const char *bar = actor->throttled                     ? "reply/sign-on-first"
                      : !game_name_is_valid(name)          ? "create/bad-name"
                      : db_game_id(actor->judge->db, name) ? "create/name-taken"
                                                           : NULL;
    return bar ? refusal_new(bar, "game", name, NULL)
               : check_game_count(actor, ROLE_MASTER | ROLE_PLAYER, LIMIT_GAMES_MASTERED,
                                  "create/too-many");
}

/* Sets *game to a forming game with no seats, and *hash for the actor's. */
static Refusal *make_game(const Actor *actor, const NewGame *wish, Game **game, const char **hash)
{
    g_autofree char *name = wish->name ? g_strdup(wish->name + (*wish->name == '?'))
                                       : unused_name(actor->judge, wish->variant);
    const Ruleset *rules = ruleset_named(wish->variant);
    Refusal *refusal = wish->hiding && rules && !rules->board
                           ? refusal_new("hidden/needs-a-board", NULL)
                           : may_create(actor, name);
    if (refusal || (refusal = hash_password(actor, wish->password, hash)))
        return refusal;
    g_autoptr(GError) error = NULL;
    *game = game_create(actor->judge, name, wish->variant, &error);
    /* The error may name a path on this machine, and the variant may be half of a password. */
    if (error && !g_error_matches(error, JUDGE_ERROR, JUDGE_ERROR_MISSING))
        g_message("%s", error->message);
    if (*game && wish->hiding)
        game_set_house_rules(*game, (HouseRules){.hiding = wish->hiding});
    return *game ? NULL : refusal_new("create/no-such-variant", NULL);
}

Refusal *act_create(Actor *actor, const NewGame *wish)
{
    const Ruleset *rules = ruleset_named(wish->variant);
    if (rules && rules->solitaire)
        return refusal_new("pennies/only_by_play", NULL);
    Game *game = NULL;
    const char *hash = NULL;
    Refusal *refusal = make_game(actor, wish, &game, &hash);
    if (!game)
        return refusal;
    act_enter(actor, game, seat_add(game, ROLE_MASTER, actor->address, hash));
    notice_send(game, &(Notice){.name = "create/notice", .about = actor->seat, .to = ROLE_ANY},
                NULL);
    return NULL;
}

static void make_casual(Settings *settings)
{
    settings->casual = true;
    settings->listed = settings->rated = false;
    for (PhaseKind kind = 0; kind < PHASE_KINDS; kind++)
        settings->timing[kind].min = settings->timing[kind].delay = 0;
}

Refusal *act_play(Actor *actor, const NewGame *wish, int side, const char *level)
{
    Game *game = NULL;
    const char *hash = NULL;
    Refusal *refusal = make_game(actor, wish, &game, &hash);
    if (!game)
        return refusal;
    make_casual(&game->settings);
    game->settings.suggestions = game->board != NULL;
    if (side == NO_SIDE)
        side = rng_below(&actor->judge->rng, game->turn->side_count);
    for (int each = 0; each < game->turn->side_count; each++) {
        bool is_own = each == side;
        Seat *seat =
            seat_add(game, ROLE_PLAYER, is_own ? actor->address : NULL, is_own ? hash : NULL);
        seat->side = each;
        if (is_own)
            act_enter(actor, game, seat);
        else
            seat->computer = g_strdup(level ? level : "");
    }
    game_set_up_again(game, level);
    return NULL;
}

Refusal *act_gather(Actor *actor, const NewGame *wish, int side, Seat **master)
{
    Game *game = NULL;
    const char *hash = NULL;
    Refusal *refusal = make_game(actor, wish, &game, &hash);
    if (!game)
        return refusal;
    make_casual(&game->settings);
    game->settings.allowed = g_strdup(actor->address);
    *master = seat_add(game, ROLE_MASTER, actor->address, hash);
    act_enter(actor, game, seat_add(game, ROLE_PLAYER, actor->address, hash));
    actor->seat->side = side;
    return NULL;
}
