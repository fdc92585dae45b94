#include "judge/actions/friends.h"

#include "db/question.h"
#include "judge/base/limits.h"
#include "judge/game/seats.h"
#include "judge/mail/address.h"
#include "judge/play/start.h"
#include "judge/post/questions.h"
#include "judge/post/silent.h"

const Permit permit_invite = {ROLE_MASTER, UNFINISHED, BY_ORGANIZER};
const Permit permit_start = {ROLE_MASTER, GAME_FORMING, BY_ORGANIZER};

static void admit(Settings *settings, const char *address)
{
    g_autofree char *before = settings->allowed;
    g_auto(GStrv) admitted = g_strsplit(before ? before : "", " ", -1);
    bool needs_it = *admitted && !g_strv_contains((const char *const *)admitted, address);
    settings->allowed = needs_it ? g_strjoin(" ", before, address, NULL) : g_strdup(before);
}

Refusal *act_invite(const Actor *actor, const char *address)
{
    Refusal *refusal = actor_may(actor, &permit_invite);
    if (refusal)
        return refusal;
    Judge *judge = actor->judge;
    const char *asker = actor->seat->address;
    if (address_is_judge(address, judge->config->address) || address_is_robot(address) ||
        g_str_equal(address, asker))
        return refusal_new("friends/not-a-friend", "address", address, NULL);
    if (actor->throttled ||
        !judge_allows(judge, "invitations from", asker, LIMIT_INVITATIONS_SENT, DAY))
        return refusal_new("friends/too-many", "address", address, "most",
                           DIGITS(LIMIT_INVITATIONS_SENT), NULL);
    if (!db_wants_invitations(judge->db, address) ||
        !judge_allows(judge, "invitations to", address, LIMIT_INVITATIONS_RECEIVED, DAY) ||
        !silent_allows(judge, address))
        return refusal_new("friends/not-now", "address", address, NULL);
    admit(&actor->game->settings, address);
    question_invite(actor->game, asker, address);
    return NULL;
}

Refusal *act_start(const Actor *actor, int *computers)
{
    Refusal *refusal = actor_may(actor, &permit_start);
    if (refusal)
        return refusal;
    Game *game = actor->game;
    g_clear_pointer(&game->settings.kept, g_free);
    *computers = game_players_needed(game);
    for (int i = 0; i < *computers; i++)
        seat_add(game, ROLE_PLAYER, NULL, NULL)->computer = g_strdup("");
    game_start(game);
    return NULL;
}
