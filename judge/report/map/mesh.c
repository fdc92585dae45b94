#include "judge/report/map/mesh.h"

enum { LEAST_RIM = 8, MOST_TRIES = 100, INLAND_COST = 1000, ROUNDS = 40, SWEEPS = 12 };

typedef struct {
    int count;
    DipProvince provinces[DIP_MAX_PROVINCES];
} Ring;

typedef struct {
    const DipVariant *board;
    bool *outer;      /* by pair: a border that does not lie between two triangles */
    double *tensions; /* by pair */
    bool pinned[DIP_MAX_PROVINCES];
} Mesh;

static DipSpots borders_of(const Mesh *mesh, int province)
{
    return mesh->board->provinces[province].borders;
}

static int pair(const Mesh *mesh, int a, int b)
{
    return a * mesh->board->province_count + b;
}

static void find_outer_borders(Mesh *mesh)
{
    for (int a = 0; a < mesh->board->province_count; a++) {
        DipSpots near = borders_of(mesh, a);
        for (int i = 0; i < near.count; i++) {
            int shared = 0;
            for (int j = 0; j < near.count && shared < 2; j++)
                shared += dip_spots_have(borders_of(mesh, near.spots[i]), near.spots[j]);
            mesh->outer[pair(mesh, a, near.spots[i])] = shared < 2;
        }
    }
}

static int nearest_open(const int *costs, const bool *closed, int count)
{
    int nearest = DIP_NONE;
    for (int i = 0; i < count; i++)
        if (!closed[i] && costs[i] && (nearest == DIP_NONE || costs[i] < costs[nearest]))
            nearest = i;
    return nearest;
}

/* The way round from one side of a border to the other that keeps best to outer borders. */
static Ring ring_through(const Mesh *mesh, int from, int to)
{
    int costs[DIP_MAX_PROVINCES] = {0}; /* 0 until reached */
    int before[DIP_MAX_PROVINCES] = {0};
    bool closed[DIP_MAX_PROVINCES] = {0};
    costs[from] = 1;
    for (int i = 0; i < borders_of(mesh, from).count; i++) { /* no cutting straight back */
        int next = borders_of(mesh, from).spots[i];
        closed[next] = next != to && !mesh->outer[pair(mesh, from, next)];
    }
    for (int at = from; at != to && at != DIP_NONE;
         at = nearest_open(costs, closed, mesh->board->province_count)) {
        closed[at] = true;
        for (int i = 0; i < borders_of(mesh, at).count; i++) {
            int next = borders_of(mesh, at).spots[i];
            int cost = costs[at] + (mesh->outer[pair(mesh, at, next)] ? 1 : INLAND_COST);
            if (!closed[next] && (at != from || next != to) &&
                (!costs[next] || cost < costs[next])) {
                costs[next] = cost;
                before[next] = at;
            }
        }
    }
    Ring ring = {.count = 1, .provinces = {(DipProvince)from}};
    for (int at = to; costs[to] && at != from; at = before[at])
        ring.provinces[ring.count++] = (DipProvince)at;
    return ring;
}

/* The longest such ring; the shorter ones go round lakes and mountains. */
static Ring find_rim(const Mesh *mesh)
{
    Ring rim = {0};
    int tries = 0;
    for (int a = 0; a < mesh->board->province_count; a++)
        for (int b = 0; b < a && tries < MOST_TRIES; b++) {
            if (!mesh->outer[pair(mesh, a, b)])
                continue;
            Ring ring = ring_through(mesh, a, b);
            rim = ring.count > rim.count ? ring : rim;
            tries++;
        }
    return rim;
}

/* Pins the rim to a rounded square. A province with many neighbors gets more of it. */
static void pin_rim(Mesh *mesh, const Ring *rim, double radius, Point *at)
{
    double whole = 0;
    for (int i = 0; i < rim->count; i++)
        whole += borders_of(mesh, rim->provinces[i]).count;
    double done = 0;
    for (int i = 0; i < rim->count; i++) {
        double share = borders_of(mesh, rim->provinces[i]).count / whole;
        double angle = 2 * G_PI * (done + share / 2);
        double reach = radius / pow(pow(cos(angle), 4) + pow(sin(angle), 4), 0.25);
        at[rim->provinces[i]] = (Point){reach * cos(angle), reach * sin(angle)};
        mesh->pinned[rim->provinces[i]] = true;
        done += share;
    }
}

/* Moves each free province to where its borders' tensions balance. */
static void settle(const Mesh *mesh, Point *at)
{
    for (int a = 0; a < mesh->board->province_count; a++) {
        Point sum = {0};
        double tensions = 0;
        for (int i = 0; !mesh->pinned[a] && i < borders_of(mesh, a).count; i++) {
            int b = borders_of(mesh, a).spots[i];
            double tension = mesh->tensions[pair(mesh, a, b)];
            sum = point_plus(sum, at[b].x * tension, at[b].y * tension);
            tensions += tension;
        }
        if (tensions > 0)
            at[a] = (Point){sum.x / tensions, sum.y / tensions};
    }
}

/* Long borders are tightened and short ones slackened, so that the net evens out. */
static void tune(Mesh *mesh, double step, const Point *at)
{
    for (int a = 0; a < mesh->board->province_count; a++)
        for (int i = 0; i < borders_of(mesh, a).count; i++) {
            int b = borders_of(mesh, a).spots[i];
            double due = step * (borders_of(mesh, a).count + borders_of(mesh, b).count) / 12;
            double *tension = &mesh->tensions[pair(mesh, a, b)];
            *tension = pow(*tension, 0.92) * pow(0.05 + point_distance(at[a], at[b]) / due, 0.3);
        }
}

bool mesh_stretch(const DipVariant *board, double step, Point *at)
{
    int count = board->province_count;
    size_t pairs = (size_t)count * (size_t)count;
    g_autofree bool *outer = g_new0(bool, pairs);
    g_autofree double *tensions = g_new(double, pairs);
    Mesh mesh = {.board = board, .outer = outer, .tensions = tensions};
    find_outer_borders(&mesh);
    Ring rim = find_rim(&mesh);
    if (rim.count < LEAST_RIM)
        return false;
    for (size_t i = 0; i < pairs; i++)
        tensions[i] = 1;
    for (int i = 0; i < count; i++)
        at[i] = (Point){0};
    pin_rim(&mesh, &rim, 0.5 * step * sqrt(count), at);
    for (int round = 0; round < ROUNDS; round++) {
        for (int sweep = 0; sweep < SWEEPS * (round ? 1 : 10); sweep++)
            settle(&mesh, at);
        tune(&mesh, step, at);
    }
    for (int i = 0; i < count; i++) /* parts provinces that have the same neighbors */
        at[i] = point_plus(at[i], cos(i), sin(i));
    return true;
}
