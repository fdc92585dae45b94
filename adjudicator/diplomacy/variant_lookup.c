/* Finding powers and places by their exact names. */
#include "adjudicator/diplomacy/names.h"
#include "adjudicator/diplomacy/variant.h"

DipPower dip_find_power(const DipVariant *variant, const char *name)
{
    DipKey key = dip_key(name, strlen(name));
    if (strlen(key.text) == 1)
        for (DipPower power = 0; power < variant->power_count; power++)
            if (variant->powers[power].letter == g_ascii_toupper(key.text[0]))
                return power;
    return dip_names_power(variant->names, key.text);
}

DipProvince dip_find_province(const DipVariant *variant, const char *name)
{
    return dip_names_province(variant->names, dip_key(name, strlen(name)).text);
}

DipCoast dip_find_coast(const char *name)
{
    DipKey key = dip_key(name, strlen(name));
    for (DipCoast coast = DIP_NORTH; coast <= DIP_WEST; coast++) {
        const char *side = dip_coast_name(coast), *rest = key.text + strlen(side);
        if (g_str_equal(key.text, dip_coast_abbreviation(coast)) ||
            (g_str_has_prefix(key.text, side) && (!*rest || g_str_equal(rest, "coast"))))
            return coast;
    }
    return DIP_NO_COAST;
}

DipSpot dip_find_spot(const DipVariant *variant, const char *name)
{
    DipProvince province = dip_find_province(variant, name);
    size_t length = strcspn(name, "/(");
    if (province != DIP_NONE || !name[length])
        return province;
    province = dip_names_province(variant->names, dip_key(name, length).text);
    if (province == DIP_NONE)
        return DIP_NONE;
    return dip_coast_spot(variant, province, dip_find_coast(name + length));
}
