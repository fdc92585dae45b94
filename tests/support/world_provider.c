/* The simulated judge's mail provider, which has a daily quota and goes down, and the rule that
 * nobody is late for a phase that he was not told of in time. */
#include "db/queue.h"
#include "db/sql.h"
#include "judge/base/error.h"
#include "judge/game/deadlines.h"
#include "judge/game/seats.h"
#include "judge/serve/send.h"
#include "tests/support/world.h"

struct Provider {
    Transport transport;
    const World *world;
    int quota;     /* or 0 */
    GArray *taken; /* the Time of each mail in the last 24 hours */
    Time down_until;
    Delivery when_down;
};

static Delivery take(Transport *transport, const Parcel *parcel G_GNUC_UNUSED, GError **error)
{
    Provider *provider = (Provider *)transport;
    Time now = provider->world->now;
    while (provider->taken->len && g_array_index(provider->taken, Time, 0) <= now - DAY)
        g_array_remove_index(provider->taken, 0);
    if (now < provider->down_until) {
        fail(error, JUDGE_ERROR_TEMPORARY, "the provider is down");
        return provider->when_down;
    }
    if (provider->quota && (int)provider->taken->len >= provider->quota) {
        fail(error, JUDGE_ERROR_TEMPORARY, "550 5.4.5 daily quota exceeded");
        return DELIVERY_DOUBTFUL;
    }
    g_array_append_val(provider->taken, now);
    return DELIVERY_SENT;
}

/* A third have no quota. Of the rest, half have a keeper who has told the judge of it. */
Provider *provider_new(World *world)
{
    Provider *provider = g_new(Provider, 1);
    int kind = rng_below(&world->rng, 3);
    *provider = (Provider){.transport = {.send = take},
                           .world = world,
                           .quota = kind ? 12 + rng_below(&world->rng, 40) : 0,
                           .taken = g_array_new(FALSE, FALSE, sizeof(Time))};
    world->judge->config->daily_quota = kind == 2 ? provider->quota : 0;
    return provider;
}

void provider_free(Provider *provider)
{
    g_array_unref(provider->taken);
    g_free(provider);
}

void provider_go_down(World *world)
{
    world->provider->down_until = world->now + rng_below(&world->rng, 9 * DAY);
    world->provider->when_down = rng_below(&world->rng, 2) ? DELIVERY_BLOCKED : DELIVERY_DOUBTFUL;
}

static bool opens_a_phase(const OutboxRow *mail)
{
    return !mail->is_answer && (g_str_has_suffix(mail->subject, " Results") ||
                                g_str_has_suffix(mail->subject, " Starting"));
}

void world_note_queued(World *world, const Game *game, const OutboxRow *mail)
{
    const Seat *seat = game_seat_at(game, mail->recipient, ROLE_PLAYER);
    if (!seat || !opens_a_phase(mail) || !seat_is_awaited(game, seat))
        return;
    Time left = game->row->deadline - world_clock(world);
    world->people[world_person(world, mail->recipient)].news =
        (PhaseNews){.mail_id = mail->id,
                    .seat_id = seat->id,
                    .turn_id = game->turn_row->id,
                    .promised = MIN(left, deadlines_timing(game)->next)};
}

static void note_sent(const OutboxRow *mail, void *data)
{
    World *world = data;
    PhaseNews *news = &world->people[world_person(world, mail->recipient)].news;
    if (news->mail_id != mail->id)
        return;
    news->told_at = world->now;
    world->tally->phases_delayed += world_clock(world) - mail->created_at >= HOUR;
}

void world_send(World *world)
{
    /* Maps take long to draw, and were searched when they were queued. */
    sql_run(world->judge->db,
            "UPDATE outbox SET picture_id = 0, html = NULL WHERE picture_id OR html NOT NULL",
            NULL);
    SendOptions options = {note_sent, world, .transport = &world->provider->transport};
    g_autoptr(GError) error = NULL;
    bool sound = send_due(world->judge, &options, &error);
    world_require(world, sound, "the outbox cannot be sent", error ? error->message : "");
}

/* A master may shorten a phase, and a clock that is ahead cannot be known to be. */
void world_check_lateness(World *world, const Game *game)
{
    for_each_seat (seat, game) {
        PhaseNews *news =
            seat->address ? &world->people[world_person(world, seat->address)].news : NULL;
        if (!news || news->seat_id != seat->id || news->turn_id != game->turn_row->id)
            continue;
        if (seat->late && !news->was_late) {
            world_require(world, news->told_at, "someone is late, and was never told",
                          seat->address);
            world_require(world,
                          world->now - news->told_at + LEAST_LOSS >= news->promised ||
                              world->skew > 0 || world->hurried_turn == news->turn_id,
                          "someone is late, and was not given his time", seat->address);
            world->tally->lapses++;
        }
        news->was_late = seat->late;
    }
}
