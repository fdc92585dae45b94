#include "judge/commands/player/play.h"

#include "judge/commands/account/signon.h"
#include "judge/game/seats.h"
#include "judge/game/setup.h"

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

Game *play_create(Request *request, const char *variant, const char *name, const char *password,
                  const char **hash)
{
    bool hashing = password && !request->throttled;
    *hash = hashing ? sign_on_hash(request, password) : NULL;
    if (hashing && !*hash)
        return NULL;
    g_autofree char *picked = name ? NULL : unused_name(request->judge, variant);
    Game *game = sign_on_create(request, name ? name + (*name == '?') : picked, variant);
    if (!game)
        return NULL;
    Settings *settings = &game->settings;
    settings->casual = true;
    settings->listed = settings->rated = false;
    for (PhaseKind kind = 0; kind < PHASE_KINDS; kind++)
        settings->timing[kind].min = settings->timing[kind].delay = 0;
    return game;
}

void play_begin(Request *request, Game *game, int side, const char *hash, const char *level)
{
    Seat *own = NULL;
    for (int each = 0; each < game->turn->side_count; each++) {
        bool is_own = each == side;
        Seat *seat =
            seat_add(game, ROLE_PLAYER, is_own ? request->from : NULL, is_own ? hash : NULL);
        seat->side = each;
        if (is_own)
            own = seat;
        else
            seat->computer = g_strdup(level ? level : "");
    }
    game_set_up_again(game, level);
    request_act_as(request, game, own);
}
