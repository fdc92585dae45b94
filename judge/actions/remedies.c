#include "judge/actions/remedies.h"

#include "db/wishes.h"
#include "judge/actions/spending.h"
#include "judge/game/deadlines.h"
#include "judge/game/dedication.h"
#include "judge/game/kept_seats.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/post/mailing.h"
#include "judge/post/notice.h"
#include "judge/post/silent.h"

const Permit permit_forgive = {ROLE_MASTER, IN_PLAY | GAME_OVER, SINGLE_GAME_ONLY};
const Permit permit_pause_vote = {ROLE_PLAYER, IN_PLAY, DIPLOMACY_ONLY};
const Permit permit_mute = {ROLE_ANY, IN_PLAY | GAME_OVER, DIPLOMACY_ONLY};

static const char *bar_to_offering(const Actor *actor, const Seat *seat, const char *address)
{
    const Game *game = actor->game;
    if (!may_know_players(game, actor->seat) || !may_know_lapses(game, actor->seat, seat))
        return "master/players-hidden";
    if (!seat_is_open(game, seat) || game->settings.casual)
        return "remedies/not-open";
    return seat_of_person(game, address) ? "remedies/has-a-power" : NULL;
}

Refusal *act_offer_seat(const Actor *actor, int side, const char *address)
{
    Refusal *refusal = actor_may(actor, &(Permit){ROLE_MASTER, IN_PLAY, BY_ORGANIZER});
    if (refusal)
        return refusal;
    Game *game = actor->game;
    const Seat *seat = game_player(game, side);
    if ((refusal = may_spend(actor)))
        return refusal;
    const char *bar = bar_to_offering(actor, seat, address);
    if (bar)
        return refusal_in(game, bar);
    kept_set(game, kept_side_of(game, address), NULL);
    kept_set(game, side, address);
    if (silent_allows(actor->judge, address))
        letter_to_address(actor->judge, address, "remedies/invitation", "game", game->row->name,
                          "variant", game->turn->variant, "phase", game->turn->phase, "power",
                          seat_side(game, seat)->name, "letter",
                          (char[]){seat_letter(game, seat), '\0'}, "master", actor->seat->address,
                          NULL);
    return NULL;
}

Refusal *act_forgive(const Actor *actor, int side)
{
    Refusal *refusal = actor_may(actor, &permit_forgive);
    if (refusal)
        return refusal;
    Game *game = actor->game;
    const Seat *seat = game_player(game, side);
    if (seat && seat == seat_of_person(game, actor->seat->address))
        return refusal_in(game, "remedies/own-power");
    if (dedication_forgive(game, side, 0) && seat)
        notice_send(
            game,
            &(Notice){.name = "remedies/you-are-forgiven", .about = seat, .also_to_him = true},
            NULL);
    return NULL;
}

static bool has_a_say(const Game *game, const Seat *seat)
{
    const Side *side = seat_side(game, seat);
    return side && side->alive && seat->address && seat->presence == PRESENCE_PRESENT;
}

static PauseVote pause_vote_of(const Game *game, const Seat *seat)
{
    return db_pause_vote(game->judge->db, seat->id, game->row->revision);
}

VoteCount count_votes_in(const Game *game)
{
    VoteCount count = {0};
    for_each_seat (seat, game) {
        if (!has_a_say(game, seat))
            continue;
        count.voters++;
        count.draw += seat->draw != 0;
        count.concede += seat->concede != 0;
        count.pause += pause_vote_of(game, seat) == PAUSE_WANTED;
    }
    return count;
}

static bool all_want_a_pause(const Game *game)
{
    VoteCount count = count_votes_in(game);
    return count.pause == count.voters;
}

static bool pause_was_proposed(const Game *game)
{
    for_each_seat (seat, game)
        if (pause_vote_of(game, seat) != PAUSE_UNSAID)
            return true;
    return false;
}

static void vote_for_pause(Game *game, const Seat *voter)
{
    bool is_news = !pause_was_proposed(game);
    db_pause_vote_set(game->judge->db, voter->id, game->row->revision, true);
    if (all_want_a_pause(game)) {
        deadlines_pause(game);
        notice_send(game, &(Notice){.name = "remedies/paused", .to = ROLE_ANY, .kind = MAIL_TURN},
                    NULL);
    } else if (is_news) {
        notice_send(game,
                    &(Notice){.name = "remedies/pause-proposed",
                              .to = ROLE_PLAYER | ROLE_MASTER,
                              .except = SIDE_BIT(voter->side)},
                    NULL);
    }
}

static void withdraw_from_pause(Game *game, const Seat *voter)
{
    /* A pause that the master called is not the players' to end. */
    bool ends_it = game->row->state == GAME_PAUSED && all_want_a_pause(game);
    if (pause_vote_of(game, voter) == PAUSE_WANTED)
        db_pause_vote_set(game->judge->db, voter->id, game->row->revision, false);
    if (!ends_it)
        return;
    deadlines_resume(game);
    notice_send(game, &(Notice){.name = "remedies/resumed", .to = ROLE_ANY, .calendar = true},
                NULL);
}

Refusal *act_vote_to_pause(const Actor *actor, bool in_favor)
{
    Refusal *refusal = actor_may(actor, &permit_pause_vote);
    if (refusal)
        return refusal;
    Game *game = actor->game;
    if (!has_a_say(game, actor->seat))
        return refusal_in(game, "remedies/no-say");
    if (in_favor && game->row->state == GAME_PAUSED)
        return refusal_in(game, "reply/game-paused");
    (in_favor ? vote_for_pause : withdraw_from_pause)(game, actor->seat);
    return NULL;
}

Refusal *act_mute(const Actor *actor, SideSet sides, bool muted)
{
    Refusal *refusal = actor_may(actor, &permit_mute);
    if (refusal)
        return refusal;
    if (actor->seat->role == ROLE_MASTER)
        return refusal_in(actor->game, "remedies/master-hears-all");
    SideSet before = db_muted_sides(actor->judge->db, actor->seat->id);
    db_muted_sides_set(actor->judge->db, actor->seat->id, muted ? before | sides : before & ~sides);
    return NULL;
}
