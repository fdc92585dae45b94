/* Fits the value by temporal differences: TD(lambda), with targets worked out anew for each pass.
 */
#include <math.h>

#include "adjudicator/diplomacy/movement.h"
#include "adjudicator/diplomat/placement.h"
#include "tools/learn/lessons.h"

enum {
    MOMENTS_A_STEP = 512,
    MOST_ASSETS = 2 * DIP_MAX_PROVINCES + 1,
    KEPT = 0x8000,
    CENTER = 0x4000
};

static const float PATIENCE = 0.75F; /* the weight of the years after this one */
static const float LAMBDA = 0.6F;
static const float WINNERS_BONUS = 1.2F, LOSERS_SHARE = 0.8F;

/* Also asking who will own each center in a year teaches far more than one number a position. */
static const float TENURE_WEIGHT = 0.05F;

typedef enum { AFTER_SPRING, AFTER_FALL, AFTER_BUILDS } Stage;

/* A position as one power saw it. Those of a power in a game stand together, in order. */
typedef struct {
    size_t start; /* in `rows` */
    int asset_count;
    Stage stage;
    float centers; /* as the evaluator counted them */
    bool last;
    float ending; /* of the last: its true value, or NAN if the game was broken off */
    float target;
} Moment;

struct Hindsight {
    GArray *moments;
    GArray *starts; /* of each batch, in `moments` */
    GArray
        *rows; /* for each asset, its count of clues with the flags CENTER and KEPT; then those */
};

Hindsight *hindsight_new(void)
{
    Hindsight *hindsight = g_new(Hindsight, 1);
    hindsight->moments = g_array_new(FALSE, FALSE, sizeof(Moment));
    hindsight->rows = g_array_new(FALSE, FALSE, sizeof(uint16_t));
    hindsight->starts = g_array_new(FALSE, FALSE, sizeof(guint));
    return hindsight;
}

void hindsight_free(Hindsight *hindsight)
{
    g_array_unref(hindsight->moments);
    g_array_unref(hindsight->rows);
    g_array_unref(hindsight->starts);
    g_free(hindsight);
}

/* What a power could see at once of a phase's result. False if that is nothing new. */
static bool outcome(const Turn *turn, const DipPosition *before, DipPower power, DipPosition *after)
{
    if (turn->phase.kind == DIP_MOVEMENT) {
        dip_resolve_movement(before, turn->orders, turn->order_count, after, NULL);
        return turn->order_count > 0;
    }
    bool any = false;
    dip_position_copy(after, before);
    for (size_t i = 0; turn->phase.kind == DIP_ADJUSTMENT && i < turn->order_count; i++)
        if (turn->orders[i].unit.power == power) {
            placement_apply(after, &turn->orders[i]);
            any = true;
        }
    return any;
}

/* The position after the next fall but this one, or the game's last. */
static void next_tenure(Turn **turns, int count, DipPosition *position)
{
    int year = turns[0]->phase.year + 1 + (turns[0]->phase.season == DIP_FALL), i = 0;
    while (i + 1 < count && turns[i]->phase.year < year)
        i++;
    turn_position(turns[i], position);
}

static void add_moment(Hindsight *hindsight, const Evaluator *evaluator, const DipPosition *after,
                       const DipPosition *later)
{
    g_autoptr(GArray) assets = g_array_sized_new(FALSE, FALSE, sizeof(Asset), 64);
    Moment moment = {.start = hindsight->rows->len,
                     .centers = (float)evaluate_assets(evaluator, after, assets),
                     .stage = evaluator->phase.season == DIP_FALL ? AFTER_FALL : AFTER_SPRING};
    moment.asset_count = (int)assets->len;
    if (evaluator->phase.kind == DIP_ADJUSTMENT)
        moment.stage = AFTER_BUILDS;
    for (guint i = 0; i < assets->len; i++) {
        const Asset *asset = &g_array_index(assets, Asset, i);
        uint16_t head = asset->clues.count;
        if (asset->center != DIP_NONE)
            head |= later->cells[asset->center].owner == evaluator->power ? CENTER | KEPT : CENTER;
        g_array_append_val(hindsight->rows, head);
        g_array_append_vals(hindsight->rows, asset->clues.rows, asset->clues.count);
    }
    g_array_append_val(hindsight->moments, moment);
}

static int centers_of(const DipPosition *position, DipPower power)
{
    DipCounts counts;
    dip_position_count(position, &counts);
    return counts.centers[power];
}

static void add_seat(Hindsight *hindsight, Turn **turns, int count, DipPower power,
                     const NetRow *value)
{
    guint first = hindsight->moments->len;
    DipPosition position, after, later;
    for (int i = 0; i < count; i++) {
        turn_position(turns[i], &position);
        if (centers_of(&position, power) == 0)
            break;
        if (!outcome(turns[i], &position, power, &after))
            continue;
        Evaluator evaluator;
        evaluator_init(&evaluator, turns[i]->atlas, value, &position, power, (Sides){0});
        next_tenure(turns + i, count - i, &later);
        add_moment(hindsight, &evaluator, &after, &later);
    }
    if (hindsight->moments->len == first)
        return;
    Moment *last = &g_array_index(hindsight->moments, Moment, hindsight->moments->len - 1);
    float centers = (float)centers_of(&position, power);
    last->last = true;
    last->ending = centers * (position.winner == power ? WINNERS_BONUS : LOSERS_SHARE);
    if (centers > 0 && position.winner == DIP_NONE)
        last->ending = NAN;
}

static void forget_oldest(Hindsight *hindsight)
{
    guint moments = g_array_index(hindsight->starts, guint, 1);
    guint rows = (guint)g_array_index(hindsight->moments, Moment, moments).start;
    g_array_remove_index(hindsight->starts, 0);
    g_array_remove_range(hindsight->moments, 0, moments);
    g_array_remove_range(hindsight->rows, 0, rows);
    for (guint i = 0; i < hindsight->starts->len; i++)
        g_array_index(hindsight->starts, guint, i) -= moments;
    for (guint i = 0; i < hindsight->moments->len; i++)
        g_array_index(hindsight->moments, Moment, i).start -= rows;
}

void hindsight_add(Hindsight *hindsight, const Games *games, const NetRow *value, guint batches)
{
    if (hindsight->starts->len == batches)
        forget_oldest(hindsight);
    g_array_append_val(hindsight->starts, hindsight->moments->len);
    Turn **turns = (Turn **)games->turns->pdata;
    for (guint first = 0, end = 1; first < games->turns->len; first = end++) {
        while (end < games->turns->len && turns[end]->previous)
            end++;
        for (DipPower power = 0; power < (DipPower)turns[first]->atlas->variant->power_count;
             power++)
            add_seat(hindsight, turns + first, (int)(end - first), power, value);
    }
}

typedef struct {
    Clues clues[MOST_ASSETS];
    NetRow sums[MOST_ASSETS];
    uint16_t heads[MOST_ASSETS];
} Workings;

static float estimate(const Hindsight *hindsight, const Moment *moment, const NetRow *net,
                      Workings *workings)
{
    const uint16_t *rows = &g_array_index(hindsight->rows, uint16_t, moment->start);
    float sum = 0;
    for (int i = 0; i < moment->asset_count; i++) {
        Clues *clues = &workings->clues[i];
        workings->heads[i] = *rows++;
        clues->count = workings->heads[i] % CENTER;
        memcpy(clues->rows, rows, clues->count * sizeof *rows);
        rows += clues->count;
        workings->sums[i] = net_add(net, clues, &(NetRow){{0}});
        sum += net_output(&net[NET_OUTPUT], &workings->sums[i]);
    }
    return moment->centers + sum / VALUE_OUTPUTS_A_CENTER;
}

/* Goes backward, since each target rests on the next. Returns the typical error. */
static double set_targets(Hindsight *hindsight, const NetRow *net, Workings *workings)
{
    double squares = 0;
    float future = 0;
    Stage next = AFTER_SPRING;
    for (guint i = hindsight->moments->len; i-- > 0;) {
        Moment *moment = &g_array_index(hindsight->moments, Moment, i);
        float guess = estimate(hindsight, moment, net, workings);
        if (moment->last)
            moment->target = isnan(moment->ending) ? guess : moment->ending;
        else if (moment->stage != AFTER_SPRING && next == AFTER_SPRING)
            moment->target = (1 - PATIENCE) * moment->centers + PATIENCE * future;
        else
            moment->target = future;
        future = LAMBDA * moment->target + (1 - LAMBDA) * guess;
        next = moment->stage;
        squares += (moment->target - guess) * (moment->target - guess);
    }
    return sqrt(squares / hindsight->moments->len);
}

static void blame(Trainer *value, const Workings *workings, int asset, float error)
{
    const NetRow *sum = &workings->sums[asset];
    Slope slope = {0};
    trainer_blame_output(value, NET_OUTPUT, sum, error / VALUE_OUTPUTS_A_CENTER, &slope);
    if (workings->heads[asset] & CENTER) {
        float odds = 1 / (1 + expf(-net_output(&value->net[VALUE_TENURE_ROW], sum)));
        float miss = odds - (float)((workings->heads[asset] & KEPT) != 0);
        trainer_blame_output(value, VALUE_TENURE_ROW, sum, TENURE_WEIGHT * miss, &slope);
    }
    trainer_blame_clues(value, &workings->clues[asset], &slope);
}

void hindsight_teach(Hindsight *hindsight, Trainer *value, Pace pace, Rng *rng)
{
    g_autofree Workings *workings = g_new(Workings, 1);
    int count = (int)hindsight->moments->len;
    g_printerr("value: off by %.4f centers in %d positions\n",
               set_targets(hindsight, value->net, workings), count);
    g_autofree int *turns = g_new(int, (size_t)count);
    for (int i = 0; i < count; i++)
        turns[i] = i;
    rng_shuffle(rng, turns, count);
    for (int i = 0; i < count; i++) {
        const Moment *moment = &g_array_index(hindsight->moments, Moment, turns[i]);
        float error = estimate(hindsight, moment, value->net, workings) - moment->target;
        for (int asset = 0; asset < moment->asset_count; asset++)
            blame(value, workings, asset, error);
        if ((i + 1) % MOMENTS_A_STEP == 0)
            trainer_step(value, pace_at(pace, i, count));
    }
}
