/* The ground of a board with no map: a disk for each province and a line for each border, over
 * shapes that suggest the land. */
#include "judge/report/map/scene.h"
#include "judge/report/map/springs.h"

/* Who can cross a border. */
typedef enum { WAY_ARMY = 1, WAY_FLEET = 2, WAY_WEAK = 4 } Way;

static Way way_between(const DipVariant *board, int a, DipSpot b)
{
    if (dip_spots_have(board->provinces[a].weak, b))
        return WAY_WEAK;
    return (dip_spots_have(board->spots[a].moves[DIP_ARMY], b) ? WAY_ARMY : 0) |
           (dip_spots_have(board->provinces[a].shores, b) ? WAY_FLEET : 0);
}

/* One province's lines at a time: cairo is slow on a path that crosses itself often. */
static void trace_ways(cairo_t *cr, const Scene *scene, int a, Way way)
{
    DipSpots borders = scene->board->provinces[a].borders;
    const Point *nodes = scene->layout->units;
    cairo_new_path(cr);
    for (int i = 0; i < borders.count; i++) {
        DipSpot b = borders.spots[i];
        if (b < a && way_between(scene->board, a, b) & way) {
            cairo_move_to(cr, nodes[a].x, nodes[a].y);
            cairo_line_to(cr, nodes[b].x, nodes[b].y);
        }
    }
}

/* Fills the gaps that three provinces of one land mass leave between them. */
static void fill_interior(cairo_t *cr, const Scene *scene, int a, Color color)
{
    DipSpots near = scene->board->spots[a].moves[DIP_ARMY];
    for (int i = 0; i < near.count; i++)
        for (int j = 0; j < i; j++) {
            DipSpot b = near.spots[i];
            DipSpot c = near.spots[j];
            if (b > a || c > a || !(way_between(scene->board, b, c) & WAY_ARMY))
                continue;
            const Layout *layout = scene->layout;
            ink_path(cr, (Point[]){layout->units[a], layout->units[b], layout->units[c]}, 3);
            ink_fill(cr, color);
        }
}

static void draw_land(cairo_t *cr, const Scene *scene)
{
    const Color color = color_mix(COLOR_LAND, COLOR_BORDER, 0.07);
    for (int at = 0; at < scene->board->province_count; at++) {
        if (scene->board->provinces[at].sea)
            continue;
        trace_ways(cr, scene, at, WAY_ARMY);
        cairo_move_to(cr, scene->layout->units[at].x, scene->layout->units[at].y);
        cairo_close_path(cr);
        ink_stroke(cr, color, 2 * NODE_RADIUS + 18);
        fill_interior(cr, scene, at, color);
    }
}

static void draw_ways(cairo_t *cr, const Scene *scene, Way way)
{
    for (int at = 0; at < scene->board->province_count; at++) {
        trace_ways(cr, scene, at, way);
        if (way == WAY_WEAK)
            ink_dashes(cr, COLOR_BORDER, 3, 0.5, 5);
        else
            symbol_way(cr, way == WAY_FLEET ? DIP_FLEET : DIP_ARMY);
    }
}

void diagram_trace(cairo_t *cr, const Scene *scene, DipProvince province)
{
    ink_circle(cr, scene->layout->units[province], NODE_RADIUS);
}

static void draw_node(cairo_t *cr, const Scene *scene, DipProvince province)
{
    const DipProvinceInfo *info = &scene->board->provinces[province];
    Color color = scene_ground_color(scene, province, DIP_NONE);
    diagram_trace(cr, scene, province);
    ink_fill(cr, color == COLOR_SEA ? COLOR_SHALLOWS : color == COLOR_LAND ? COLOR_PAPER : color);
    ink_stroke(cr, info->sea || info->convoys ? COLOR_SEA_INK : COLOR_BORDER, 1.6);
}

/* Tags each line from a split province to a sea with the coast that it leaves from. */
static void tag_coast(cairo_t *cr, const Scene *scene, const DipSpotInfo *coast)
{
    Point node = scene->layout->units[coast->province];
    DipSpots moves = coast->moves[DIP_FLEET];
    for (int i = 0; i < moves.count; i++) {
        DipProvince to = dip_province_of(scene->board, moves.spots[i]);
        if (!scene->board->provinces[to].sea)
            continue;
        Point at = point_toward(node, scene->layout->units[to], NODE_RADIUS + 10);
        int twins = 0; /* earlier coasts that reach the same place */
        for (const DipSpotInfo *other = coast - 1;
             other->coast != DIP_NO_COAST && other->province == coast->province; other--)
            twins += dip_spots_have(other->moves[DIP_FLEET], moves.spots[i]);
        symbol_tag(cr, point_plus(at, 0, 14 * twins), dip_coast_abbreviation(coast->coast));
    }
}

void diagram_draw(cairo_t *cr, const Scene *scene)
{
    const DipVariant *board = scene->board;
    if (!springs_is_tangled(board))
        draw_land(cr, scene);
    draw_ways(cr, scene, WAY_FLEET);
    draw_ways(cr, scene, WAY_ARMY);
    draw_ways(cr, scene, WAY_WEAK);
    for (int province = 0; province < board->province_count; province++)
        draw_node(cr, scene, (DipProvince)province);
    for (int spot = board->province_count; spot < board->spot_count; spot++)
        tag_coast(cr, scene, &board->spots[spot]);
}
