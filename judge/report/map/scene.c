#include "judge/report/map/scene.h"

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
