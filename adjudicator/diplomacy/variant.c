#include "adjudicator/diplomacy/variant.h"

DipSpot dip_coast_spot(const DipVariant *variant, DipProvince province, DipCoast coast)
{
    DipSpots coasts = variant->provinces[province].coasts;
    for (int i = 0; i < coasts.count; i++)
        if (variant->spots[coasts.spots[i]].coast == coast)
            return coasts.spots[i];
    return DIP_NONE;
}

const char *dip_coast_abbreviation(DipCoast coast)
{
    static const char *const abbreviations[] = {"", "nc", "sc", "ec", "wc"};
    return abbreviations[coast];
}

const char *dip_coast_name(DipCoast coast)
{
    static const char *const names[] = {"", "north", "south", "east", "west"};
    return names[coast];
}

const char *dip_build_rule_name(DipBuildRule rule)
{
    static const char *const names[] = {"home", "anywhere", "anywhere-with-home"};
    return names[rule];
}

bool dip_build_rule_parse(const char *name, DipBuildRule *rule)
{
    for (DipBuildRule each = DIP_BUILD_HOME; each <= DIP_BUILD_ANYWHERE_WITH_HOME; each++)
        if (g_ascii_strcasecmp(name, dip_build_rule_name(each)) == 0) {
            *rule = each;
            return true;
        }
    return false;
}

bool dip_can_stand(const DipVariant *variant, DipUnitType type, DipSpot spot)
{
    const DipProvinceInfo *province = &variant->provinces[dip_province_of(variant, spot)];
    bool on_a_coast = variant->spots[spot].coast != DIP_NO_COAST;
    if (type == DIP_ARMY)
        return !province->sea && !on_a_coast;
    return type == DIP_FLEET && (province->sea || province->coastal) &&
           on_a_coast == (province->coasts.count > 0);
}
