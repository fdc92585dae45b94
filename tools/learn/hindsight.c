/* Fits the value by temporal differences: TD(lambda), with new targets for each pass. */
#include <math.h>

#include "adjudicator/diplomacy/movement.h"
#include "adjudicator/diplomat/placement.h"
#include "tools/learn/blame.h"
#include "tools/learn/lessons.h"

enum { MOMENTS_A_STEP = 256, SOON = 1, LATER = 3 /* years */ };

static const float PATIENCE = 0.78F; /* the weight of the years after this one */
static const float LAMBDA = 0.7F;
static const float WINNERS_BONUS = 1.2F, LOSERS_SHARE = 0.8F;

typedef enum { AFTER_SPRING, AFTER_FALL, AFTER_BUILDS } Stage;

/* The result of a turn, as one power saw it. */
typedef struct {
    Turn *const *turn, *const *last; /* the latter is its game's */
    DipPower power;
    Stage stage;
    float centers, guess, target;
} Moment;

typedef struct {
    GArray *moments;
    Forecaster *forecaster;
    DipPosition after;
    Theater theater;
    Workings workings;
    Blame blame;
} Review;

/* What a power could see at once of a phase's result. False if that is nothing new. */
static bool outcome(const Turn *turn, DipPower power, DipPosition *after)
{
    if (turn->phase.kind == DIP_MOVEMENT) {
        dip_resolve_movement(turn->position, turn->orders, turn->order_count, after, NULL);
        return turn->order_count > 0;
    }
    bool any = false;
    turn_position(turn, after);
    for (size_t i = 0; turn->phase.kind == DIP_ADJUSTMENT && i < turn->order_count; i++)
        if (turn->orders[i].unit.power == power) {
            placement_apply(after, &turn->orders[i]);
            any = true;
        }
    return any;
}

/* Fills in the moment's guess, and leaves its workings in the review. False as for outcome. */
static bool estimate(Review *review, Moment *moment)
{
    const Turn *turn = *moment->turn;
    if (!outcome(turn, moment->power, &review->after))
        return false;
    Viewpoint viewpoint = {turn->atlas, moment->power, {0}, turn->phase.season == DIP_FALL};
    theater_of(&review->theater, &viewpoint, &review->after);
    moment->centers = (float)aftermath_centers(&review->theater.board, moment->power);
    moment->guess = moment->centers + forecast(review->forecaster, turn->atlas->variant,
                                               &review->theater, &review->workings);
    return true;
}

static int centers_of(const Turn *turn, DipPower power)
{
    DipCounts counts;
    dip_position_count(turn->position, &counts);
    return counts.centers[power];
}

/* The true value of a seat's last moment, or its guess if the game was broken off. */
static float ending(const Moment *moment)
{
    const DipPosition *position = (*moment->last)->position;
    float centers = (float)centers_of(*moment->last, moment->power);
    if (centers > 0 && position->winner == DIP_NONE)
        return moment->guess;
    return centers * (position->winner == moment->power ? WINNERS_BONUS : LOSERS_SHARE);
}

/* Goes backward through one seat's moments, since each target rests on the next. */
static void set_targets(Moment *first, Moment *last)
{
    last->target = ending(last);
    for (Moment *next = last; next > first; next--) {
        Moment *moment = next - 1;
        moment->target = LAMBDA * next->target + (1 - LAMBDA) * next->guess;
        if (moment->stage != AFTER_SPRING && next->stage == AFTER_SPRING)
            moment->target = (1 - PATIENCE) * moment->centers + PATIENCE * moment->target;
    }
}

static void add_seat(Review *review, Turn *const *turn, Turn *const *last, DipPower power)
{
    guint first = review->moments->len;
    for (; turn < last && centers_of(*turn, power) > 0; turn++) {
        Moment moment = {.turn = turn, .last = last, .power = power};
        moment.stage = (*turn)->phase.season == DIP_FALL ? AFTER_FALL : AFTER_SPRING;
        if ((*turn)->phase.kind == DIP_ADJUSTMENT)
            moment.stage = AFTER_BUILDS;
        if (estimate(review, &moment))
            g_array_append_val(review->moments, moment);
    }
    if (review->moments->len > first)
        set_targets(&g_array_index(review->moments, Moment, first),
                    &g_array_index(review->moments, Moment, review->moments->len - 1));
}

static void add_seats(Review *review, const Games *games, double share, Rng *rng)
{
    Turn *const *turns = (Turn *const *)games->turns->pdata;
    for (guint first = 0, end = 1; first < games->turns->len; first = end++) {
        while (end < games->turns->len && turns[end]->previous)
            end++;
        for (int power = 0; power < turns[first]->atlas->variant->power_count; power++)
            if (rng_unit(rng) < share)
                add_seat(review, turns + first, turns + end - 1, (DipPower)power);
    }
}

/* The board once so many more falls have passed, or NULL if the game stopped short of that. */
static const DipPosition *years_on(const Moment *moment, int years)
{
    DipPhase phase = (*moment->turn)->phase;
    int year = phase.year + years + (phase.season == DIP_FALL);
    for (Turn *const *turn = moment->turn; turn <= moment->last; turn++)
        if ((*turn)->phase.year >= year)
            return (*turn)->position;
    return NULL;
}

/* Whether the power will have a unit in each province soon, and own it soon and later. */
static void find_fates(const Moment *moment, const Theater *theater, Fate *fates)
{
    const DipPosition *soon = years_on(moment, SOON), *later = years_on(moment, LATER);
    for (int i = 0; i < theater->core_count; i++) {
        DipProvince at = theater->provinces[i].at;
        bool center = (*moment->turn)->atlas->variant->provinces[at].center;
        DipUnit unit = soon ? soon->cells[at].unit : (DipUnit){0};
        fates[i] =
            (Fate){{soon ? (float)(unit.type && unit.power == moment->power) : -1,
                    soon && center ? (float)(soon->cells[at].owner == moment->power) : -1,
                    later && center ? (float)(later->cells[at].owner == moment->power) : -1}};
    }
}

static void study(Review *review, Moment *moment)
{
    Fate fates[DIP_MAX_PROVINCES];
    estimate(review, moment);
    find_fates(moment, &review->theater, fates);
    blame_forecast(&review->blame, review->after.variant, &review->theater, &review->workings,
                   moment->guess - moment->target, fates);
}

static void follow_trainer(Review *review, Trainer *value)
{
    forecaster_free(review->forecaster);
    review->forecaster = forecaster_new(value->net);
    blame_prepare(&review->blame, value);
}

void hindsight_teach(Trainer *value, const GPtrArray *batches, double share, Pace pace, Rng *rng)
{
    g_autofree Review *review = g_new0(Review, 1);
    g_autoptr(GArray) moments = review->moments = g_array_new(FALSE, FALSE, sizeof(Moment));
    follow_trainer(review, value);
    for (guint i = 0; i < batches->len; i++)
        add_seats(review, batches->pdata[i], share, rng);
    int count = (int)moments->len;
    g_autofree int *order = g_new(int, (size_t)count);
    for (int i = 0; i < count; i++)
        order[i] = i;
    rng_shuffle(rng, order, count);
    double squares = 0;
    for (int i = 0; i < count; i++) {
        Moment *moment = &g_array_index(moments, Moment, order[i]);
        squares += pow(moment->guess - moment->target, 2);
        study(review, moment);
        if ((i + 1) % MOMENTS_A_STEP == 0) {
            trainer_step(value, pace_at(pace, i, count));
            follow_trainer(review, value);
        }
    }
    g_printerr("value: off by %.4f centers in %d positions\n", sqrt(squares / count), count);
    forecaster_free(review->forecaster);
}
