#include "tests/support/world.h"

#include "db/sql.h"
#include "judge/game/seats.h"
#include "judge/game/setup.h"
#include "judge/play/start.h"
#include "judge/play/tick.h"
#include "judge/play/transaction.h"

/* Ten days before the clocks go forward in New York; Europe's follow two weeks later. */
enum { START = 1804161600 };

/* So often the next person, or a stranger, reads the site. */
enum { STEPS_A_VISIT = 50 };

int world_person(const World *world, const char *address)
{
    for (int person = 0; person < PEOPLE; person++)
        if (g_strcmp0(world->people[person].address, address) == 0)
            return person;
    return -1;
}

Time world_clock(const World *world)
{
    return world->now + world->skew;
}

void world_require(const World *world, bool holds, const char *what, const char *evidence)
{
    if (!holds) {
        g_printerr("%s\n", evidence);
        g_error("seed %" G_GUINT64_FORMAT ": %s", world->seed, what);
    }
}

static void choose_settings(Settings *settings, Rng *rng)
{
    static const char *const zones[] = {"UTC", "America/New_York", "Europe/Paris",
                                        "Australia/Sydney"};
    settings->gunboat = rng_below(rng, 3) > 0;
    settings->nmr = rng_below(rng, 2);
    settings->quiet = rng_below(rng, 4) == 0;
    settings->dias = rng_below(rng, 2);
    settings->manual_process = rng_below(rng, 10) == 0;
    settings->stand_in = rng_below(rng, 10) == 0;
    settings->colors = PRESS_WHITE_GREY;
    settings->faking = FAKE_ALLOWED;
    settings->timezone = g_strdup(zones[rng_below(rng, G_N_ELEMENTS(zones))]);
    settings->timing[PHASE_MOVE].clock = rng_below(rng, 2) ? 150 : 1410;
    settings->timing[PHASE_MOVE].grace = rng_below(rng, 100) * HOUR;
    g_strlcpy(settings->timing[PHASE_MOVE].days, rng_below(rng, 2) ? "SMTWTFS" : "-MTWTF-", 8);
}

static void found_game(Judge *judge, void *data)
{
    World *world = data;
    Game *game = game_create(judge, "alpha", "standard", NULL);
    choose_settings(&game->settings, &world->rng);
    for (int person = 0; person < FIRST_SPARE; person++) {
        const Somebody *somebody = &world->people[person];
        g_autofree char *hash = inside_cheap_hash(somebody->password);
        Role role = person == THE_MASTER     ? ROLE_MASTER
                    : person == THE_OBSERVER ? ROLE_OBSERVER
                                             : ROLE_PLAYER;
        seat_add(game, role, somebody->address, hash);
    }
    game_start(game);
}

typedef struct {
    World *world;
    Errand *errand;
    GPtrArray *mails;
} Moment;

static void look(World *world, JudgeWork work, Moment *moment)
{
    g_autoptr(GError) error = NULL;
    moment->world = world;
    bool seen = judge_look(world->judge, work, moment, &error);
    world_require(world, seen, "the game cannot be read", error ? error->message : "");
}

static void check_aftermath(Judge *judge, void *data)
{
    const Moment *moment = data;
    World *world = moment->world;
    const Game *game = game_named(judge, "alpha");
    world->revealed |= game->row->state == GAME_OVER;
    for_each_seat (seat, game)
        if (seat->role == ROLE_PLAYER && seat->address)
            world->people[world_person(world, seat->address)].has_played = true;
    for (guint i = 0; i < moment->mails->len; i++) {
        world_check_mail(world, game, moment->errand, moment->mails->pdata[i]);
        world_note_queued(world, game, moment->mails->pdata[i]);
    }
    world_check_lateness(world, game);
    if (moment->errand && strstr(moment->errand->text, "SET DEADLINE"))
        world->hurried_turn = game->turn_row->id;
    if (moment->errand)
        world_check_orders_kept(world, game, moment->errand);
    else
        world_check_clock(world, game);
}

static GPtrArray *mail_just_queued(Judge *judge)
{
    GPtrArray *mails = g_ptr_array_new_with_free_func((GDestroyNotify)outbox_row_free);
    for (guint i = 0; i < judge->queued->len; i++) {
        OutboxRow *mail = db_outbox_row(judge->db, g_array_index(judge->queued, int64_t, i));
        if (mail)
            g_ptr_array_add(mails, mail);
    }
    g_array_set_size(judge->queued, 0);
    return mails;
}

/* Checks what the judge has just queued, and lets it send what it can. The little that sending
 * queues, word of a stall, is checked with the next mail. */
static void read_outbox(World *world, Errand *cause)
{
    g_autoptr(GPtrArray) mails = mail_just_queued(world->judge);
    look(world, check_aftermath, &(Moment){.errand = cause, .mails = mails});
    world_send(world);
}

static void note_readers(Judge *judge, void *data)
{
    const Moment *moment = data;
    Errand *errand = moment->errand;
    errand->readers = 1U << errand->from | (errand->to_master ? 1U << THE_MASTER : 0);
    for_each_seat (seat, game_named(judge, "alpha"))
        if (seat->address && seat->side != NO_SIDE && errand->to_sides & SIDE_BIT(seat->side))
            errand->readers |= 1U << world_person(moment->world, seat->address);
}

/* A mail is remembered for 30 days by the judge's clock, so none is repeated across a leap. */
static void deliver(World *world, Errand *errand)
{
    bool repeat = errand->delivered_at != 0;
    if (repeat && (world->skew || errand->leaps_before != world->tally->leaps ||
                   world->now - errand->delivered_at >= 30 * DAY))
        return;
    if (!repeat)
        look(world, note_readers, &(Moment){.errand = errand});
    g_autoptr(GError) error = NULL;
    guint queued = world->judge->queued->len;
    bool taken = inside_deliver(world->judge, errand->text, &error);
    world_require(world, taken, error ? error->message : "", errand->text);
    world_require(world, repeat == (world->judge->queued->len == queued),
                  "a mail must be answered, and only once", errand->text);
    if (repeat)
        return;
    errand->delivered_at = world->now;
    errand->leaps_before = world->tally->leaps;
    read_outbox(world, errand);
}

static void write_mail(Judge *judge, void *data)
{
    Moment *moment = data;
    moment->errand = world_write_mail(moment->world, game_named(judge, "alpha"));
}

/* Most mail arrives at once. The rest turns up later, out of order, and some of it twice. */
static void post(World *world)
{
    Moment moment = {0};
    look(world, write_mail, &moment);
    if (!moment.errand)
        return;
    g_ptr_array_add(world->errands, moment.errand);
    if (rng_below(&world->rng, 8) > 0)
        deliver(world, moment.errand);
    int back = rng_below(&world->rng, (int)MIN(world->errands->len, 12));
    if (rng_below(&world->rng, 3) == 0)
        deliver(world, world->errands->pdata[(int)world->errands->len - 1 - back]);
}

static int64_t count_lapses(const World *world)
{
    return sql_number(world->judge->db, "SELECT sum(lapses) FROM seat", NULL);
}

static void tick(World *world)
{
    g_autoptr(GError) error = NULL;
    bool ticked = tick_all(world->judge, NULL, &error);
    world_require(world, ticked, "a tick failed", error ? error->message : "");
    world_require(world, world->judge->queued->len <= 10 * PEOPLE, "one tick sent a flood", "");
    read_outbox(world, NULL);
}

/* The second tick is for what the first one's mail sets going. */
static void tick_after(World *world, Time gap)
{
    world->now += gap;
    inside_set_clock(world_clock(world));
    tick(world);
    tick(world);
}

/* The clock leaps days or months either way, or is put right. */
static void leap(World *world)
{
    tick_after(world, 0);
    int64_t lapses = count_lapses(world);
    Time far = 2 * DAY + rng_below(&world->rng, 200 * DAY);
    world->skew = world->skew ? 0 : rng_below(&world->rng, 2) ? far : -far;
    world->tally->leaps++;
    tick_after(world, 0);
    world_require(world, count_lapses(world) <= lapses, "a leap of the clock made someone late",
                  "");
}

static void pass_time(World *world)
{
    int kind = rng_below(&world->rng, 40);
    int64_t lapses = count_lapses(world);
    if (kind == 0) {
        tick_after(world, 0);
        lapses = count_lapses(world);
        tick_after(world, 2 * DAY + rng_below(&world->rng, 20 * DAY));
        world_require(world, count_lapses(world) == lapses, "an outage made someone late", "");
    } else if (kind == 3 || (world->skew && kind >= 20)) {
        leap(world);
    } else if (kind == 4 || kind == 5) {
        provider_go_down(world);
    } else if (kind == 1) {
        tick_after(world, -rng_below(&world->rng, 3 * HOUR));
    } else {
        for (int days = kind == 2 ? 12 : 1; days > 0; days--)
            tick_after(world, rng_below(&world->rng, 20 * HOUR));
    }
}

static void check_the_end(Judge *judge, void *data)
{
    World *world = ((Moment *)data)->world;
    world->results_mailed = world_check_turns(world, game_named(judge, "alpha"));
}

static void open_world(World *world)
{
    for (int person = 0; person < PEOPLE; person++) {
        Somebody *somebody = &world->people[person];
        g_snprintf(somebody->address, sizeof somebody->address, "who%dx@sim.example", person);
        g_snprintf(somebody->password, sizeof somebody->password, "pw%dxyzzy", person);
    }
    inside_set_clock(world->now);
    world->judge = judge_open(world->home->home, NULL);
    world->judge->rng = rng_seeded(world->seed);
    world->judge->config->computer_ms = 1;
    sql_run(world->judge->db, "PRAGMA synchronous = OFF", NULL);
    world->provider = provider_new(world);
    g_assert_true(judge_transact(world->judge, found_game, world, NULL));
    read_outbox(world, NULL);
}

void world_play(uint64_t seed, int steps, WorldTally *tally)
{
    g_autoptr(TestJudge) home = test_judge_new(NULL);
    g_autoptr(GPtrArray) errands = g_ptr_array_new_with_free_func((GDestroyNotify)errand_free);
    World world = {.seed = seed,
                   .rng = rng_seeded(seed),
                   .now = START,
                   .home = home,
                   .errands = errands,
                   .tally = tally};
    open_world(&world);
    for (int step = 0; step < steps; step++) {
        if (rng_below(&world.rng, 5) == 0)
            pass_time(&world);
        else
            post(&world);
        if (rng_below(&world.rng, 12) == 0)
            world_forge(&world);
        if (step % STEPS_A_VISIT == STEPS_A_VISIT - 1)
            world_check_pages(&world,
                              (int)(seed * 5 + (uint64_t)step / STEPS_A_VISIT) % (PEOPLE + 1) - 1);
    }
    look(&world, check_the_end, &(Moment){0});
    judge_close(world.judge);
    for (int person = 0; person < PEOPLE; person++)
        g_free(world.people[person].last_id);
    provider_free(world.provider);
    tally->turns += world.results_mailed;
}
