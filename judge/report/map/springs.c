/* Provinces are placed so that distances on paper match walks on the board (classical scaling, then
 * stress majorization), and are then pushed off one another and off the lines between others.
 * That folds a board whose seas are shortcuts, so it competes with the net of mesh.h. */
#include "judge/report/map/springs.h"
#include "judge/report/map/compass.h"
#include "judge/report/map/mesh.h"
#include <string.h>

enum { STEP = 114, NODE_GAP = 2 * NODE_RADIUS + 24, LINE_GAP = NODE_RADIUS + 11, MARGIN = 70 };
enum { LEAST_WIDTH = 900, AXIS_ROUNDS = 40, STRESS_ROUNDS = 60, TIDY_ROUNDS = 130 };

typedef struct {
    const DipVariant *board;
    int count;
    double *walks; /* count by count */
    Point at[DIP_MAX_PROVINCES];
} Springs;

/* A province with many neighbors needs them farther off. */
static double link_length(const DipVariant *board, int a, int b)
{
    return STEP *
           (sqrt(board->provinces[a].borders.count) + sqrt(board->provinces[b].borders.count)) /
           (2 * sqrt(5));
}

static void measure_walks(Springs *springs)
{
    int count = springs->count;
    double *walks = springs->walks;
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++) {
            bool linked = dip_spots_have(springs->board->provinces[a].borders, (DipSpot)b);
            walks[a * count + b] = a == b   ? 0
                                   : linked ? link_length(springs->board, a, b)
                                            : INFINITY;
        }
    for (int via = 0; via < count; via++)
        for (int a = 0; a < count; a++)
            for (int b = 0; b < count; b++)
                walks[a * count + b] =
                    MIN(walks[a * count + b], walks[a * count + via] + walks[via * count + b]);
    double longest = STEP;
    for (int i = 0; i < count * count; i++)
        longest = isinf(walks[i]) ? longest : MAX(longest, walks[i]);
    for (int i = 0; i < count * count; i++)
        walks[i] = isinf(walks[i]) ? 0.7 * longest + STEP : walks[i];
}

/* Makes a vector sum to 0, stand square to `other` and have length 1. Returns its old length. */
static double normalize(double *vector, const double *other, int count)
{
    double mean = 0;
    double shared = 0;
    double length = 1e-12;
    for (int i = 0; i < count; i++) {
        mean += vector[i] / count;
        shared += vector[i] * other[i];
    }
    for (int i = 0; i < count; i++) {
        vector[i] -= mean + shared * other[i];
        length += vector[i] * vector[i];
    }
    for (int i = 0; i < count; i++)
        vector[i] /= sqrt(length);
    return sqrt(length);
}

/* Finds the longest axis that is square to `other`, by power iteration, and returns its scale. */
static double find_axis(const Springs *springs, double *axis, const double *other, int seed)
{
    int count = springs->count;
    double size = 0;
    for (int i = 0; i < count; i++)
        axis[i] = sin((i + 1.0) * seed);
    normalize(axis, other, count);
    for (int round = 0; round < AXIS_ROUNDS; round++) {
        double next[DIP_MAX_PROVINCES] = {0};
        for (int a = 0; a < count; a++)
            for (int b = 0; b < count; b++)
                next[a] -=
                    springs->walks[a * count + b] * springs->walks[a * count + b] * axis[b] / 2;
        size = normalize(next, other, count);
        memcpy(axis, next, sizeof next);
    }
    return sqrt(size);
}

static void place_roughly(Springs *springs)
{
    double across[DIP_MAX_PROVINCES] = {0};
    double down[DIP_MAX_PROVINCES] = {0};
    double width = find_axis(springs, across, down, 1);
    double height = find_axis(springs, down, across, 2);
    for (int i = 0; i < springs->count; i++) /* the sine and cosine part any twins */
        springs->at[i] = (Point){across[i] * width + cos(i), down[i] * height + sin(i)};
}

/* Moves a province to where the others, the nearest above all, would have it. */
static void ease(Springs *springs, int a)
{
    Point sum = {0};
    double weights = 0;
    for (int b = 0; b < springs->count; b++) {
        double walk = springs->walks[a * springs->count + b];
        if (a == b)
            continue;
        Point wish = point_toward(springs->at[b], springs->at[a], walk);
        double weight = 1 / (walk * walk);
        sum = point_plus(sum, wish.x * weight, wish.y * weight);
        weights += weight;
    }
    if (weights > 0)
        springs->at[a] = (Point){sum.x / weights, sum.y / weights};
}

static void part_nodes(Springs *springs)
{
    Point *at = springs->at;
    for (int a = 0; a < springs->count; a++)
        for (int b = 0; b < a; b++) {
            double lack = NODE_GAP - point_distance(at[a], at[b]);
            if (lack <= 0)
                continue;
            at[a] = point_toward(at[a], at[b], -lack / 2);
            at[b] = point_toward(at[b], at[a], -lack / 2);
        }
}

static void clear_line(Springs *springs, int a, int b)
{
    Point *at = springs->at;
    Point middle = point_between(at[a], at[b], 0.5);
    double reach = point_distance(at[a], middle) + LINE_GAP;
    for (int other = 0; other < springs->count; other++) {
        if (fabs(at[other].x - middle.x) > reach || fabs(at[other].y - middle.y) > reach ||
            other == a || other == b)
            continue;
        Point foot = point_on_segment(at[a], at[b], at[other]);
        double lack = LINE_GAP - point_distance(foot, at[other]);
        if (lack <= 0)
            continue;
        Point push = point_toward((Point){0}, point_plus(at[other], -foot.x, -foot.y), lack / 4);
        at[other] = point_plus(at[other], 2 * push.x, 2 * push.y);
        at[a] = point_plus(at[a], -push.x, -push.y);
        at[b] = point_plus(at[b], -push.x, -push.y);
    }
}

static void clear_lines(Springs *springs)
{
    for (int a = 0; a < springs->count; a++) {
        DipSpots borders = springs->board->provinces[a].borders;
        for (int i = 0; i < borders.count; i++)
            if (borders.spots[i] < a)
                clear_line(springs, a, borders.spots[i]);
    }
}

bool springs_is_tangled(const DipVariant *board)
{
    int ends = 0;
    for (int i = 0; i < board->province_count; i++)
        ends += board->provinces[i].borders.count;
    return ends > 8 * board->province_count; /* a flat board has under 6 a province */
}

static void tidy(Springs *springs)
{
    for (int round = 0; round < TIDY_ROUNDS; round++) {
        if (!springs_is_tangled(springs->board))
            clear_lines(springs);
        part_nodes(springs);
    }
}

static double turn(Point a, Point b, Point c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static int crossings_of(const Springs *springs, Point a, Point b)
{
    int count = 0;
    for (int from = 0; from < springs->count; from++) {
        DipSpots borders = springs->board->provinces[from].borders;
        for (int i = 0; i < borders.count; i++) {
            Point c = springs->at[from];
            Point d = springs->at[borders.spots[i]];
            count += borders.spots[i] < from && turn(a, b, c) * turn(a, b, d) < -1 &&
                     turn(c, d, a) * turn(c, d, b) < -1;
        }
    }
    return count;
}

static int count_crossings(const Springs *springs)
{
    int count = 0;
    for (int a = 0; a < springs->count; a++) {
        DipSpots borders = springs->board->provinces[a].borders;
        for (int i = 0; i < borders.count; i++)
            if (borders.spots[i] < a)
                count += crossings_of(springs, springs->at[a], springs->at[borders.spots[i]]);
    }
    return count / 2;
}

/* A small board is spread out to fill the least width. */
static void frame(const Springs *springs, Layout *layout)
{
    Point least = springs->at[0];
    Point most = least;
    for (int i = 1; i < springs->count; i++) {
        least = (Point){MIN(least.x, springs->at[i].x), MIN(least.y, springs->at[i].y)};
        most = (Point){MAX(most.x, springs->at[i].x), MAX(most.y, springs->at[i].y)};
    }
    double zoom = MAX(1, 0.6 * LEAST_WIDTH / MAX(MAX(most.x - least.x, most.y - least.y), STEP));
    layout->width = ceil(MAX((most.x - least.x) * zoom + 2 * MARGIN, LEAST_WIDTH));
    layout->height = ceil((most.y - least.y) * zoom + 2 * MARGIN);
    Point middle = point_between(least, most, 0.5);
    for (int spot = 0; spot < springs->board->spot_count; spot++) {
        DipProvince province = springs->board->spots[spot].province;
        Point node = {round(layout->width / 2 + (springs->at[province].x - middle.x) * zoom),
                      round(layout->height / 2 + (springs->at[province].y - middle.y) * zoom)};
        layout->units[spot] = node;
        layout->marks[province] =
            (Marks){.name = point_plus(node, 0, -28), .center = point_plus(node, 33, -20)};
    }
}

/* Where all border all, nothing is clearer than a ring. */
static bool place_in_ring(Springs *springs)
{
    int count = springs->count;
    for (int i = 0; i < count; i++) {
        if (springs->board->provinces[i].borders.count < count - 1)
            return false;
        double angle = 2 * G_PI * i / count;
        double radius = STEP * count / (2 * G_PI);
        springs->at[i] = (Point){radius * sin(angle), -radius * cos(angle)};
    }
    return true;
}

void springs_lay_out(const DipVariant *board, Layout *layout)
{
    int count = board->province_count;
    g_autofree double *walks = g_new(double, (size_t)(count * count));
    Springs springs = {.board = board, .count = count, .walks = walks};
    if (place_in_ring(&springs)) {
        frame(&springs, layout);
        return;
    }
    measure_walks(&springs);
    place_roughly(&springs);
    for (int round = 0; round < STRESS_ROUNDS; round++)
        for (int province = 0; province < count; province++)
            ease(&springs, province);
    Springs net = springs;
    bool has_rim = !springs_is_tangled(board) && mesh_stretch(board, STEP, net.at);
    Springs *best = has_rim && count_crossings(&net) < count_crossings(&springs) ? &net : &springs;
    tidy(best);
    compass_orient(board, best->at);
    frame(best, layout);
}
