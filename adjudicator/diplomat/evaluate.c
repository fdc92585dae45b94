#include "adjudicator/diplomat/evaluate.h"

#include "adjudicator/diplomat/aftermath.h"

enum {
    WHOLE_UNIT = 12, /* of attention, which a unit shares among the centers beside it */
    USUAL_GOAL = 18, /* sizes are scaled to a board with this many centers to win */
};

/* In centers. */
static const double SOLO = 30;
static const double CENTER_IN_HAND = 1.3; /* over 1, since the network only hopes for the others */
static const double FRIENDS_CENTER = 0.15;
static const double LEADERS_CENTER = 0.25; /* for each past two thirds of the way to a solo */

typedef struct {
    const Evaluator *evaluator;
    const DipPosition *after;
    Aftermath board;
    Answer fall;
    uint8_t attention[2][DIP_MAX_PROVINCES]; /* by center: of my units, and of those I fear */
    int units, fleets, sites;
    DipPowerSet rivals; /* who stand in or own the centers that I bear on */
    double sum;
    GArray *assets; /* or NULL */
} Appraisal;

static bool has(DipPowerSet set, DipPower power)
{
    return set && power != DIP_NONE && (set & DIP_POWER_BIT(power));
}

static inline void add_asset(Appraisal *appraisal, Asset *asset, const Quiz *quiz, int end_row)
{
    const NetRow *net = appraisal->evaluator->net;
    quiz_end(quiz, &asset->clues, end_row);
    NetRow sum = net_add(net, &asset->clues, &(NetRow){{0}});
    appraisal->sum += net_output(&net[NET_OUTPUT], &sum);
    if (appraisal->assets)
        g_array_append_vals(appraisal->assets, asset, 1);
}

static inline Presence own(const Appraisal *appraisal, int at)
{
    return pressure_of(&appraisal->board.pressure, appraisal->evaluator->power, at);
}

static inline Presence foes(const Appraisal *appraisal, int at)
{
    return pressure_in(&appraisal->board.pressure, appraisal->board.pressure.foes, at);
}

static inline Presence strongest(const Appraisal *appraisal, int at)
{
    return pressure_in(&appraisal->board.pressure, appraisal->board.pressure.strongest, at);
}

/* Whether a unit has to stay where it is, to take or keep a center. */
static inline bool is_tied(const Appraisal *appraisal, DipUnit unit)
{
    const Atlas *atlas = appraisal->evaluator->atlas;
    DipProvince at = dip_province_of(atlas->variant, unit.spot);
    int center = atlas->center_at[at];
    if (center == DIP_NONE)
        return false;
    int others = own(appraisal, at).beside + foes(appraisal, at).beside -
                 pressure_of(&appraisal->board.pressure, unit.power, at).beside;
    return (others > 0) | (appraisal->board.holdings[center].owner != unit.power);
}

static void share_attention(Appraisal *appraisal, DipUnit unit)
{
    static const uint8_t SHARES[] = {WHOLE_UNIT, WHOLE_UNIT, 7, 5, 4, 3, 3, 2};
    AtlasReach reach = atlas_reach(appraisal->evaluator->atlas, unit);
    int concerns = 2 * is_tied(appraisal, unit);
    for (int i = 0; i < reach.count; i++)
        concerns += appraisal->board.holdings[reach.centers[i]].owner != unit.power;
    uint8_t share = SHARES[MIN(concerns, (int)G_N_ELEMENTS(SHARES) - 1)];
    uint8_t *attention = appraisal->attention[unit.power != appraisal->evaluator->power];
    for (int i = 0; i < reach.count; i++)
        attention[reach.centers[i]] += share;
}

static inline Answer size_of(const Appraisal *appraisal, DipPower power)
{
    int centers = power == DIP_NONE ? 0 : aftermath_centers(&appraisal->board, power);
    return roughly(centers, 8);
}

/* Neutral, mine, my home, my lost home, another's, or another's home. */
static inline Answer title(DipPower me, DipPower owner, DipPower home)
{
    static const uint8_t TITLES[2][2][3] = {{{0, 4, 5}, {3, 3, 3}}, {{1, 1, 1}, {2, 2, 2}}};
    return among(TITLES[owner == me][home == me][(owner != DIP_NONE) << (home == owner)], 6);
}

static void value_center(Appraisal *appraisal, int center, DipProvince at)
{
    const Atlas *atlas = appraisal->evaluator->atlas;
    DipPower me = appraisal->evaluator->power;
    Holding holding = appraisal->board.holdings[center];
    bool held = holding.occupant == me, foreign = !held & (holding.occupant != DIP_NONE);
    DipPower rival = (DipPower)(foreign               ? holding.occupant
                                : holding.owner == me ? DIP_NONE
                                                      : holding.owner);
    Presence mine = own(appraisal, at), all = foes(appraisal, at), worst = strongest(appraisal, at);
    Presence theirs = pressure_of(&appraisal->board.pressure, rival, at);
    Answer owned = whether(holding.owner == me), occupant = among(held + 2 * foreign, 3);
    Answer state = both(owned, occupant), fall = appraisal->fall;
    Asset asset;
    asset.center = at;
    Quiz quiz = quiz_start(&asset.clues, VALUE_CENTER_ROWS);
    quiz_note(
        &quiz,
        all_three(fall, title(me, holding.owner, atlas->variant->provinces[at].home),
                  among(occupant.value + (foreign & (holding.occupant != holding.owner)), 4)));
    quiz_note(&quiz, both(both(fall, state), both(among(mine.beside, 4), among(worst.beside, 4))));
    quiz_note(&quiz,
              all_three(state, among(all.beside - worst.beside, 3), among(theirs.beside, 4)));
    quiz_note(&quiz, both(state, roughly(appraisal->attention[0][center] / 3, 8)));
    quiz_note(&quiz, both(state, roughly(appraisal->attention[1][center] / 3, 8)));
    quiz_note(&quiz, all_three(fall, owned, roughly(mine.near, 9)));
    quiz_note(&quiz, all_three(fall, owned, roughly(worst.near, 9)));
    quiz_note(&quiz, both(owned, roughly(all.near - worst.near, 8)));
    quiz_note(&quiz, both(owned, size_of(appraisal, rival)));
    if (atlas->familiar)
        quiz_note(&quiz, both(among(me, FAMILIAR_POWERS), among(at, FAMILIAR_PROVINCES)));
    add_asset(appraisal, &asset, &quiz, VALUE_UNIT_ROWS);
    if (rival != DIP_NONE && (mine.beside || holding.owner == me))
        appraisal->rivals |= DIP_POWER_BIT(rival);
}

/* Farther centers count only through the units' bearings. One by one, they would add up to more
 * than a unit can take. */
static void value_centers(Appraisal *appraisal)
{
    const Evaluator *evaluator = appraisal->evaluator;
    const Atlas *atlas = evaluator->atlas;
    bool anywhere = appraisal->after->rules.builds != DIP_BUILD_HOME;
    for (int center = 0; center < atlas->center_count; center++) {
        DipProvince at = atlas->centers[center].province;
        Holding holding = appraisal->board.holdings[center];
        bool owned = holding.owner == evaluator->power;
        if (owned | (holding.occupant == evaluator->power) ||
            (own(appraisal, at).beside && !has(evaluator->sides.friends, holding.owner)))
            value_center(appraisal, center, at);
        appraisal->sites += owned & (holding.occupant == DIP_NONE) &
                            (anywhere | (atlas->variant->provinces[at].home == evaluator->power));
    }
}

/* The centers beside one of my units. */
typedef struct {
    int open, held, exposed;
} Work;

static Work work_of(const Appraisal *appraisal, DipUnit unit)
{
    const Atlas *atlas = appraisal->evaluator->atlas;
    AtlasReach reach = atlas_reach(atlas, unit);
    Work work = {0};
    for (int i = 0; i < reach.count; i++) {
        Holding holding = appraisal->board.holdings[reach.centers[i]];
        bool mine = (holding.owner == unit.power) | (holding.occupant == unit.power);
        bool empty = holding.occupant == DIP_NONE,
             foreign = !empty & (holding.occupant != unit.power);
        bool wanted = !mine & !has(appraisal->evaluator->sides.friends, holding.owner);
        work.open += wanted & empty;
        work.held += wanted & foreign;
        work.exposed +=
            mine &
            (foreign | (foes(appraisal, atlas->centers[reach.centers[i]].province).beside > 0));
    }
    return work;
}

static void value_unit(Appraisal *appraisal, DipUnit unit, bool retreated)
{
    const Atlas *atlas = appraisal->evaluator->atlas;
    DipProvince at = dip_province_of(atlas->variant, unit.spot);
    const DipProvinceInfo *province = &atlas->variant->provinces[at];
    Answer fleet = whether(unit.type == DIP_FLEET), fall = appraisal->fall;
    Answer tied = whether(is_tied(appraisal, unit));
    Bearing bearing = appraisal->evaluator->bearings[fleet.value][unit.spot];
    Presence mine = own(appraisal, at), worst = strongest(appraisal, at);
    Work work = work_of(appraisal, unit);
    Asset asset;
    asset.center = DIP_NONE;
    Quiz quiz = quiz_start(&asset.clues, VALUE_UNIT_ROWS);
    quiz_note(&quiz, all_three(fleet, among(province->sea ? 2 : province->coastal, 3),
                               among(dip_moves(atlas->variant, unit).count - 1, 8)));
    quiz_note(&quiz, all_three(fleet, fall, among(bearing.nearest - 1, 6)));
    quiz_note(&quiz, both(fleet, among(bearing.pull, 13)));
    quiz_note(&quiz, both(tied, among(bearing.easy, 11)));
    quiz_note(&quiz, both(whether(retreated), among(bearing.alarm, 12)));
    quiz_note(&quiz,
              all_three(whether(province->center), among(mine.beside, 4), among(worst.beside, 4)));
    quiz_note(&quiz, both(roughly(mine.near / 3, 6), roughly(foes(appraisal, at).near / 3, 7)));
    quiz_note(&quiz, all_three(both(fall, tied), both(among(work.open, 3), among(work.held, 3)),
                               among(work.exposed, 3)));
    if (atlas->familiar)
        quiz_note(&quiz, both(fleet, among(at, FAMILIAR_PROVINCES)));
    add_asset(appraisal, &asset, &quiz, VALUE_WHOLE_ROWS);
    appraisal->units++;
    appraisal->fleets += fleet.value;
}

static void value_units(Appraisal *appraisal)
{
    const Evaluator *evaluator = appraisal->evaluator;
    const Aftermath *board = &appraisal->board;
    for (int i = 0; i < board->unit_count; i++) {
        DipUnit unit = board->units[i];
        if (unit.power == evaluator->power)
            value_unit(appraisal, unit, i >= board->first_retreated);
        Presence mine = own(appraisal, dip_province_of(evaluator->atlas->variant, unit.spot));
        bool concerns_me = (unit.power == evaluator->power) | (mine.beside > 0) | (mine.near > 0);
        if (concerns_me && !has(evaluator->sides.trusted, unit.power))
            share_attention(appraisal, unit);
    }
}

static void value_whole(Appraisal *appraisal)
{
    DipPower me = appraisal->evaluator->power;
    int centers = aftermath_centers(&appraisal->board, me);
    int claims = aftermath_claims(&appraisal->board, me), spare = claims - appraisal->units;
    Asset asset;
    asset.center = DIP_NONE;
    Quiz quiz = quiz_start(&asset.clues, VALUE_WHOLE_ROWS);
    quiz_note(&quiz,
              both(appraisal->fall,
                   roughly(centers * USUAL_GOAL / appraisal->after->rules.centers_to_win, 10)));
    quiz_note(&quiz, both(appraisal->fall, among(spare + 4, 10)));
    quiz_note(&quiz, both(appraisal->fall, among(MIN(spare, appraisal->sites), 5)));
    quiz_note(&quiz, both(appraisal->fall, among(spare - appraisal->sites, 4)));
    quiz_note(&quiz, both(whether(appraisal->units > 4),
                          among(6 * appraisal->fleets / MAX(appraisal->units, 1), 7)));
    quiz_note(&quiz, among(__builtin_popcountll(appraisal->rivals), 6));
    add_asset(appraisal, &asset, &quiz, VALUE_ROWS);
}

static void appraise(Appraisal *appraisal, const Evaluator *evaluator, const DipPosition *after,
                     GArray *assets)
{
    Aftermath *board = &appraisal->board;
    appraisal->evaluator = evaluator;
    appraisal->after = after;
    appraisal->assets = assets;
    appraisal->fall = whether(evaluator->phase.season == DIP_FALL);
    appraisal->sum = appraisal->units = appraisal->fleets = appraisal->sites = 0;
    appraisal->rivals = 0;
    aftermath_of(board, evaluator->atlas, after, appraisal->fall.value, evaluator->power,
                 evaluator->sides.trusted);
    for (int side = 0; side < 2; side++)
        memset(appraisal->attention[side], 0, (size_t)evaluator->atlas->center_count);
    value_units(appraisal);
    value_centers(appraisal);
    value_whole(appraisal);
}

/* The worth of how the centers are shared out, which no one learns from games without press. */
static double standing(const Appraisal *appraisal)
{
    const Evaluator *evaluator = appraisal->evaluator;
    int goal = appraisal->after->rules.centers_to_win;
    double score = 0, solo = appraisal->fall.value ? SOLO : 1;
    for (DipPower power = 0; power < appraisal->after->variant->power_count; power++) {
        int claims = aftermath_claims(&appraisal->board, power);
        int lead = MAX(claims - 2 * goal / 3, 0);
        double won = claims >= goal ? solo : 0;
        if (power == evaluator->power)
            score += LEADERS_CENTER * lead + won;
        else if (has(evaluator->sides.friends, power))
            score += FRIENDS_CENTER * claims - won;
        else
            score -= LEADERS_CENTER * lead + won;
    }
    return score;
}

double evaluate(const Evaluator *evaluator, const DipPosition *after)
{
    Appraisal appraisal;
    appraise(&appraisal, evaluator, after, NULL);
    return CENTER_IN_HAND * aftermath_centers(&appraisal.board, evaluator->power) +
           appraisal.sum / VALUE_OUTPUTS_A_CENTER + standing(&appraisal);
}

int evaluate_assets(const Evaluator *evaluator, const DipPosition *after, GArray *assets)
{
    Appraisal appraisal;
    appraise(&appraisal, evaluator, after, assets);
    return aftermath_centers(&appraisal.board, evaluator->power);
}
