#include "judge/report/map/scene.h"
#include "judge/report/map/springs.h"

enum { FEW_POWERS = 10 };

void scene_lay_out(Scene *scene)
{
    scene->board = scene->position->variant;
    scene->map = geography_of(scene->board, NULL);
    scene->layout = scene->map ? &scene->map->layout : g_new0(Layout, 1);
    if (!scene->map)
        springs_lay_out(scene->board, scene->layout);
    scene->frame = (Frame){.size = {scene->layout->width, scene->layout->height}};
    color_powers(scene->board, scene->colors);
}

void scene_clear(Scene *scene)
{
    if (scene->map)
        geography_free(scene->map);
    else
        g_free(scene->layout);
}

void scene_trace(cairo_t *cr, const Scene *scene, DipProvince province)
{
    (scene->map ? terrain_trace : diagram_trace)(cr, scene, province);
}

bool scene_hides(const Scene *scene, DipSight sight)
{
    for (int at = 0; at < scene->board->province_count; at++)
        if (scene->position->cells[at].sight >= sight)
            return true;
    return false;
}

Livery scene_livery(const Scene *scene, DipPower power)
{
    if (power == DIP_NONE)
        return (Livery){0};
    return (Livery){scene->colors[power], scene->board->powers[power].letter};
}

Color scene_ground_color(const Scene *scene, DipProvince province, DipProvince realm)
{
    const DipProvinceInfo *info = &scene->board->provinces[province];
    const DipCell *cells = scene->position->cells;
    if (cells[province].sight != DIP_IN_SIGHT) {
        Color fog = info->sea ? COLOR_FOG_SEA : COLOR_FOG;
        DipPower owner = cells[province].owner;
        return owner == DIP_NONE ? fog : color_mix(fog, scene->colors[owner], 0.3);
    }
    if (info->sea)
        return info->frozen_in_fall ? COLOR_ICE : COLOR_SEA;
    DipPower power = cells[province].owner;
    if (!info->center && cells[province].unit.type != DIP_NO_UNIT)
        power = cells[province].unit.power;
    else if (!info->center && realm != DIP_NONE)
        power = cells[realm].owner;
    if (power == DIP_NONE)
        return COLOR_LAND;
    /* Pale tints are easier on the eye, but too much alike to tell many powers apart. */
    double strength = scene->board->power_count > FEW_POWERS ? 0.56 : 0.47;
    return color_mix(COLOR_PAPER, scene->colors[power], strength * (info->center ? 1 : 0.57));
}
