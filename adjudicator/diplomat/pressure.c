#include "adjudicator/diplomat/pressure.h"

static void add_foe(Pressure *pressure, const AtlasLanes *rows, int length)
{
    for (int i = 0; i < length; i++) {
        AtlasLanes larger = (AtlasLanes)(rows[i] > pressure->strongest[i]);
        pressure->strongest[i] = (rows[i] & larger) | (pressure->strongest[i] & ~larger);
        pressure->foes[i] += rows[i];
    }
}

void pressure_measure(Pressure *pressure, const Atlas *atlas, const DipUnit *units, int count,
                      DipPower power, DipPowerSet trusted)
{
    int length = 2 * atlas->width;
    size_t bytes = (size_t)length * sizeof(AtlasLanes);
    memset(pressure->by_power, 0, bytes * (size_t)atlas->variant->power_count);
    memset(pressure->foes, 0, bytes);
    memset(pressure->strongest, 0, bytes);
    pressure->width = atlas->width;
    DipPowerSet present = 0;
    for (int u = 0; u < count; u++) {
        AtlasLanes *rows = pressure->by_power + units[u].power * length;
        const AtlasLanes *shadow = atlas_shadow(atlas, units[u]);
        for (int i = 0; i < length; i += 2) {
            rows[i] += shadow[i];
            rows[i + 1] += shadow[i + 1];
        }
        present |= DIP_POWER_BIT(units[u].power);
    }
    for (DipPowerSet left = present & ~trusted & ~DIP_POWER_BIT(power); left; left &= left - 1)
        add_foe(pressure, pressure->by_power + __builtin_ctzll(left) * length, length);
}
