/* What a province shows of itself: its color, its name and its center. */
#include "judge/report/map/scene.h"
#include <string.h>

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
static bool write_in_full(cairo_t *cr, const Marks *marks, const char *name)
{
    const double room = 2 * marks->name_room.x;
    if (marks->name_room.y <= NAME_HALF_HEIGHT)
        return false;
    if (ink_text_width(cr, name) <= room) {
        ink_text(cr, marks->name, 0.5, room, name);
        return true;
    }
    for (const char *gap = strchr(name, ' '); gap; gap = strchr(gap + 1, ' ')) {
        g_autofree char *first = g_strndup(name, (size_t)(gap - name));
        if (MAX(ink_text_width(cr, first), ink_text_width(cr, gap + 1)) > room * 1.08)
            continue;
        ink_text(cr, point_plus(marks->name, 0, -10), 0.5, room, first);
        ink_text(cr, point_plus(marks->name, 0, 10), 0.5, room, gap + 1);
        return true;
    }
    return false;
}

static void write_name(cairo_t *cr, const DipProvinceInfo *info, const Marks *marks)
{
    if (info->sea)
        ink_font(cr, FONT_SEA, 17, COLOR_SEA_INK);
    else
        ink_font(cr, FONT_BOLD, 16, color_mix(COLOR_INK, COLOR_BORDER, 0.25));
    if (write_in_full(cr, marks, info->name))
        return;
    g_autofree char *brief = g_ascii_strup(info->abbreviation, info->sea ? -1 : 1);
    g_autofree char *name = g_strconcat(brief, info->abbreviation + strlen(brief), NULL);
    ink_text(cr, marks->name, 0.5, 2 * marks->name_room.x, name);
}

void provinces_draw(cairo_t *cr, const Scene *scene)
{
    const DipVariant *board = scene->board;
    for (int at = 0; at < board->province_count; at++) {
        const Marks *marks = &scene->layout->marks[at];
        write_name(cr, &board->provinces[at], marks);
        DipPower owner = scene->position->cells[at].owner;
        if (board->provinces[at].center)
            symbol_center(cr, marks->center, scene_livery(scene, owner), 1);
    }
}
