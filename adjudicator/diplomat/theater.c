#include "adjudicator/diplomat/theater.h"

enum {
    USUAL_GOAL = 18, /* sizes are scaled to a board with this many centers to win */
    FULL_PULL = 256,
    ENEMY_PULL = 384,
    PULL_STEP = 16,
};

/* How each center draws the power's units: as one to take, as one ill guarded, as one in danger. */
typedef struct {
    int pull[DIP_MAX_PROVINCES], easy[DIP_MAX_PROVINCES], alarm[DIP_MAX_PROVINCES];
} Draws;

/* Counts of a power's units: all, those in the theater, and those that a third power borders. */
typedef struct {
    int all, present, busy;
} Muster;

typedef struct {
    Theater *theater;
    const Aftermath *board;
    const Viewpoint *viewpoint;
    const DipPosition *after;
    DipPower me;
    Answer fall;
    Muster musters[DIP_MAX_POWERS];
    Draws draws;
} Scout;

static inline Presence presence_of(const Scout *scout, DipPower power, int at)
{
    return pressure_of(&scout->board->pressure, power, at);
}

static inline Presence foes(const Scout *scout, int at)
{
    return pressure_in(&scout->board->pressure, scout->board->pressure.foes, at);
}

static inline Presence strongest(const Scout *scout, int at)
{
    return pressure_in(&scout->board->pressure, scout->board->pressure.strongest, at);
}

static inline DipPower owner_of(const Scout *scout, DipProvince at)
{
    int center = scout->viewpoint->atlas->center_at[at];
    return (DipPower)(center == DIP_NONE ? DIP_NONE : scout->board->holdings[center].owner);
}

static inline void take_in_province(Theater *theater, DipProvince at)
{
    bool is_new = theater->index[at] == DIP_NONE;
    theater->provinces[theater->province_count].at = at;
    theater->index[at] = (int16_t)(theater->index[at] + is_new * (theater->province_count + 1));
    theater->province_count += is_new;
}

static void take_in_unit(Scout *scout, int number)
{
    const DipVariant *variant = scout->after->variant;
    DipUnit unit = scout->board->units[number];
    TheaterUnit *entry = &scout->theater->units[scout->theater->unit_count++];
    entry->unit = unit;
    entry->foreign = unit.power != scout->me;
    entry->retreated = number >= scout->board->first_retreated;
    scout->musters[unit.power].present++;
    take_in_province(scout->theater, dip_province_of(variant, unit.spot));
    DipSpots moves = dip_moves(variant, unit);
    for (int i = 0; i < moves.count; i++)
        take_in_province(scout->theater, dip_province_of(variant, moves.spots[i]));
}

static bool touches_core(const Theater *theater, const DipVariant *variant, DipUnit unit)
{
    unsigned core = (unsigned)theater->core_count;
    bool touches = (unsigned)theater_index(theater, variant, unit.spot) < core;
    DipSpots moves = dip_moves(variant, unit);
    for (int i = 0; i < moves.count; i++)
        touches |= (unsigned)theater_index(theater, variant, moves.spots[i]) < core;
    return touches;
}

static void mark_out(Scout *scout)
{
    Theater *theater = scout->theater;
    const Aftermath *board = scout->board;
    const Atlas *atlas = scout->viewpoint->atlas;
    theater->province_count = theater->unit_count = 0;
    memset(theater->index, DIP_NONE, (size_t)atlas->variant->province_count * sizeof(int16_t));
    memset(scout->musters, 0, (size_t)atlas->variant->power_count * sizeof(Muster));
    for (int i = 0; i < board->unit_count; i++)
        if (board->units[i].power == scout->me)
            take_in_unit(scout, i);
    for (int center = 0; center < atlas->center_count; center++)
        if (board->holdings[center].owner == scout->me)
            take_in_province(theater, atlas->centers[center]);
    theater->core_count = theater->province_count;
    for (int i = 0; i < board->unit_count; i++) {
        DipUnit unit = board->units[i];
        DipProvince at = dip_province_of(atlas->variant, unit.spot);
        scout->musters[unit.power].all++;
        scout->musters[unit.power].busy +=
            foes(scout, at).beside > presence_of(scout, unit.power, at).beside;
        bool harmless = powers_have(scout->viewpoint->sides.trusted, unit.power) &&
                        owner_of(scout, at) != scout->me;
        if (unit.power != scout->me && !harmless && touches_core(theater, atlas->variant, unit))
            take_in_unit(scout, i);
    }
}

/* The builds that a power would have if the centers changed hands now; less than 0 for removals. */
static inline int spare_of(const Scout *scout, DipPower power)
{
    return aftermath_claims(scout->board, power) - scout->musters[power].all;
}

static inline Answer size_of(const Scout *scout, DipPower power)
{
    int centers = aftermath_centers(scout->board, power);
    return roughly(centers * USUAL_GOAL / scout->after->rules.centers_to_win, 9);
}

static inline bool builds_in(const Scout *scout, DipPower power, DipProvince at)
{
    return (scout->after->rules.builds != DIP_BUILD_HOME) |
           (scout->after->variant->provinces[at].home == power);
}

static void describe_whole(const Scout *scout)
{
    const Theater *theater = scout->theater;
    const Atlas *atlas = scout->viewpoint->atlas;
    int units = scout->musters[scout->me].all, spare = spare_of(scout, scout->me);
    int fleets = 0, sites = 0, homes = 0, rivals = 0;
    for (int i = 0; i < units; i++)
        fleets += theater->units[i].unit.type == DIP_FLEET;
    for (int center = 0; center < atlas->center_count; center++) {
        Holding holding = scout->board->holdings[center];
        bool home =
            (holding.owner == scout->me) & builds_in(scout, scout->me, atlas->centers[center]);
        homes += home;
        sites += home & (holding.occupant == DIP_NONE);
    }
    for (int power = 0; power < atlas->variant->power_count; power++)
        rivals += scout->musters[power].present > 1;
    for (int context = 0; context < CONTEXTS; context++) {
        Clues *clues = &scout->theater->contexts[context];
        int first = THEATER_CONTEXT_ROWS + context * THEATER_ROWS_A_CONTEXT;
        Quiz quiz = quiz_start(clues, first);
        quiz_note(&quiz, both(scout->fall, size_of(scout, scout->me)));
        quiz_note(&quiz, both(scout->fall, among(spare + 4, 10)));
        quiz_note(&quiz, both(scout->fall, among(MIN(spare, sites), 5)));
        quiz_note(&quiz, both(scout->fall, among(spare - sites, 4)));
        quiz_note(&quiz, both(whether(units > 4), among(6 * fleets / MAX(units, 1), 7)));
        quiz_note(&quiz, among(homes, 5));
        quiz_note(&quiz, among(rivals, 6));
        quiz_note(&quiz, roughly(4 * (theater->unit_count - units) / MAX(units, 1), 10));
        quiz_end(&quiz, clues, first + THEATER_ROWS_A_CONTEXT);
    }
}

/* Neutral, mine, my home, my lost home, another's, or another's home. */
static inline Answer title(DipPower me, DipPower owner, DipPower home)
{
    static const uint8_t TITLES[2][2][3] = {{{0, 4, 5}, {3, 3, 3}}, {{1, 1, 1}, {2, 2, 2}}};
    return among(TITLES[owner == me][home == me][(owner != DIP_NONE) << (home == owner)], 6);
}

static inline void note_center(const Scout *scout, DipProvince at, Holding holding, Quiz *quiz)
{
    DipPower me = scout->me, owner = holding.owner;
    bool held = holding.occupant == me, foreign = !held & (holding.occupant != DIP_NONE);
    bool abroad = (owner != me) & (owner != DIP_NONE);
    DipPower rival = (DipPower)(foreign ? holding.occupant : abroad ? owner : DIP_NONE);
    Presence theirs = presence_of(scout, rival, at), worst = strongest(scout, at);
    Answer state = both(whether(owner == me), among(held + 2 * foreign, 3));
    quiz_note(quiz,
              all_three(scout->fall, title(me, owner, scout->after->variant->provinces[at].home),
                        among(held + 2 * foreign + (foreign & (holding.occupant != owner)), 4)));
    quiz_note(quiz, both(both(scout->fall, state), both(among(presence_of(scout, me, at).beside, 4),
                                                        among(worst.beside, 4))));
    quiz_note(quiz, all_three(state, among(foes(scout, at).beside - worst.beside, 3),
                              among(theirs.beside, 4)));
    quiz_note(quiz, both(whether(owner == me), roughly(worst.near, 9)));
    if (!abroad)
        return;
    quiz_note(quiz, size_of(scout, owner));
    quiz_note(quiz, roughly(presence_of(scout, owner, at).near, 9));
    quiz_note(quiz, all_three(scout->fall, among(spare_of(scout, owner) + 2, 5),
                              whether(builds_in(scout, owner, at) & !foreign & !held)));
}

/* A friend's center is not for taking, and so counts as none. */
static void describe_province(const Scout *scout, TheaterProvince *entry)
{
    const Atlas *atlas = scout->viewpoint->atlas;
    DipProvince at = entry->at;
    const DipProvinceInfo *province = &atlas->variant->provinces[at];
    Presence mine = presence_of(scout, scout->me, at), all = foes(scout, at);
    Presence worst = strongest(scout, at);
    Answer core = whether(scout->theater->index[at] < scout->theater->core_count);
    Quiz quiz = quiz_start(&entry->clues, THEATER_PROVINCE_ROWS);
    quiz_note(&quiz, all_three(core, among(province->sea ? 2 : province->coastal, 3),
                               among(province->borders.count - 3, 7)));
    quiz_note(&quiz, all_three(among(mine.beside, 4), among(worst.beside, 4),
                               among(all.beside - worst.beside, 3)));
    quiz_note(&quiz, both(core, roughly(mine.near, 10)));
    quiz_note(&quiz, both(roughly(worst.near / 2, 8), roughly((all.near - worst.near) / 2, 7)));
    if (atlas->familiar)
        quiz_note(&quiz, both(among(scout->me, FAMILIAR_POWERS), among(at, FAMILIAR_PROVINCES)));
    else
        quiz.row += FAMILIAR_POWERS * FAMILIAR_PROVINCES;
    if (province->center) {
        Holding holding = scout->board->holdings[atlas->center_at[at]];
        if (holding.occupant == scout->me ||
            !powers_have(scout->viewpoint->sides.friends, holding.owner))
            note_center(scout, at, holding, &quiz);
    }
    quiz_end(&quiz, &entry->clues, THEATER_UNIT_ROWS);
}

static void weigh_centers(Scout *scout)
{
    const Atlas *atlas = scout->viewpoint->atlas;
    Sides sides = scout->viewpoint->sides;
    Draws *draws = &scout->draws;
    for (int center = 0; center < atlas->center_count; center++) {
        Holding holding = scout->board->holdings[center];
        Presence all = foes(scout, atlas->centers[center]);
        bool held = holding.occupant == scout->me, mine = held | (holding.owner == scout->me);
        int guards = (!held & (holding.occupant != DIP_NONE)) + all.beside + all.near / 6;
        int pull = powers_have(sides.enemies, holding.owner) ? ENEMY_PULL : FULL_PULL;
        pull *= !mine & !powers_have(sides.friends, holding.owner);
        draws->pull[center] = pull;
        draws->easy[center] = pull >> MIN(guards, 8);
        draws->alarm[center] = mine * FULL_PULL * MIN(guards, 2) / 2;
    }
    for (int center = atlas->center_count; center < atlas_padded_centers(atlas); center++)
        draws->pull[center] = draws->easy[center] = draws->alarm[center] = 0;
}

/* How it lies toward all centers, however far. */
static inline void note_own_unit(const Scout *scout, DipUnit unit, Quiz *quiz)
{
    const Atlas *atlas = scout->viewpoint->atlas;
    const int *steps = atlas_steps_to_centers(atlas, unit);
    int pull = 0, easy = 0, alarm = 0, nearest = ATLAS_FAR;
    for (int center = 0, end = atlas_padded_centers(atlas); center < end; center++) {
        pull += scout->draws.pull[center] >> steps[center];
        easy += scout->draws.easy[center] >> steps[center];
        alarm += scout->draws.alarm[center] >> steps[center];
        int way = steps[center] | (scout->draws.pull[center] ? 0 : ATLAS_FAR);
        nearest = MIN(nearest, way);
    }
    Answer fleet = whether(unit.type == DIP_FLEET);
    quiz->row = THEATER_OWN_UNIT_ROWS;
    quiz_note(quiz, all_three(fleet, scout->fall, among(nearest - 1, 7)));
    quiz_note(quiz, both(fleet, roughly(pull / PULL_STEP, 13)));
    quiz_note(quiz, roughly(easy / PULL_STEP, 12));
    quiz_note(quiz, roughly(alarm / PULL_STEP, 12));
    if (atlas->familiar)
        quiz_note(quiz,
                  all_three(among(scout->me, FAMILIAR_POWERS), fleet,
                            among(dip_province_of(atlas->variant, unit.spot), FAMILIAR_PROVINCES)));
    g_assert(quiz->row <= THEATER_FOREIGN_UNIT_ROWS);
}

/* How strong its power is, and what else that has on its hands. */
static inline void note_foreign_unit(const Scout *scout, DipUnit unit, DipProvince at, Quiz *quiz)
{
    Muster muster = scout->musters[unit.power];
    Presence theirs = presence_of(scout, unit.power, at);
    quiz->row = THEATER_FOREIGN_UNIT_ROWS;
    quiz_note(quiz, size_of(scout, unit.power));
    quiz_note(quiz, both(scout->fall, among(spare_of(scout, unit.power) + 2, 6)));
    quiz_note(quiz, both(roughly(muster.present - 1, 6), roughly(muster.busy, 7)));
    quiz_note(quiz, both(roughly(theirs.near / 2, 7),
                         roughly((foes(scout, at).near - theirs.near) / 2, 7)));
    if (scout->viewpoint->atlas->familiar)
        quiz_note(quiz,
                  both(among(scout->me, FAMILIAR_POWERS), among(unit.power, FAMILIAR_POWERS)));
}

static void describe_unit(const Scout *scout, TheaterUnit *entry)
{
    const DipVariant *variant = scout->after->variant;
    DipUnit unit = entry->unit;
    DipProvince at = dip_province_of(variant, unit.spot);
    const DipProvinceInfo *province = &variant->provinces[at];
    int friends = presence_of(scout, unit.power, at).beside;
    int others = presence_of(scout, scout->me, at).beside + foes(scout, at).beside - friends;
    Answer kind = both(whether(entry->foreign), whether(unit.type == DIP_FLEET));
    Answer stake = among(province->center << (owner_of(scout, at) != unit.power), 3);
    Quiz quiz = quiz_start(&entry->clues, THEATER_UNIT_ROWS);
    quiz_note(&quiz, all_three(kind, whether(province->sea),
                               among(dip_moves(variant, unit).count - 1, 8)));
    quiz_note(&quiz, both(both(whether(entry->foreign), stake),
                          both(scout->fall, whether(entry->retreated))));
    quiz_note(&quiz, both(both(whether(entry->foreign), stake),
                          both(among(friends, 4), among(others, 4))));
    if (scout->viewpoint->atlas->familiar)
        quiz_note(&quiz, both(kind, among(at, FAMILIAR_PROVINCES)));
    g_assert(quiz.row <= THEATER_OWN_UNIT_ROWS);
    if (entry->foreign)
        note_foreign_unit(scout, unit, at, &quiz);
    else
        note_own_unit(scout, unit, &quiz);
    quiz_end(&quiz, &entry->clues, THEATER_ROWS);
}

VECTORIZED void theater_of(Theater *theater, const Viewpoint *viewpoint, const DipPosition *after)
{
    aftermath_of(&theater->board, viewpoint->atlas, after, viewpoint->fall, viewpoint->power,
                 viewpoint->sides.trusted);
    Scout scout;
    scout.theater = theater;
    scout.board = &theater->board;
    scout.viewpoint = viewpoint;
    scout.after = after;
    scout.me = viewpoint->power;
    scout.fall = whether(viewpoint->fall);
    mark_out(&scout);
    weigh_centers(&scout);
    describe_whole(&scout);
    for (int i = 0; i < theater->province_count; i++)
        describe_province(&scout, &theater->provinces[i]);
    for (int i = 0; i < theater->unit_count; i++)
        describe_unit(&scout, &theater->units[i]);
}
