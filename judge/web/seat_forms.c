/* The forms on the page about a game: taking and leaving a seat, votes, absences and commands. */
#include "judge/actions/absences.h"
#include "judge/actions/seats.h"
#include "judge/actions/votes.h"
#include "judge/rulesets/side_list.h"
#include "judge/web/acting.h"

static void back_to_about(Visit *visit)
{
    visit_then(visit, "/games/%s/about", visit->game->row->name);
}

static Refusal *take_seat(Actor *actor, const Visit *visit)
{
    Game *game = visit->game;
    if (*visit_field(visit, "observe"))
        return visit->seat ? NULL : act_observe(actor, game, NULL);
    int side = side_with_letter(game->turn, *visit_field(visit, "power"));
    Seat *seat = side != NO_SIDE && game_has_started(game) ? game_player(game, side) : NULL;
    if (!seat)
        return act_join(actor, game, NULL);
    return seems_open_to(actor, game, seat) ? act_take_over(actor, game, seat, NULL)
                                            : refusal_in(game, "signon/no-seat");
}

static void join(Visit *visit)
{
    if (!acting_may_mail(visit))
        return;
    Actor actor = acting_as(visit, NULL);
    if (acting_try(visit, take_seat(&actor, visit)) && actor.seat)
        act_settle(&actor, false);
    visit_then(visit, "/games/%s", visit->game->row->name);
}

static void resign(Visit *visit)
{
    if (!acting_may_mail(visit))
        return;
    Actor actor = acting_as(visit, visit->seat);
    if (acting_try(visit, act_resign(&actor)))
        act_settle(&actor, false);
    back_to_about(visit);
}

/* `sides` has letters, and none withdraws the vote. */
static void vote(Visit *visit)
{
    back_to_about(visit);
    if (!acting_in_time(visit, ""))
        return;
    SideSet sides = 0;
    for (const char *letter = visit_field(visit, "sides"); *letter; letter++) {
        int side = side_with_letter(visit->game->turn, *letter);
        if (side != NO_SIDE && !*visit_field(visit, "withdraw"))
            sides |= SIDE_BIT(side);
    }
    Actor actor = acting_as(visit, visit->seat);
    VoteKind kind = g_str_has_suffix(visit->path, "/draw") ? VOTE_DRAW : VOTE_CONCEDE;
    if (acting_try(visit, act_vote(&actor, kind, sides)))
        act_settle(&actor, false);
}

/* Dates go through the command, so that they are read as a mail's are. */
static void set_absence(Visit *visit)
{
    if (!acting_may_mail(visit))
        return;
    back_to_about(visit);
    Time begins = g_ascii_strtoll(visit_field(visit, "cancel"), NULL, 10);
    if (begins > 0 && begins < G_MAXINT64) {
        Actor actor = acting_as(visit, visit->seat);
        acting_try(visit, act_cancel_absence(&actor, (Interval){begins, begins + 1}));
        return;
    }
    g_autofree char *command = g_strdup_printf("SET ABSENCE %s TO %s", visit_field(visit, "from"),
                                               visit_field(visit, "to"));
    acting_type_in(visit, visit->seat, g_strdelimit(command, "\n", ' '));
}

/* A form gives either a whole `text`, or a `command` and its `argument`. */
static void type_in(Visit *visit)
{
    bool as_master = *visit_field(visit, "master");
    if (as_master && !visit->master) {
        visit_fail(visit, HTTP_FORBIDDEN);
        return;
    }
    if (!acting_may_mail(visit))
        return;
    if (*visit_field(visit, "from_board"))
        visit_then(visit, "/games/%s", visit->game->row->name);
    else
        back_to_about(visit);
    g_autofree char *text =
        g_strdup_printf("%s %s\n%s", visit_field(visit, "command"), visit_field(visit, "argument"),
                        visit_field(visit, "text"));
    if (acting_in_time(visit, g_strstrip(text)))
        acting_type_in(visit, as_master ? visit->master : visit->seat, text);
}

const Route seat_form_routes[] = {
    {"/games/*/join", FOR_GAME | FOR_PERSON, .post = join},
    {"/games/*/resign", FOR_SEAT, .post = resign},
    {"/games/*/draw", FOR_SEAT, .post = vote},
    {"/games/*/concede", FOR_SEAT, .post = vote},
    {"/games/*/absence", FOR_SEAT, .post = set_absence},
    {"/games/*/commands", FOR_SEAT, .post = type_in},
    {0},
};
