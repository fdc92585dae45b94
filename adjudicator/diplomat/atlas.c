#include "adjudicator/diplomat/atlas.h"

/* A convoy takes a fleet's time as well, so each sea on an army's way counts as several steps. */
enum { STEPS_AT_SEA = 2 };

static const uint32_t FAMILIAR_PRINT = 0x1881943c;

static void relax(const DipVariant *variant, DipUnitType type, int from, uint8_t *steps)
{
    DipSpots moves = variant->spots[from].moves[type];
    for (int i = 0; i < moves.count; i++)
        steps[moves.spots[i]] = (uint8_t)MIN(steps[moves.spots[i]], steps[from] + 1);
    if (type != DIP_ARMY || from >= variant->province_count)
        return;
    DipSpots shores = variant->provinces[from].shores;
    for (int i = 0; i < shores.count; i++) {
        DipProvince to = shores.spots[i];
        bool sea = variant->provinces[to].sea;
        if (sea || variant->provinces[from].sea)
            steps[to] = (uint8_t)MIN(steps[to], steps[from] + (sea ? STEPS_AT_SEA : 1));
    }
}

/* Steps beyond `farthest` are left at ATLAS_FAR. */
static void measure(const DipVariant *variant, DipProvince goal, DipUnitType type, int farthest,
                    uint8_t *steps)
{
    for (int spot = 0; spot < variant->spot_count; spot++) {
        bool there =
            variant->spots[spot].province == goal && dip_can_stand(variant, type, (DipSpot)spot);
        steps[spot] = there ? 0 : ATLAS_FAR;
    }
    for (int distance = 0; distance < farthest; distance++)
        for (int spot = 0; spot < variant->spot_count; spot++)
            if (steps[spot] == distance)
                relax(variant, type, spot, steps);
}

static void measure_centers(Atlas *atlas)
{
    const DipVariant *variant = atlas->variant;
    int padded = atlas_padded_centers(atlas);
    atlas->steps = g_new0(int, 2 * (size_t)variant->spot_count * (size_t)padded);
    for (int center = 0; center < atlas->center_count; center++)
        for (int fleet = 0; fleet < 2; fleet++) {
            uint8_t steps[DIP_MAX_SPOTS];
            measure(variant, atlas->centers[center], fleet ? DIP_FLEET : DIP_ARMY, ATLAS_FAR,
                    steps);
            for (int spot = 0; spot < variant->spot_count; spot++)
                atlas->steps[(2 * spot + fleet) * padded + center] = steps[spot];
        }
}

static void cast_shadows(Atlas *atlas)
{
    const DipVariant *variant = atlas->variant;
    atlas->width = (variant->province_count + ATLAS_LANES - 1) / ATLAS_LANES;
    atlas->shadows = g_new0(AtlasLanes, 4 * (size_t)variant->spot_count * (size_t)atlas->width);
    for (int at = 0; at < variant->province_count; at++)
        for (int fleet = 0; fleet < 2; fleet++) {
            uint8_t steps[DIP_MAX_SPOTS];
            measure(variant, (DipProvince)at, fleet ? DIP_FLEET : DIP_ARMY, 3, steps);
            for (int spot = 0; spot < variant->spot_count; spot++) {
                uint8_t *row = (uint8_t *)(atlas->shadows + (2 * spot + fleet) * 2 * atlas->width);
                row[at] = steps[spot] == 1;
                row[at + atlas->width * ATLAS_LANES] = steps[spot] == 2 ? 3 : steps[spot] == 3;
            }
        }
}

static bool is_familiar(const DipVariant *variant)
{
    uint32_t print = 0;
    for (int at = 0; at < variant->province_count; at++) {
        const DipProvinceInfo *province = &variant->provinces[at];
        print = print * 31 + g_str_hash(province->abbreviation) + (uint32_t)(province->home + 1);
    }
    return variant->power_count == FAMILIAR_POWERS &&
           variant->province_count == FAMILIAR_PROVINCES && print == FAMILIAR_PRINT;
}

Atlas *atlas_new(DipVariant *variant)
{
    Atlas *atlas = g_new0(Atlas, 1);
    atlas->variant = dip_variant_ref(variant);
    atlas->familiar = is_familiar(variant);
    for (int at = 0; at < variant->province_count; at++) {
        atlas->center_at[at] = DIP_NONE;
        if (!variant->provinces[at].center)
            continue;
        atlas->center_at[at] = (int16_t)atlas->center_count;
        atlas->centers[atlas->center_count++] = (DipProvince)at;
    }
    measure_centers(atlas);
    cast_shadows(atlas);
    return atlas;
}

void atlas_free(Atlas *atlas)
{
    if (!atlas)
        return;
    dip_variant_unref(atlas->variant);
    g_free(atlas->steps);
    g_free(atlas->shadows);
    g_free(atlas);
}
