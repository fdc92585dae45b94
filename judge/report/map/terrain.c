/* The ground of a real map: seas, shores, provinces and borders. */
#include "judge/report/map/scene.h"
#include <stdlib.h>
#include <string.h>

enum { COLOR_WASTE = 0xdcd5c2, COLOR_HATCH = 0xbdb49c, COLOR_SHORE = 0x3f5a68 };

typedef enum { LINE_EDGE, LINE_SEA, LINE_COAST, LINE_BORDER, LINE_BOX } LineKind;

static LineKind kind_of(const Line *line)
{
    const Region *const *sides = line->sides;
    if (sides[0]->box || (sides[1] && sides[1]->box))
        return LINE_BOX;
    if (!sides[1])
        return LINE_EDGE;
    if (region_is_water(sides[0]) != region_is_water(sides[1]))
        return LINE_COAST;
    return region_is_water(sides[0]) ? LINE_SEA : LINE_BORDER;
}

static void follow(cairo_t *cr, const Line *line, bool backward)
{
    guint count = line->points->len;
    for (guint i = 0; i < count; i++) {
        Point point = g_array_index(line->points, Point, backward ? count - 1 - i : i);
        cairo_line_to(cr, point.x, point.y);
    }
}

static void trace_lines(cairo_t *cr, const Geography *map, LineKind kind)
{
    cairo_new_path(cr);
    for (guint i = 0; i < map->lines->len; i++)
        if (kind_of(map->lines->pdata[i]) == kind) {
            cairo_new_sub_path(cr);
            follow(cr, map->lines->pdata[i], false);
        }
}

/* Adds to the current path. */
static void trace_region(cairo_t *cr, const Geography *map, const Region *region)
{
    cairo_new_sub_path(cr);
    for (guint i = 0; i < region->outline->len; i++) {
        int number = g_array_index(region->outline, int, i);
        if (number) {
            follow(cr, map->lines->pdata[abs(number) - 1], number < 0);
        } else {
            cairo_close_path(cr);
            if (i + 1 < region->outline->len) /* a PDF clips all away if there is no last point */
                cairo_new_sub_path(cr);
        }
    }
}

void terrain_trace(cairo_t *cr, const Scene *scene, DipProvince province)
{
    cairo_new_path(cr);
    for (guint i = 0; i < scene->map->regions->len; i++)
        if (((const Region *)scene->map->regions->pdata[i])->province == province)
            trace_region(cr, scene->map, scene->map->regions->pdata[i]);
}

/* Where there is any fog it covers the scenery too, which would otherwise shine as if in sight. */
static bool is_foggy(const Scene *scene, const Region *region)
{
    if (region->province == DIP_NONE)
        return scene_hides(scene, DIP_OWNER_IN_SIGHT);
    return scene->position->cells[region->province].sight != DIP_IN_SIGHT;
}

/* From the bottom up. The shallows go over open water, and under fog. */
typedef enum { LAYER_WATER, LAYER_FOGGY_WATER, LAYER_LAND } Layer;

static Layer layer_of(const Scene *scene, const Region *region)
{
    if (!region_is_water(region))
        return LAYER_LAND;
    return is_foggy(scene, region) ? LAYER_FOGGY_WATER : LAYER_WATER;
}

static Color color_of(const Scene *scene, const Region *region)
{
    if (region->kind == REGION_LAND || region->kind == REGION_SEA)
        return scene_ground_color(scene, region->province, region->realm);
    if (is_foggy(scene, region))
        return region_is_water(region) ? COLOR_FOG_SEA : COLOR_FOG;
    return region_is_water(region) ? COLOR_SHALLOWS : COLOR_WASTE;
}

static void fill_regions(cairo_t *cr, const Scene *scene, Layer layer)
{
    const Geography *map = scene->map;
    for (guint i = 0; i < map->regions->len; i++) {
        const Region *region = map->regions->pdata[i];
        Color color = color_of(scene, region);
        if (layer_of(scene, region) != layer || (color == COLOR_SEA && !region->box))
            continue;
        cairo_new_path(cr);
        trace_region(cr, map, region);
        ink_fill(cr, color == COLOR_SEA ? COLOR_SHALLOWS : color);
        if (region->kind == REGION_WASTE)
            ink_hatch(cr, COLOR_HATCH, 1.4);
    }
}

/* The usual pens are too dark to show between two provinces in fog. */
static void outline_fog(cairo_t *cr, const Scene *scene, double pen)
{
    cairo_new_path(cr);
    for (guint i = 0; i < scene->map->lines->len; i++) {
        const Line *line = scene->map->lines->pdata[i];
        LineKind kind = kind_of(line);
        if ((kind == LINE_BORDER || kind == LINE_COAST) && is_foggy(scene, line->sides[0]) &&
            is_foggy(scene, line->sides[1])) {
            cairo_new_sub_path(cr);
            follow(cr, line, false);
        }
    }
    ink_stroke(cr, color_mix(COLOR_FOG, COLOR_FOG_INK, 0.45), 1.4 * pen);
}

static void draw_canals(cairo_t *cr, const Geography *map)
{
    cairo_new_path(cr);
    for (guint i = 0; i < map->canals->len; i++) {
        cairo_new_sub_path(cr);
        follow(cr, map->canals->pdata[i], false);
    }
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    ink_stroke(cr, COLOR_SHORE, 5);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    ink_stroke(cr, COLOR_SHALLOWS, 3);
}

static void draw_crossing(cairo_t *cr, const Scene *scene, const Link *link)
{
    bool weak = dip_spots_have(scene->board->provinces[link->from].weak, link->to);
    ink_path(cr, link->ends, 2);
    ink_stroke(cr, COLOR_PAPER, 6);
    ink_dashes(cr, COLOR_BORDER, 3, 0.5, weak ? 5 : 0);
    for (int end = 0; end < 2; end++) {
        ink_circle(cr, link->ends[end], 3.5);
        ink_fill(cr, COLOR_BORDER);
    }
}

/* An off-board box lists the other boxes that it reaches, after the word "to". Boxes differ only in
 * the last letter of their abbreviations, so that letter alone is written, and large. */
static void list_links(cairo_t *cr, const Scene *scene, DipProvince box)
{
    enum { PER_LINE = 4, SIZE = 30, COLUMN = 40, ROW = 29 };
    const Geography *map = scene->map;
    Point first = point_plus(map->layout.marks[box].name, -14, 39);
    Color color = scene->position->cells[box].sight == DIP_IN_SIGHT ? COLOR_INK : COLOR_FOG_INK;
    g_autofree char *to = phrase(scene->templates, "picture/box_leads_to", NULL);
    ink_font(cr, FONT_PLAIN, SIZE, color);
    ink_text(cr, first, 0.5, COLUMN - 4, to);
    ink_font(cr, FONT_BOLD, SIZE, color);
    int count = 1;
    for (guint i = 0; i < map->links->len; i++) {
        const Link *link = &g_array_index(map->links, Link, i);
        if (link->from != box || link->drawn)
            continue;
        const char *name = scene->board->provinces[link->to].abbreviation;
        div_t cell = div(count++, PER_LINE);
        ink_text(cr, point_plus(first, cell.rem * COLUMN, cell.quot * ROW), 0.5, COLUMN,
                 (char[]){g_ascii_toupper(name[strlen(name) - 1]), 0});
    }
}

static void draw_links(cairo_t *cr, const Scene *scene)
{
    const Geography *map = scene->map;
    for (guint i = 0; i < map->links->len; i++)
        if (g_array_index(map->links, Link, i).drawn)
            draw_crossing(cr, scene, &g_array_index(map->links, Link, i));
    for (guint i = 0; i < map->regions->len; i++) {
        const Region *region = map->regions->pdata[i];
        if (region->box)
            list_links(cr, scene, region->province);
    }
}

void terrain_draw(cairo_t *cr, const Scene *scene)
{
    const Geography *map = scene->map;
    double pen = MAX(scene->layout->width / USUAL_WIDTH, 1); /* a wide map is shown smaller */
    cairo_save(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL); /* as good as round here, and quicker */
    fill_regions(cr, scene, LAYER_WATER);
    trace_lines(cr, map, LINE_COAST);
    ink_stroke(cr, COLOR_SHALLOWS, 10);
    fill_regions(cr, scene, LAYER_FOGGY_WATER);
    trace_lines(cr, map, LINE_SEA);
    ink_stroke(cr, color_mix(COLOR_SEA, COLOR_SEA_INK, 0.62), 1.5 * pen);
    fill_regions(cr, scene, LAYER_LAND);
    trace_lines(cr, map, LINE_BORDER);
    ink_stroke(cr, COLOR_BORDER, 1.4 * pen);
    trace_lines(cr, map, LINE_COAST);
    ink_stroke(cr, COLOR_SHORE, 1.4);
    trace_lines(cr, map, LINE_BOX);
    ink_stroke(cr, COLOR_SHORE, 2);
    outline_fog(cr, scene, pen);
    draw_canals(cr, map);
    draw_links(cr, scene);
    cairo_restore(cr);
}
