/* What a province shows of itself: its color, its name and its center. */
#include "judge/report/map/scene.h"
#include <string.h>

enum { SHADOW_CELL = 4 };

Color provinces_color(const Scene *scene, DipProvince province, DipProvince realm)
{
    const DipProvinceInfo *info = &scene->board->provinces[province];
    const DipCell *cells = scene->position->cells;
    if (info->sea)
        return info->frozen_in_fall ? COLOR_ICE : COLOR_SEA;
    DipPower power = cells[province].owner;
    if (!info->center && cells[province].unit.type != DIP_NO_UNIT)
        power = cells[province].unit.power;
    else if (!info->center && realm != DIP_NONE)
        power = cells[realm].owner;
    if (power == DIP_NONE)
        return COLOR_LAND;
    return color_mix(COLOR_PAPER, scene->colors[power], info->center ? 0.47 : 0.27);
}

/* Writes a name on one line or two, if it fits. */
static bool write_in_full(cairo_t *cr, const Marks *marks, Point at, const char *name)
{
    const double room = 2 * marks->name_room.x;
    if (marks->name_room.y <= NAME_HALF_HEIGHT)
        return false;
    if (ink_text_width(cr, name) <= room) {
        ink_text(cr, at, 0.5, room, name);
        return true;
    }
    for (const char *gap = strchr(name, ' '); gap; gap = strchr(gap + 1, ' ')) {
        g_autofree char *first = g_strndup(name, (size_t)(gap - name));
        if (MAX(ink_text_width(cr, first), ink_text_width(cr, gap + 1)) > room * 1.08)
            continue;
        ink_text(cr, point_plus(at, 0, -10), 0.5, room, first);
        ink_text(cr, point_plus(at, 0, 10), 0.5, room, gap + 1);
        return true;
    }
    return false;
}

static void write_name(cairo_t *cr, const DipProvinceInfo *info, const Marks *marks, Point at)
{
    if (info->sea)
        ink_font(cr, FONT_SEA, 17, COLOR_SEA_INK);
    else
        ink_font(cr, FONT_BOLD, 16, color_mix(COLOR_INK, COLOR_BORDER, 0.25));
    if (write_in_full(cr, marks, at, info->name))
        return;
    g_autofree char *brief = g_ascii_strup(info->abbreviation, info->sea ? -1 : 1);
    g_autofree char *name = g_strconcat(brief, info->abbreviation + strlen(brief), NULL);
    ink_text(cr, at, 0.5, 2 * marks->name_room.x, name);
}

/* A small, rough picture of just the units and orders, to tell what they cover. */
static cairo_surface_t *shadow_of_orders(const Scene *scene)
{
    cairo_surface_t *shadow =
        cairo_image_surface_create(CAIRO_FORMAT_A8, (int)scene->layout->width / SHADOW_CELL + 1,
                                   (int)scene->layout->height / SHADOW_CELL + 1);
    g_autoptr(cairo_t) cr = cairo_create(shadow);
    cairo_scale(cr, 1.0 / SHADOW_CELL, 1.0 / SHADOW_CELL);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    cairo_set_tolerance(cr, 1);
    orders_draw(cr, scene);
    cairo_surface_flush(shadow);
    return shadow;
}

/* How much of a box is covered, in square map units. */
static double covered(cairo_surface_t *shadow, Point middle, Point half)
{
    const unsigned char *cells = cairo_image_surface_get_data(shadow);
    int stride = cairo_image_surface_get_stride(shadow);
    int sum = 0;
    int right = MIN((int)(middle.x + half.x), cairo_image_surface_get_width(shadow) * SHADOW_CELL);
    int bottom =
        MIN((int)(middle.y + half.y), cairo_image_surface_get_height(shadow) * SHADOW_CELL);
    for (int y = MAX((int)(middle.y - half.y), 0); y < bottom; y += SHADOW_CELL)
        for (int x = MAX((int)(middle.x - half.x), 0); x < right; x += SHADOW_CELL)
            sum += cells[y / SHADOW_CELL * stride + x / SHADOW_CELL];
    return sum / 255.0 * SHADOW_CELL * SHADOW_CELL;
}

enum { WORTH_MOVING = 20 };

static Point name_place(cairo_surface_t *shadow, const Marks *marks)
{
    Point best = marks->names[0];
    for (int i = 1; i < marks->name_count; i++)
        if (covered(shadow, marks->names[i], marks->name_room) + WORTH_MOVING <
            covered(shadow, best, marks->name_room))
            best = marks->names[i];
    return best;
}

/* A covered center may have a place that the name does not need. */
static Point center_place(cairo_surface_t *shadow, const Marks *marks, Point name)
{
    const Point half = {CENTER_RADIUS, CENTER_RADIUS};
    Point best = marks->center;
    for (int i = 0; i < marks->name_count; i++) {
        Point place = marks->names[i];
        bool clear = fabs(place.x - name.x) >= marks->name_room.x + half.x ||
                     fabs(place.y - name.y) >= marks->name_room.y + half.y;
        if (clear && covered(shadow, place, half) + WORTH_MOVING < covered(shadow, best, half))
            best = place;
    }
    return best;
}

void provinces_draw(cairo_t *cr, const Scene *scene)
{
    g_autoptr(cairo_surface_t) shadow = shadow_of_orders(scene);
    const DipVariant *board = scene->board;
    for (int at = 0; at < board->province_count; at++) {
        const Marks *marks = &scene->layout->marks[at];
        Point name = name_place(shadow, marks);
        write_name(cr, &board->provinces[at], marks, name);
        DipPower owner = scene->position->cells[at].owner;
        if (board->provinces[at].center)
            symbol_center(cr, center_place(shadow, marks, name), scene_livery(scene, owner), 1);
    }
}
