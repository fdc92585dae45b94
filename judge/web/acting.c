#include "judge/web/acting.h"

#include "judge/actions/seats.h"
#include "judge/commands/typed_in.h"

Actor acting_as(const Visit *visit, Seat *seat)
{
    /* A seat may be held under another of the person's addresses, and an action may free it. */
    const char *address =
        seat ? g_string_chunk_insert(visit->copies, seat->address) : visit->address;
    Actor actor = {.judge = visit->judge, .address = address, .proof = PROOF_SESSION};
    if (seat)
        act_enter(&actor, visit->game, seat);
    return actor;
}

bool acting_try(Visit *visit, Refusal *refusal)
{
    g_autoptr(Refusal) owned = refusal;
    if (!owned)
        return true;
    visit->response->status = HTTP_REFUSED;
    page_add_facts(visit->notice, owned->code, owned->facts);
    return false;
}

bool acting_may_mail(Visit *visit)
{
    Judge *judge = visit->judge;
    if (judge_allows(judge, "site", visit->address, judge->config->mails_per_hour, HOUR))
        return true;
    visit_fail_as(visit, HTTP_TOO_MANY, "too-much-mail");
    return false;
}

bool acting_in_time(Visit *visit, const char *what)
{
    const char *phase = visit_field(visit, "phase");
    if (!*phase || g_ascii_strcasecmp(phase, visit->game->turn->phase) == 0)
        return true;
    visit->response->status = HTTP_CONFLICT;
    page_add(visit->notice, "web/words/turn-ran", "then", phase, "now", visit->game->turn->phase,
             "what", what, NULL);
    return false;
}

Game *acting_type_in(Visit *visit, Seat *seat, const char *text)
{
    Actor actor = acting_as(visit, seat);
    TypedIn done = commands_typed_in(&actor, text);
    g_autofree char *reply = done.reply;
    page_add_text(visit->notice, g_strstrip(reply));
    if (done.refused)
        visit->response->status = HTTP_REFUSED;
    return done.game_id ? game_with_id(visit->judge, done.game_id) : NULL;
}
