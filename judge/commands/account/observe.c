/* OBSERVE: becomes an observer, or signs on as one. */
#include "judge/actions/seats.h"
#include "judge/commands/account/signon.h"

static void add_observer(Request *request, Game *game, const char *password)
{
    Actor actor = *ACTOR(request);
    request_keep_secret(request, password);
    if (request_try(request, act_observe(&actor, game, password))) {
        request_act_as(request, game, actor.seat);
        request_say(request, "create/observing", NULL);
    }
}

static void observe(Request *request, const Args *args)
{
    char letter;
    Game *game = game_named(request->judge, args->words[0]);
    game = game ? game : sign_on_find(request, args->words[0], &letter);
    if (!game || sign_on_as_promoted(request, game, args->words[1]))
        return;
    Seat *own = game_seat_at(game, request->from, ROLE_OBSERVER);
    if (!own)
        add_observer(request, game, args->words[1]);
    else if (!request->throttled)
        sign_on(request, game, own, PROOF_NONE);
    else if (request_try(request, check_password(ACTOR(request), game, own, args->words[1])))
        sign_on(request, game, own, PROOF_PASSWORD);
}

static bool names_a_game(const Request *request, const Args *args)
{
    return args->count >= 1 && args->count <= 2 && db_game_id(request->judge->db, args->words[0]);
}

static bool is_among_orders(const Request *request)
{
    return request->seat || request->mail->token;
}

/* "Observe the truce" is not a command, nor is "Observe Italy" among orders. */
static bool means_observe(Request *request, const Args *args)
{
    return names_a_game(request, args) ||
           (is_among_orders(request) ? args->in_capitals : !sign_on_is_prose(args, 2));
}

/* Nor is "Watch your back", or "WATCH OUT" among orders; "WATCH berezna" is one with a typo. */
static bool means_watch(Request *request, const Args *args)
{
    return names_a_game(request, args) || (args->count == 1 && !is_among_orders(request));
}

const Command observe_commands[] = {
    {.syntax = "OBSERVE game [password]",
     .help = "create/help-observe",
     .traits = SIGNS_ON | HAS_PASSWORD,
     .run = observe,
     .is_meant = means_observe},
    {.syntax = "WATCH game [password]",
     .help = "create/help-watch",
     .traits = SIGNS_ON | HAS_PASSWORD,
     .run = observe,
     .is_meant = means_watch},
    {0},
};
