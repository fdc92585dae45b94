#include "adjudicator/diplomacy/supposition.h"

int dip_suppose_units(const DipVariant *variant, DipProvince province,
                      DipUnit units[DIP_MOST_SUPPOSED_UNITS])
{
    int count = 0;
    for (DipUnitType type = DIP_ARMY; type <= DIP_FLEET; type++)
        if (dip_can_stand(variant, type, province))
            units[count++] = (DipUnit){province, DIP_NONE, (uint8_t)type};
    DipSpots coasts = variant->provinces[province].coasts;
    for (int i = 0; i < coasts.count; i++)
        units[count++] = (DipUnit){coasts.spots[i], DIP_NONE, DIP_FLEET};
    return count;
}

void dip_suppose_fleets(DipPosition *seen)
{
    const DipVariant *variant = seen->variant;
    seen->rules.hiding = DIP_NOTHING_HIDDEN;
    seen->is_view = false;
    for (DipProvince province = 0; province < variant->province_count; province++) {
        DipUnit units[DIP_MOST_SUPPOSED_UNITS];
        if (!dip_is_unseen(seen, province) || !variant->provinces[province].convoys)
            continue;
        int count = dip_suppose_units(variant, province, units);
        if (count && units[count - 1].type == DIP_FLEET)
            dip_position_put(seen, units[count - 1]);
    }
}
