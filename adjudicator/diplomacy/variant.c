#include "adjudicator/diplomacy/variant.h"

#include "adjudicator/diplomacy/names.h"

DipVariant *dip_variant_ref(DipVariant *variant)
{
    return g_atomic_rc_box_acquire(variant);
}

static void clear_variant(gpointer data)
{
    DipVariant *variant = data;
    dip_names_free(variant->names);
    g_ptr_array_unref(variant->memory);
}

void dip_variant_unref(DipVariant *variant)
{
    if (variant)
        g_atomic_rc_box_release_full(variant, clear_variant);
}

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
