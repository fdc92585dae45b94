#include "adjudicator/diplomat/survey.h"

typedef enum { NO_CENTER, NEUTRAL, OWN, OWN_HOME, LOST_HOME, FOREIGN, FOREIGN_HOME, TITLES } Title;

enum { ORDER_KINDS = DIP_CONVOY + 1, FULL_PULL = 256 };

static Presence own(const Survey *survey, int at)
{
    return pressure_of(&survey->pressure, survey->power, at);
}

static Presence foes(const Survey *survey, int at)
{
    return pressure_in(&survey->pressure, survey->pressure.foes, at);
}

static Presence strongest(const Survey *survey, int at)
{
    return pressure_in(&survey->pressure, survey->pressure.strongest, at);
}

static bool is_foreign(const Survey *survey, DipUnit unit)
{
    return unit.type && unit.power != survey->power;
}

static Lure lure_of(const Survey *survey, DipProvince at)
{
    const DipCell *cell = &survey->position->cells[at];
    bool occupied = is_foreign(survey, cell->unit), mine = cell->owner == survey->power;
    int beside = foes(survey, at).beside;
    int owner = mine ? DIP_NONE : cell->owner;
    bool fought = owner != DIP_NONE && survey->past->hostility[survey->power][owner];
    bool idle = owner != DIP_NONE && survey->past->manners[owner].idle;
    return (Lure){.war = fought * FULL_PULL,
                  .spoils = idle * FULL_PULL,
                  .pull = mine ? 0 : FULL_PULL,
                  .easy = mine || occupied ? 0 : FULL_PULL >> MIN(beside, 3),
                  .alarm = mine && (occupied || beside) ? FULL_PULL : 0,
                  .taken = !mine && cell->unit.type && !occupied,
                  .home = survey->position->variant->provinces[at].home == survey->power};
}

Survey *survey_new(const Atlas *atlas, const DipPosition *position, const Recollection *past,
                   DipPower power)
{
    const DipVariant *variant = position->variant;
    Survey *survey = g_new(Survey, 1);
    survey->atlas = atlas;
    survey->position = position;
    survey->past = past;
    survey->power = power;
    dip_position_count(position, &survey->counts);
    DipUnit units[DIP_MAX_PROVINCES];
    int count = 0;
    for (int at = 0; at < variant->province_count; at++)
        if (position->cells[at].unit.type)
            units[count++] = position->cells[at].unit;
    pressure_measure(&survey->pressure, atlas, units, count, power, 0);
    for (int spot = 0; spot < variant->spot_count; spot++)
        survey->prospects[0][spot].known = survey->prospects[1][spot].known = false;
    for (int center = 0; center < atlas->center_count; center++)
        survey->lures[center] = lure_of(survey, atlas->centers[center]);
    return survey;
}

/* A center that an own unit has just taken draws no other. */
static void add_center(const Lure *lure, int steps, Prospect *prospect)
{
    int fading = lure->taken && steps ? ATLAS_FAR : steps;
    prospect->home = MIN(prospect->home, lure->home ? steps : ATLAS_FAR);
    prospect->nearest = MIN(prospect->nearest, lure->pull ? fading : ATLAS_FAR);
    prospect->pull += lure->pull >> fading;
    prospect->easy += lure->easy >> fading;
    prospect->war += lure->war >> fading;
    prospect->spoils += lure->spoils >> fading;
    prospect->alarm += lure->alarm >> steps;
}

static void add_neighbor(const Survey *survey, DipProvince at, Prospect *prospect)
{
    DipUnit other = survey->position->cells[at].unit;
    prospect->foes += is_foreign(survey, other);
    prospect->friends += other.type && other.power == survey->power;
    if (survey->atlas->center_at[at] == DIP_NONE)
        return;
    const Lure *lure = &survey->lures[survey->atlas->center_at[at]];
    prospect->exposed += lure->alarm > 0;
    prospect->open += lure->pull && !other.type;
    prospect->held += lure->pull && is_foreign(survey, other);
}

static const Prospect *prospect_of(Survey *survey, DipUnit unit)
{
    Prospect *kept = &survey->prospects[unit.type == DIP_FLEET][unit.spot];
    if (kept->known)
        return kept;
    const Atlas *atlas = survey->atlas;
    Prospect prospect = {.known = true, .nearest = ATLAS_FAR, .home = ATLAS_FAR};
    for (int center = 0; center < atlas->center_count; center++)
        add_center(&survey->lures[center], atlas_steps_to_centers(atlas, unit)[center], &prospect);
    DipSpots moves = dip_moves(atlas->variant, unit);
    for (int i = 0; i < moves.count; i++)
        add_neighbor(survey, dip_province_of(atlas->variant, moves.spots[i]), &prospect);
    *kept = prospect;
    return kept;
}

static Answer title(const Survey *survey, DipProvince at)
{
    const DipProvinceInfo *province = &survey->position->variant->provinces[at];
    DipPower owner = survey->position->cells[at].owner;
    if (!province->center)
        return among(NO_CENTER, TITLES);
    if (province->home == survey->power)
        return among(owner == survey->power ? OWN_HOME : LOST_HOME, TITLES);
    if (owner == DIP_NONE || owner == survey->power)
        return among(owner == DIP_NONE ? NEUTRAL : OWN, TITLES);
    return among(province->home == owner ? FOREIGN_HOME : FOREIGN, TITLES);
}

/* No center, mine, or one to take. */
static Answer stake(const Survey *survey, DipProvince at)
{
    bool mine = survey->position->cells[at].owner == survey->power;
    return among(survey->position->variant->provinces[at].center ? 2 - mine : 0, 3);
}

/* Nobody, mine or another's. */
static Answer occupant(const Survey *survey, DipProvince at)
{
    DipUnit unit = survey->position->cells[at].unit;
    return among(unit.type ? 1 + is_foreign(survey, unit) : 0, 3);
}

static Answer terrain(const Survey *survey, DipProvince at)
{
    const DipProvinceInfo *province = &survey->position->variant->provinces[at];
    return among(province->sea ? 2 : province->coastal, 3);
}

static Answer is_fall(const Survey *survey)
{
    return whether(survey->position->phase.season == DIP_FALL);
}

static Answer was_attacked(const Survey *survey, DipProvince at)
{
    return whether(survey->past->traces[at].attackers & ~DIP_POWER_BIT(survey->power));
}

static Answer share(int part, int whole)
{
    return among(whole ? 1 + (part > 0) + 5 * part / whole : 0, 7);
}

/* Where a unit came from in the last phase, or DIP_NONE. */
static DipProvince origin(const Survey *survey, DipUnit unit)
{
    DipUnit comer = survey->past->traces[unit_province(survey->position, unit)].comer;
    if (comer.type != unit.type || comer.power != unit.power)
        return DIP_NONE;
    return unit_province(survey->position, comer);
}

/* The kind of order that a unit was given where it stands; or that it moved there, or is new. */
static Answer last_deed(const Survey *survey, DipUnit unit)
{
    const Trace *trace = recollection_stayer(survey->past, survey->position->variant, unit);
    int otherwise = ORDER_KINDS + (origin(survey, unit) == DIP_NONE);
    return among(trace ? (int)trace->order.kind : otherwise, ORDER_KINDS + 2);
}

/* How much else an own unit has to do: nothing, a center beside it to fight for, an empty one to
 * take, or its own place to keep. */
static int errand(Survey *survey, DipUnit unit, DipProvince besides)
{
    DipProvince at = unit_province(survey->position, unit);
    int stakes = stake(survey, at).value;
    if (stakes == 2 || (stakes == 1 && foes(survey, at).beside))
        return 3;
    const Prospect *prospect = prospect_of(survey, unit);
    bool wanted = stake(survey, besides).value == 2;
    int holder = occupant(survey, besides).value;
    if (prospect->open > (wanted && holder == 0))
        return 2;
    return prospect->held > (wanted && holder == 2);
}

/* The errand of the freest own unit that could go to a province, but for `unit`; or none. */
static Answer stand_in(Survey *survey, DipUnit unit, DipProvince to)
{
    const DipVariant *variant = survey->position->variant;
    DipSpots borders = variant->provinces[to].borders;
    int freest = 4;
    for (int i = 0; i < borders.count; i++) {
        DipUnit other = survey->position->cells[borders.spots[i]].unit;
        if (other.type && other.power == survey->power && other.spot != unit.spot &&
            dip_borders(variant, other, to))
            freest = MIN(freest, errand(survey, other, to));
    }
    return among(freest, 5);
}

static void note_power(const Survey *survey, Quiz *quiz)
{
    const DipPosition *position = survey->position;
    const Manner *manner = &survey->past->manners[survey->power];
    int centers = survey->counts.centers[survey->power];
    quiz_note(quiz, both(roughly(position->phase.year - position->variant->start.year, 7),
                         is_fall(survey)));
    quiz_note(quiz, roughly(survey->counts.units[survey->power], 9));
    quiz_note(quiz,
              both(among(centers - survey->counts.units[survey->power] + 1, 4), is_fall(survey)));
    quiz_note(quiz, both(share(manner->holds, manner->orders), whether(manner->idle)));
    quiz_note(quiz, share(manner->supports, manner->orders));
    quiz_note(quiz, share(manner->repeats, manner->orders));
}

void survey_unit(Survey *survey, DipUnit unit, Clues *clues)
{
    const DipVariant *variant = survey->position->variant;
    DipProvince at = unit_province(survey->position, unit);
    const Prospect *here = prospect_of(survey, unit);
    const Trace *trace = recollection_stayer(survey->past, variant, unit);
    Answer fleet = whether(unit.type == DIP_FLEET), menace = among(strongest(survey, at).beside, 4);
    Quiz quiz = quiz_start(clues, SURVEY_UNIT_ROWS);
    note_power(survey, &quiz);
    quiz_note(&quiz,
              all_three(fleet, terrain(survey, at), among(dip_moves(variant, unit).count - 2, 6)));
    quiz_note(&quiz, all_three(title(survey, at), is_fall(survey), menace));
    quiz_note(&quiz, all_three(stake(survey, at), menace, among(own(survey, at).beside, 4)));
    quiz_note(&quiz, all_three(stake(survey, at), among(foes(survey, at).beside, 4),
                               was_attacked(survey, at)));
    quiz_note(&quiz, both(stake(survey, at), roughly(foes(survey, at).near / 2, 8)));
    quiz_note(&quiz, both(fleet, among(here->nearest, 7)));
    quiz_note(&quiz, all_three(among(here->open, 3), among(here->held, 3), is_fall(survey)));
    quiz_note(&quiz, all_three(among(here->exposed, 3), among(here->foes, 4), is_fall(survey)));
    quiz_note(&quiz, both(fleet, among(here->home, 5)));
    quiz_note(&quiz, both(stake(survey, at), stand_in(survey, unit, at)));
    quiz_note(&quiz, both(last_deed(survey, unit), among(trace ? trace->repeats : 0, 3)));
    quiz_note(&quiz, both(last_deed(survey, unit), among(trace ? trace->stays : 0, 4)));
    quiz_end(&quiz, clues, SURVEY_ORDER_ROWS);
}

/* The foreign power most concerned with a province, or DIP_NONE. */
static DipPower rival_at(const Survey *survey, DipProvince at)
{
    const DipCell *cell = &survey->position->cells[at];
    if (is_foreign(survey, cell->unit))
        return cell->unit.power;
    if (cell->owner != DIP_NONE && cell->owner != survey->power)
        return cell->owner;
    int most = strongest(survey, at).beside;
    for (DipPower power = 0; most && power < survey->position->variant->power_count; power++)
        if (power != survey->power && pressure_of(&survey->pressure, power, at).beside == most)
            return power;
    return DIP_NONE;
}

static void note_rival(const Survey *survey, DipProvince at, Answer role, Quiz *quiz)
{
    const Recollection *past = survey->past;
    DipPower rival = rival_at(survey, at), me = survey->power;
    bool any = rival != DIP_NONE;
    int lead = any ? survey->counts.centers[rival] - survey->counts.centers[me] : 0;
    Answer theirs = among(any ? (past->hostility[rival][me] + 3) / 4 : 0, 3);
    Answer mine = among(any ? 1 + (past->hostility[me][rival] + 3) / 4 : 0, 5);
    quiz_note(quiz, all_three(role, theirs, mine));
    quiz_note(quiz,
              both(among(any ? 1 + past->manners[rival].idle : 0, 4), roughly_signed(lead / 2, 4)));
    quiz_note(quiz, all_three(occupant(survey, at),
                              among(pressure_of(&survey->pressure, rival, at).beside, 4),
                              among(own(survey, at).beside - 1, 4)));
}

/* The province that an order is about. */
static void note_goal(const Survey *survey, DipProvince at, Answer role, Quiz *quiz)
{
    DipUnit unit = survey->position->cells[at].unit;
    Answer holder = occupant(survey, at), menace = among(strongest(survey, at).beside, 3);
    quiz_note(quiz, all_three(title(survey, at), holder, is_fall(survey)));
    quiz_note(quiz, both(both(role, stake(survey, at)), both(holder, menace)));
    quiz_note(quiz, all_three(holder, among(foes(survey, at).beside, 5),
                              among(own(survey, at).beside - 1, 3)));
    quiz_note(quiz,
              both(roughly(foes(survey, at).near / 3, 6), roughly(own(survey, at).near / 3, 5)));
    bool tried = survey->past->traces[at].attackers & DIP_POWER_BIT(survey->power);
    quiz_note(quiz, both(both(role, holder), both(was_attacked(survey, at), whether(tried))));
    quiz_note(quiz, both(holder, unit.type ? last_deed(survey, unit) : among(0, ORDER_KINDS + 2)));
    note_rival(survey, at, role, quiz);
}

/* Whether a unit that has just moved would go back, sideways or on; or that it has not moved. */
static Answer heading(const Survey *survey, DipUnit unit, DipProvince to)
{
    DipProvince from = origin(survey, unit);
    if (from == DIP_NONE || from == to)
        return among(from == to, 4);
    return among(2 + dip_borders(survey->position->variant,
                                 survey->past->traces[unit_province(survey->position, unit)].comer,
                                 to),
                 4);
}

static void note_teamwork(Survey *survey, DipUnit unit, DipProvince goal, Answer role, Quiz *quiz)
{
    const Recollection *past = survey->past;
    DipUnit ahead = survey->position->cells[goal].unit;
    bool mine = occupant(survey, goal).value == 1;
    quiz_note(quiz,
              all_three(role, stand_in(survey, unit, goal), among(errand(survey, unit, goal), 4)));
    quiz_note(quiz, all_three(role, among(mine ? 1 + errand(survey, ahead, goal) : 0, 5),
                              whether(past->traces[goal].holders & DIP_POWER_BIT(survey->power))));
    DipPower other = (DipPower)(is_foreign(survey, unit) ? unit.power : rival_at(survey, goal));
    bool any = other != DIP_NONE;
    quiz_note(quiz, both(both(role, whether(is_foreign(survey, unit))),
                         both(whether(any && past->help[survey->power][other]),
                              whether(any && past->help[other][survey->power]))));
}

/* What the unit that acts, or is helped, gains by ending up on a spot. */
static void note_progress(Survey *survey, DipUnit unit, DipSpot to, Answer role, Quiz *quiz)
{
    const DipVariant *variant = survey->position->variant;
    DipUnit moved = {to, unit.power, unit.type};
    const Prospect *here = prospect_of(survey, unit), *there = prospect_of(survey, moved);
    Answer fleet = whether(unit.type == DIP_FLEET);
    quiz_note(quiz, both(among(there->nearest, 6), among(there->nearest - here->nearest + 1, 3)));
    quiz_note(quiz, both(fleet, roughly_signed((there->pull - here->pull) / 16, 10)));
    quiz_note(quiz, roughly_signed((there->easy - here->easy) / 16, 10));
    quiz_note(quiz, roughly_signed((there->war - here->war) / 16, 9));
    quiz_note(quiz, roughly_signed((there->spoils - here->spoils) / 16, 9));
    quiz_note(quiz, roughly_signed((there->alarm - here->alarm) / 16, 9));
    quiz_note(quiz, all_three(among(there->open, 4), among(there->held, 3), is_fall(survey)));
    quiz_note(quiz,
              all_three(among(there->exposed, 3), among(there->foes, 4), among(there->friends, 4)));
    quiz_note(quiz,
              all_three(fleet, among(there->home, 5), among(there->home - here->home + 1, 3)));
    quiz_note(quiz, all_three(fleet, terrain(survey, dip_province_of(variant, to)),
                              among(dip_moves(variant, moved).count - 2, 7)));
    quiz_note(quiz, all_three(role, heading(survey, unit, dip_province_of(variant, to)),
                              terrain(survey, unit_province(survey->position, unit))));
}

/* The spot of a province on which a unit would land. */
static DipSpot landing(const DipVariant *variant, DipUnit unit, DipSpot to)
{
    DipSpots moves = dip_moves(variant, unit);
    for (int i = 0; unit.type == DIP_FLEET && i < moves.count; i++)
        if (moves.spots[i] == to || dip_province_of(variant, moves.spots[i]) == to)
            return moves.spots[i];
    return to;
}

/* How often in a row a unit that is still there has been given an order. */
static Answer times_given(const Survey *survey, const DipOrder *order)
{
    const Trace *trace = recollection_stayer(survey->past, survey->position->variant, order->unit);
    return among(trace && order_same(&trace->order, order) ? 1 + trace->repeats : 0, 4);
}

/* The order that is helped, or the order itself if it helps none. */
static DipOrder deed_of(const DipVariant *variant, const DipOrder *order)
{
    if (order->kind == DIP_SUPPORT_HOLD)
        return order_to_hold(order->target);
    if (order->kind == DIP_SUPPORT_MOVE || order->kind == DIP_CONVOY)
        return order_to_move(order->target, landing(variant, order->target, order->to));
    return *order;
}

static Answer hashed(int key, int size)
{
    return among((int)((uint32_t)key * 0x9e3779b1U >> 16) % size, size);
}

static void note_names(const Survey *survey, const DipOrder *order, const DipOrder *deed,
                       Quiz *quiz)
{
    const DipPosition *position = survey->position;
    DipProvince goal = order_destination(position->variant, deed);
    Answer power = among(survey->power, FAMILIAR_POWERS), place = among(goal, FAMILIAR_PROVINCES);
    int way = (2 * deed->unit.spot + (deed->unit.type == DIP_FLEET)) * FAMILIAR_PROVINCES + goal;
    int year = position->phase.year - position->variant->start.year;
    quiz_note(quiz, both(power, place));
    quiz_note(quiz, hashed(way, 1200));
    if (order->kind <= DIP_MOVE)
        quiz_note(quiz, hashed(way * FAMILIAR_POWERS + survey->power, 2400));
    else
        quiz->row += 2400;
    if (year == 0)
        quiz_note(quiz,
                  hashed((way * ORDER_KINDS + (int)order->kind) * 2 + is_fall(survey).value, 800));
}

void survey_order(Survey *survey, const DipOrder *order, Clues *clues)
{
    const DipVariant *variant = survey->position->variant;
    DipOrder deed = deed_of(variant, order);
    DipProvince from = unit_province(survey->position, deed.unit);
    DipProvince goal = order_destination(variant, &deed);
    bool moves = deed.kind == DIP_MOVE, by_sea = moves && !dip_borders(variant, deed.unit, goal);
    Answer kind = among((int)order->kind, ORDER_KINDS);
    Answer role = among(order->kind == DIP_CONVOY ? DIP_MOVE : (int)order->kind, DIP_CONVOY);
    Answer foreign = whether(is_foreign(survey, deed.unit));
    Quiz quiz = quiz_start(clues, SURVEY_ORDER_ROWS);
    quiz_note(&quiz, both(both(kind, foreign),
                          both(whether(by_sea), whether(order->unit.type == DIP_FLEET))));
    quiz_note(&quiz, all_three(kind, times_given(survey, order),
                               whether(times_given(survey, &deed).value)));
    quiz_note(&quiz, both(kind, last_deed(survey, order->unit)));
    quiz_note(&quiz, both(both(role, stake(survey, from)),
                          both(among(strongest(survey, from).beside, 3), is_fall(survey))));
    const Prospect *choice = prospect_of(survey, deed.unit);
    quiz_note(&quiz, all_three(role, among(choice->open, 3), among(choice->held, 3)));
    const DipOrder *before =
        &survey->past->traces[unit_province(survey->position, order->unit)].before;
    quiz_note(&quiz, both(kind, whether(before->unit.type && before->unit.power == survey->power &&
                                        order_same(before, order))));
    note_goal(survey, goal, role, &quiz);
    note_teamwork(survey, deed.unit, goal, role, &quiz);
    note_progress(survey, deed.unit, (DipSpot)(moves ? deed.to : deed.unit.spot), role, &quiz);
    if (survey->atlas->familiar)
        note_names(survey, order, &deed, &quiz);
    quiz_end(&quiz, clues, SURVEY_DRAFT_ROWS);
}
