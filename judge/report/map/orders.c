/* Units, and what they were told. */
#include "judge/report/map/scene.h"
#include "judge/report/map/track.h"

enum { UNIT_REACH = 25, ASIDE = 43 };
static const double dislodged_scale = 0.78;

static bool failed(const DipOutcome *outcome)
{
    return outcome->result != DIP_DONE;
}

static bool is_dislodged(const Scene *scene, const DipOutcome *outcome)
{
    return scene->phase.kind == DIP_RETREAT ||
           (scene->phase.kind == DIP_MOVEMENT && outcome->dislodged_by != DIP_NONE);
}

static double crowding_by(Point at, Point other, double reach)
{
    double overlap = MAX(reach - point_distance(at, other), 0);
    return overlap * overlap;
}

/* How much a dislodged unit would hide here. */
static double crowding(const Scene *scene, Point at)
{
    const Layout *layout = scene->layout;
    Point within = {CLAMP(at.x, 24, layout->width - 24), CLAMP(at.y, 24, layout->height - 24)};
    double sum = 100 * point_distance(at, within);
    for (int i = 0; i < scene->board->province_count; i++) {
        DipUnit unit = scene->position->cells[i].unit;
        sum += crowding_by(at, layout->marks[i].name, 42);
        if (scene->board->provinces[i].center)
            sum += crowding_by(at, layout->marks[i].center, 34);
        if (unit.type != DIP_NO_UNIT)
            sum += 2 * crowding_by(at, layout->units[unit.spot], 46);
    }
    return sum;
}

/* Where the unit that took a spot's province came from; the spot itself if that is not known. */
static Point attacked_from(const Scene *scene, DipSpot spot)
{
    for (size_t i = 0; scene->phase.kind == DIP_MOVEMENT && i < scene->outcome_count; i++)
        if (scene->outcomes[i].order.unit.spot == spot &&
            scene->outcomes[i].dislodged_by != DIP_NONE)
            return scene->layout->units[scene->outcomes[i].dislodged_by];
    return scene->layout->units[spot];
}

Point orders_aside(const Scene *scene, DipSpot spot)
{
    enum { DIRECTIONS = 12 };
    Point home = scene->layout->units[spot];
    Point attack = point_toward(home, attacked_from(scene, spot), ASIDE);
    Point best = home;
    double least = INFINITY;
    for (int i = 0; i < DIRECTIONS; i++) {
        double angle = 2 * G_PI * i / DIRECTIONS;
        Point at = point_plus(home, ASIDE * cos(angle), ASIDE * sin(angle));
        double cost = crowding(scene, at) + crowding_by(at, attack, ASIDE);
        if (cost < least) {
            least = cost;
            best = at;
        }
    }
    return best;
}

static Point origin(const Scene *scene, const DipOutcome *outcome)
{
    DipSpot spot = outcome->order.unit.spot;
    return is_dislodged(scene, outcome) ? orders_aside(scene, spot) : scene->layout->units[spot];
}

/* A move that fails, or has yet to be tried, aims at the unit that stands in its way. */
static Point destination(const Scene *scene, DipSpot spot)
{
    DipUnit there = scene->position->cells[dip_province_of(scene->board, spot)].unit;
    return scene->layout->units[there.type != DIP_NO_UNIT ? there.spot : spot];
}

static void track_move(Track *track, const Scene *scene, const DipOutcome *move)
{
    const DipOrder *order = &move->order;
    Point stops[TRACK_STOPS] = {origin(scene, move)};
    size_t count = 1;
    for (int i = 0; i < order->route_length; i++)
        stops[count++] = scene->layout->units[order->route[i]];
    bool names_coast = scene->board->spots[order->to].coast != DIP_NO_COAST;
    stops[count++] = names_coast ? scene->layout->units[order->to] : destination(scene, order->to);
    track_through(track, stops, count);
    DipUnit there = scene->position->cells[dip_province_of(scene->board, order->to)].unit;
    if (names_coast && there.spot != order->to)
        return; /* stopping short of an empty coast, it would end at sea */
    track_shorten(track, failed(move) ? UNIT_REACH + 3 : UNIT_REACH);
}

/* The move that a support or convoy is for. If nobody ordered it, it is drawn in dots. */
static void track_helped_move(cairo_t *cr, Track *track, const Scene *scene, const DipOrder *help)
{
    for (size_t i = 0; i < scene->outcome_count; i++) {
        const DipOrder *order = &scene->outcomes[i].order;
        if (order->kind == DIP_MOVE && order->unit.spot == help->target.spot &&
            dip_province_of(scene->board, order->to) == dip_province_of(scene->board, help->to)) {
            track_move(track, scene, &scene->outcomes[i]);
            return;
        }
    }
    Point ends[] = {scene->layout->units[help->target.spot], destination(scene, help->to)};
    track_through(track, ends, 2);
    symbol_dots(cr, track->points, track->count, COLOR_BORDER);
}

static void draw_move(cairo_t *cr, const Scene *scene, const DipOutcome *move)
{
    Track track;
    track_move(&track, scene, move);
    Color color = scene->colors[move->order.unit.power];
    if (scene->phase.kind == DIP_RETREAT)
        color = COLOR_RETREAT;
    symbol_arrow(cr, track.points, track.count, failed(move) ? COLOR_WHITE : color,
                 failed(move) ? 3 : 5);
}

static void cross_move(cairo_t *cr, const Scene *scene, const DipOutcome *move)
{
    if (!failed(move))
        return;
    Track track;
    track_move(&track, scene, move);
    track_shorten(&track, 19);
    symbol_cross(cr, track.points[track.count - 1], 5);
}

static void draw_support(cairo_t *cr, const Scene *scene, const DipOutcome *support)
{
    const DipOrder *order = &support->order;
    Point from = origin(scene, support);
    Point to = point_toward(scene->layout->units[order->target.spot], from, UNIT_REACH + 1);
    /* Off to one side, so that two units which support each other both show it. */
    to = point_toward(to, point_plus(to, to.y - from.y, from.x - to.x), 11);
    if (order->kind == DIP_SUPPORT_MOVE) {
        Track track;
        track_helped_move(cr, &track, scene, order);
        Point tip = track.points[track.count - 1];
        track_shorten(&track, CLAMP(point_distance(track.points[0], tip) - UNIT_REACH - 4, 12, 34));
        to = track.points[track.count - 1];
    }
    symbol_support(cr, from, to, scene->colors[order->unit.power]);
    if (failed(support))
        symbol_cross(cr, point_between(point_toward(from, to, UNIT_REACH), to, 0.45), 5);
}

static void draw_convoy(cairo_t *cr, const Scene *scene, const DipOutcome *convoy)
{
    Track track;
    track_helped_move(cr, &track, scene, &convoy->order);
    Point fleet = origin(scene, convoy);
    symbol_dots(cr, (Point[]){fleet, track_nearest(&track, fleet)}, 2, COLOR_SEA_INK);
    if (is_dislodged(scene, convoy))
        return;
    symbol_waves(cr, fleet);
    if (failed(convoy))
        symbol_cross(cr, point_plus(fleet, 22, -22), 5);
}

static void draw_unit(cairo_t *cr, const Scene *scene, DipUnit unit, Point at, double scale)
{
    symbol_unit(cr, at, unit.type, scene_livery(scene, unit.power), scale);
    DipCoast coast = scene->board->spots[unit.spot].coast;
    if (coast != DIP_NO_COAST)
        symbol_tag(cr, point_plus(at, 0, 22 * scale), dip_coast_abbreviation(coast));
}

static void draw_dislodged(cairo_t *cr, const Scene *scene, DipUnit unit)
{
    Point at = orders_aside(scene, unit.spot);
    symbol_burst(cr, at);
    draw_unit(cr, scene, unit, at, dislodged_scale);
}

static void draw_build(cairo_t *cr, const Scene *scene, const DipOutcome *build)
{
    symbol_build(cr, origin(scene, build));
    draw_unit(cr, scene, build->order.unit, origin(scene, build), 1);
}

static void draw_hold(cairo_t *cr, const Scene *scene, const DipOutcome *hold)
{
    if (!scene->played)
        symbol_hold(cr, origin(scene, hold));
}

static void draw_loss(cairo_t *cr, const Scene *scene, const DipOutcome *loss)
{
    Point at = origin(scene, loss);
    double scale = is_dislodged(scene, loss) ? dislodged_scale : 1;
    draw_unit(cr, scene, loss->order.unit, at, scale);
    symbol_loss(cr, at, scale);
}

static void draw_position(cairo_t *cr, const Scene *scene)
{
    for (int at = 0; at < scene->board->province_count; at++) {
        const DipCell *cell = &scene->position->cells[at];
        if (cell->dislodged.type != DIP_NO_UNIT)
            draw_dislodged(cr, scene, cell->dislodged);
        if (cell->unit.type != DIP_NO_UNIT)
            draw_unit(cr, scene, cell->unit, scene->layout->units[cell->unit.spot], 1);
        else if (cell->standoff)
            symbol_standoff(cr, scene->layout->units[at]);
    }
}

void orders_draw(cairo_t *cr, const Scene *scene)
{
    static const struct {
        DipOrderKind kind;
        void (*draw)(cairo_t *cr, const Scene *scene, const DipOutcome *outcome);
    } layers[] = {
        {DIP_CONVOY, draw_convoy},
        {DIP_HOLD, draw_hold},
        {DIP_MOVE, draw_move},
        {DIP_SUPPORT_HOLD, draw_support},
        {DIP_SUPPORT_MOVE, draw_support},
        {DIP_MOVE, cross_move},
        {DIP_BUILD, draw_build},
    };
    for (size_t layer = 0; layer < G_N_ELEMENTS(layers); layer++)
        for (size_t i = 0; i < scene->outcome_count; i++)
            if (scene->outcomes[i].order.kind == layers[layer].kind)
                layers[layer].draw(cr, scene, &scene->outcomes[i]);
    draw_position(cr, scene);
    for (size_t i = 0; i < scene->outcome_count; i++) {
        const DipOutcome *outcome = &scene->outcomes[i];
        DipOrderKind kind = outcome->order.kind;
        if (outcome->destroyed || kind == DIP_DISBAND || kind == DIP_REMOVE)
            draw_loss(cr, scene, outcome);
    }
}
