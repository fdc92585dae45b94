#include "judge/actions/seats.h"

#include "db/tenure.h"
#include "judge/base/limits.h"
#include "judge/game/admission.h"
#include "judge/game/arrivals.h"
#include "judge/game/kept_seats.h"
#include "judge/game/password.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/play/succession.h"
#include "judge/post/notice.h"

bool act_enter(Actor *actor, Game *game, Seat *seat)
{
    actor->game = game;
    actor->seat = actor->signed_on = seat;
    if (!game_has_started(game))
        seat->seen_at = actor->judge->now;
    seat->called_at = 0;
    if (actor_owns(actor, seat) && actor->proof != PROOF_SESSION)
        seat->bounced = false;
    bool back = seat_is_open(game, seat) && (seat->presence == PRESENCE_DISORDER || seat->computer);
    if (back)
        seat_reclaim(game, seat);
    return back;
}

bool actor_owns(const Actor *actor, const Seat *seat)
{
    return g_strcmp0(seat->address, actor->address) == 0 && !actor->forged;
}

static Refusal *refuse_password(const Game *game, const Seat *seat, const char *code)
{
    return refusal_new(code, "game", game->row->name, "letter",
                       (char[]){seat_letter(game, seat), '\0'}, NULL);
}

Refusal *check_password(const Actor *actor, const Game *game, const Seat *seat,
                        const char *password)
{
    Judge *judge = actor->judge;
    bool limited = !actor_owns(actor, seat);
    const char *guesses = actor->forged ? "forged guess" : "guess";
    int most = actor->forged ? LIMIT_FORGED_PASSWORDS : LIMIT_WRONG_PASSWORDS;
    bool slowed = limited && judge_count(judge, guesses, DIGITS(seat->id), 0, HOUR) >= most;
    if (!slowed && seat->address && password && password_matches(judge, seat->password, password))
        return NULL;
    if (!limited)
        arrivals_note_wrong_password(game, seat, actor->address);
    if (limited && !slowed)
        judge_count(judge, guesses, DIGITS(seat->id), 1, HOUR);
    /* The count shows whose guesses are exempt, and starts again when the seat changes hands. */
    if (limited && !may_know_author(game, NULL, seat))
        return refuse_password(game, seat, "signon/wrong-or-slowed");
    return refuse_password(game, seat, slowed ? "signon/slowed" : "signon/wrong-password");
}

Refusal *hash_password(const Actor *actor, const char *password, const char **hash)
{
    *hash = password ? password_hash(actor->judge, password) : NULL;
    return password && !*hash ? refusal_new("signon/too-many-passwords", NULL) : NULL;
}

Refusal *check_game_count(const Actor *actor, unsigned roles, guint most, const char *code)
{
    g_autoptr(GArray) games = db_games_of(actor->judge->db, actor->address, roles);
    if (games->len < most || !actor->judge->config->mails_per_hour)
        return NULL;
    return refusal_new(code, "most", DIGITS(most), NULL);
}

/* What every new seat needs: leave to come in, and then the hash of its password. */
static Refusal *admit(const Actor *actor, const Game *game, Role role, const char *password,
                      const char **hash)
{
    const char *bar = actor->throttled ? "reply/sign-on-first"
                      : game->row->state == GAME_OVER
                          ? "reply/game-over"
                          : admission_refusal(game, actor->address, role);
    return bar ? refusal_in(game, bar) : hash_password(actor, password, hash);
}

static Refusal *join_forming(Actor *actor, Game *game, const char *password)
{
    const char *hash = NULL;
    Refusal *refusal = admit(actor, game, ROLE_PLAYER, password, &hash);
    if (refusal)
        return refusal;
    Seat *seat = seat_add(game, ROLE_PLAYER, actor->address, hash);
    seat->side = kept_side_of(game, actor->address);
    kept_set(game, seat->side, NULL);
    act_enter(actor, game, seat);
    if (game_is_tournament(game)) {
        Notice entry = {
            .name = "tournament/entry-notice", .about = seat, .to = ROLE_MASTER, .kind = MAIL_NEWS};
        notice_send(game, &entry, "entrants", DIGITS(game_count_seats(game, ROLE_PLAYER)), NULL);
        return NULL;
    }
    int needed = game_players_needed(game);
    notice_send(game,
                &(Notice){.name = "seat/joined", .about = seat, .to = ROLE_ANY, .kind = MAIL_NEWS},
                "needed", needed ? DIGITS(needed) : "", "unapproved", FLAG(seat->unapproved), NULL);
    return NULL;
}

/* A seat that is kept is for one person, and is the only one for him. */
static SideSet seats_open_to(const Actor *actor, const Game *game)
{
    int own = kept_side_of(game, actor->address);
    return seats_open(game) & (own == NO_SIDE ? ~kept_sides(game) : SIDE_BIT(own));
}

Refusal *act_join(Actor *actor, Game *game, const char *password)
{
    SideSet open = seats_open_to(actor, game);
    if (game->row->state == GAME_FORMING && !game_is_full(game))
        return join_forming(actor, game, password);
    if (open)
        return act_take_over(actor, game, game_player(game, __builtin_ctzll(open)), password);
    return refusal_in(game, "signon/no-seat");
}

bool seems_open_to(const Actor *actor, const Game *game, const Seat *seat)
{
    if (!seat_is_open(game, seat) || game->settings.casual)
        return false;
    return may_know_lapses(game, NULL, seat) ||
           (!actor->throttled && seats_open_to(actor, game) & SIDE_BIT(seat->side) &&
            !admission_refusal(game, actor->address, ROLE_PLAYER));
}

/* Someone who has left, or was ejected, must not get the seat back by his usual sign-on. */
static bool is_old_sign_on(const Actor *actor, const Game *game, const Seat *seat,
                           const char *password)
{
    g_autoptr(Tenure) last = db_tenure_last(actor->judge->db, game->row->id, seat->side, true);
    return !seat->address && last && g_strcmp0(last->address, actor->address) == 0 && password &&
           password_matches(actor->judge, seat->password, password);
}

Refusal *act_take_over(Actor *actor, Game *game, Seat *seat, const char *password)
{
    if (!seat_is_open(game, seat) || game->settings.casual)
        return refusal_in(game, "signon/no-seat");
    if (!(seats_open_to(actor, game) & SIDE_BIT(seat->side)))
        return refusal_in(game, "remedies/kept");
    if (!(kept_sides(game) & SIDE_BIT(seat->side)) && is_old_sign_on(actor, game, seat, password))
        return refusal_in(game, "signon/has-left");
    const char *hash = NULL;
    Refusal *refusal = admit(actor, game, ROLE_PLAYER, password, &hash);
    if (refusal)
        return refusal;
    seat_take_over(game, seat, actor->address, hash);
    act_enter(actor, game, seat);
    return NULL;
}

Refusal *act_observe(Actor *actor, Game *game, const char *password)
{
    const char *hash = NULL;
    Refusal *refusal =
        check_game_count(actor, ROLE_OBSERVER, LIMIT_GAMES_OBSERVED, "create/too-many-observed");
    if (refusal || (refusal = admit(actor, game, ROLE_OBSERVER, password, &hash)))
        return refusal;
    act_enter(actor, game, seat_add(game, ROLE_OBSERVER, actor->address, hash));
    notice_send(
        game,
        &(Notice){
            .name = "seat/observing", .about = actor->seat, .to = ROLE_MASTER, .kind = MAIL_NEWS},
        NULL);
    return NULL;
}

Refusal *may_resign(const Actor *actor)
{
    const Game *game = actor->game;
    const Seat *seat = actor->seat;
    /* An observer has nothing to lose, and nor has someone who plays the computer by reply. */
    bool harmless =
        seat && (seat->role == ROLE_OBSERVER || (game_is_solitary(game) && !seat->password));
    Refusal *refusal = actor_may(actor, &(Permit){ROLE_ANY, ANY_STATE, harmless ? BY_REPLY : 0});
    if (refusal || !seat)
        return refusal;
    if (seat->role == ROLE_MASTER && game_count_seats(game, ROLE_MASTER) == 1)
        return refusal_in(game, "account/last-master");
    return seat->address ? NULL : refusal_in(game, "account/empty-seat");
}

Refusal *act_resign(const Actor *actor)
{
    Refusal *refusal = may_resign(actor);
    if (!refusal)
        seat_leave(actor->game, actor->seat, false);
    return refusal;
}
